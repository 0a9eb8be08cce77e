# Completion of plumb, for fish. Where the program lists nothing, file names are offered.
function __plumb_words
    set -l words (commandline -opc)
    set -l typed (commandline -ct)
    printf '%s\n' $words[2..] "$typed" | command plumb completion --words 2>/dev/null
end
complete -c plumb -f -n 'count (__plumb_words) >/dev/null' -a '(__plumb_words)'
