# shellcheck shell=bash
_clusterdeck_cli() {
    local word words=()
    # Bash makes three words of --cluster=NAME.
    for word in "${COMP_WORDS[@]:1:COMP_CWORD}"; do
        [[ $word == = ]] || words+=("${word/#\~\//$HOME/}")
    done
    [[ $word != = ]] || words+=("")
    COMPREPLY=()
    while read -r word; do
        [[ -z $word ]] || COMPREPLY+=("$(printf %q "$word")")
    done < <("${1/#\~\//$HOME/}" --complete "${words[@]}" 2>/dev/null)
}
complete -o default -F _clusterdeck_cli clusterdeck-cli
