# shellcheck shell=bash
# Completion of plumb, for bash. Where the program lists nothing, file names are offered.
_plumb() {
    local word last='' words=()
    # bash cuts --map=0 and mysql://host into three words each.
    for word in "${COMP_WORDS[@]:1:COMP_CWORD}"; do
        if [[ $last && ($word == [=:] || $last == [=:]) ]]; then words[-1]+=$word; else words+=("$word"); fi
        last=$word
    done
    mapfile -t COMPREPLY < <(printf '%s\n' "${words[@]}" | "${1/#\~/$HOME}" completion --words 2>/dev/null | cut -f 1)
    COMPREPLY=("${COMPREPLY[@]#*=}")
}
complete -o default -F _plumb plumb
