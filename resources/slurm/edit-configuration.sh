#!/bin/sh
# Edits slurm.conf and the files that it includes, and has the controller read them. If that fails, it puts them back.
#   FILES OLD-SUM NEW-SUM SCONTROL reconfigure|write CHECKS UPDATES UPDATES-BACK [FILE OFFSET LENGTH TEXT]...
# Lists have one item on each line, and slurm.conf is the first file. Of one file, the last splice comes first.
# ConfigurationPatch.cpp explains the exit statuses.
# shellcheck disable=SC2086
set -f
IFS='
'
files=$1 old=$2 new=$3 scontrol=$4 mode=$5 checks=$6 updates=$7 updates_back=$8 edited=
shift 8
export SLURM_CONF="${files%%"$IFS"*}"
copy=before-$(echo "$old" | cut -c 1-8)
# A hidden name matches no pattern in an Include.
beside() { real=$(readlink -f -- "$1") && echo "${real%/*}/.${real##*/}.clusterdeck-$2"; }
is_edited() { printf %s "$edited" | grep -qxF -- "$1"; }
candidates() { for file in $files; do if is_edited "$file"; then beside "$file" new; else echo "$file"; fi; done; }
has_sum() { sum=$1 && shift && [ "$(cat -- "$@" | sha256sum)" = "$sum  -" ]; }
put_in_place() { for file in $edited; do mv -f -- "$(beside "$file" new)" "$(readlink -f -- "$file")" || return; done; }
answers() { "$scontrol" show config >"$work"; }
runs_this_file() {
    deadline=$(($(date +%s) + 60))
    until answers; do [ "$(date +%s)" -lt $deadline ] && sleep 1 || return; done
    ! grep '^HASH_VAL.*Different' "$work" >&2
}
shows() {
    pair=${1#*|}
    (IFS=' ' && "$scontrol" --all --oneliner show ${1%%|*}) >"$work" || return
    ! sed '/NOT_RESPONDING\|POWERED_DOWN\|State=FUTURE/d; s/ *= /=/; s/(S:[^)]*)//' "$work" | tr ' ' '\n' |
        grep -i "^${pair%%=*}=" | grep -vixF -- "$pair"
}
takes_settings() {
    "$scontrol" reconfigure && runs_this_file || return
    for update in $updates; do (IFS=' ' && "$scontrol" update $update) || return; done
    # A node shows its new devices only when its slurmd has reported again.
    deadline=$(($(date +%s) + 30))
    for check in $checks; do
        until shows "$check" >/dev/null; do [ "$(date +%s)" -lt $deadline ] && sleep 1 || shows "$check" >&2 || return; done
    done
}

exec 9<"${SLURM_CONF%/*}/" && flock -n 9 && has_sum "$old" $files || exit 70
work=$(mktemp) || exit 71
trap 'rm -f "$work"; for file in $edited; do rm -f -- "$(beside "$file" new)"; done' EXIT
trap 'exit 71' HUP INT TERM PIPE
while [ $# -gt 0 ]; do
    candidate=$(beside "$1" new) || exit 71
    if ! is_edited "$1"; then
        edited=$edited$1$IFS
        rm -f -- "$candidate" && cp -aL -- "$1" "$candidate" || exit 71
    fi
    { head -c "$2" "$candidate" && printf %b "$4" && tail -c "+$(($2 + $3 + 1))" "$candidate"; } >"$work" &&
        cat "$work" >"$candidate" && sync "$candidate" &&
        [ "$(stat -Lc %u:%g:%a "$1")" = "$(stat -c %u:%g:%a "$candidate")" ] || exit 71
    shift 4
done
# shellcheck disable=SC2046
has_sum "$new" $(candidates) || exit 71
for file in $(candidates); do sed '/^include[[:space:]]/Id' "$file" && echo; done >"$work"
SLURM_CONF=$work "$scontrol" show hostnames x >/dev/null || exit 72

# A controller that is down reads the file when it starts.
if [ $mode = reconfigure ] && ! "$scontrol" ping | grep -q ' UP'; then mode='write'; fi
for file in $edited; do cp -aL --remove-destination -- "$file" "$(beside "$file" "$copy")" || exit 71; done
has_sum "$old" $files || exit 70
trap '' HUP INT TERM PIPE
put_in_place && { [ $mode = write ] || takes_settings; } && exit 0

for file in $edited; do cp -a -- "$(beside "$file" "$copy")" "$(beside "$file" new)" || exit 75; done
put_in_place || exit 75
if ! answers 2>/dev/null && systemctl -q is-enabled slurmctld 2>/dev/null; then systemctl start slurmctld && runs_this_file; fi
"$scontrol" reconfigure >/dev/null 2>&1
answers 2>/dev/null || exit 74
status=73
for update in $updates_back; do (IFS=' ' && "$scontrol" update $update) || status=76; done
exit $status
