# shellcheck shell=bash
_clusterdeck_cli() {
    mapfile -t COMPREPLY < <("$1" --complete "${COMP_WORDS[@]:1:COMP_CWORD}" 2>/dev/null | grep .)
}
complete -o default -F _clusterdeck_cli clusterdeck-cli
