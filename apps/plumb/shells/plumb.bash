# shellcheck shell=bash
# Completion of plumb, for bash. Where the program lists nothing, file names are offered.
_plumb() {
    mapfile -t COMPREPLY < <(printf '%s\n' "${COMP_WORDS[@]:1:COMP_CWORD}" | "${1/#\~/$HOME}" completion --words 2>/dev/null | cut -f 1)
}
complete -o default -F _plumb plumb
