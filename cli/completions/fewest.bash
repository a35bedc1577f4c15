# shellcheck shell=bash
_fewest() {
  local word=${COMP_WORDS[COMP_CWORD]} offers
  offers=$("${COMP_WORDS[0]}" --complete "${COMP_WORDS[@]:1:COMP_CWORD-1}" | sort -u)
  [[ $word == -* ]] || offers=$(grep -v '^-' <<<"$offers" || true)
  mapfile -t COMPREPLY < <(compgen -W "$offers" -- "$word")
}
complete -o default -F _fewest fewest
