# shellcheck shell=bash
# Completion for breakeven. It asks the program for its commands and options, and otherwise completes file names.
_breakeven() {
    local program=$1 word=$2 previous=$3 choices=""
    if [ "$COMP_CWORD" -eq 1 ] && [[ $word == -* ]]; then
        choices="--help --version"
    elif [ "$COMP_CWORD" -eq 1 ]; then
        choices=$("$program" --help | sed -nE 's/^  ([a-z-]+)  .*/\1/p')
    elif [[ " ${COMP_WORDS[*]:0:COMP_CWORD} " == *" -- "* ]]; then
        return
    elif [[ $word == -* ]]; then
        choices=$("$program" "${COMP_WORDS[1]}" --help 2>/dev/null | sed -nE 's/^  (-[A-Za-z], )?(--[a-z-]+).*/\2/p')
    elif [ "$previous" = --kernel ] || [ "$previous" = --device ]; then
        choices=$("$program" "${previous#--}s" 2>/dev/null | sed -nE 's/^([a-z][A-Za-z0-9_\/-]*(:[0-9]+)?).*/\1/p')
    elif [ "$COMP_CWORD" -eq 3 ] && [[ $previous != -* ]]; then
        choices=$("$program" "${COMP_WORDS[1]}" --help 2>/dev/null | sed -nE 's/^[A-Z]+: //p' | tr -d ,)
    fi
    mapfile -t COMPREPLY < <(compgen -W "$choices" -- "$word")
}
complete -o default -F _breakeven breakeven
