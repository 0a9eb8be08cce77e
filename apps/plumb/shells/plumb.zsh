#compdef plumb
# Completion of plumb, for zsh. Where the program lists nothing, file names are offered.
_plumb() {
    local -a found
    found=(${(f)"$(print -rl -- "${(@)words[2,CURRENT-1]}" "$PREFIX" | ${~words[1]} completion --words 2>/dev/null)"})
    found=(${${found%$'\t'}/$'\t'/:})
    if (($#found)); then _describe plumb found; else _files; fi
}
if [[ $funcstack[1] == _plumb ]]; then _plumb "$@"; else compdef _plumb plumb; fi
