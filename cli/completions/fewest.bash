# shellcheck shell=bash
# Options come from the program's own help.
_fewest() {
  local word=${COMP_WORDS[COMP_CWORD]} depth=1 choices=
  [[ ${COMP_WORDS[1]} == generate ]] && depth=2
  case ${COMP_WORDS[COMP_CWORD - 1]} in
    --to) choices="chessboard prism $(compgen -f -- "$word")" ;;
    leaflet) choices="--list $("${COMP_WORDS[0]}" leaflet --list 2>/dev/null | grep -oE '^[^ ]+')" ;;
    --layers) choices="all some" ;;
    --only) choices="rows columns flips" ;;
    --pin) choices="corners centre" ;;
    --decimal) choices="comma point" ;;
    *)
      if ((COMP_CWORD == 1)); then
        choices="swaps folds leaflet generate judge verify batch --help --version"
      elif ((COMP_CWORD == depth)); then
        choices="swaps folds"
      elif [[ $word == -* ]]; then
        choices=$("${COMP_WORDS[0]}" "${COMP_WORDS[@]:1:depth}" --help 2>/dev/null | grep -oE -- '--[a-z-]+' | sort -u)
      fi
      ;;
  esac
  COMPREPLY=()
  local choice
  for choice in $choices; do
    [[ $choice == "$word"* ]] && COMPREPLY+=("$choice")
  done
  return 0
}
complete -o default -o filenames -F _fewest fewest
