// Where an option would settle a doubt, a message names it between backticks, as `skip=2` or
// `header`. A front end turns that into what its own users type.
#pragma once

#include <fewest/answer.hpp>
#include <functional>
#include <string>
#include <string_view>

namespace fewest {

/// `value` is empty for an option that is only switched on.
using OptionSpelling = std::function<std::string(std::string_view name, std::string_view value)>;

/// For the text of an InputError, a warning, a reason or a note.
std::string spell_options(std::string_view message, const OptionSpelling& spelling);

template <class Move>
void spell_options(Answer<Move>& answer, const OptionSpelling& spelling) {
  if (auto* why = std::get_if<Impossible>(&answer.outcome))
    why->reason = spell_options(why->reason, spelling);
  for (std::string& note : answer.notes) note = spell_options(note, spelling);
  for (std::string& warning : answer.warnings) warning = spell_options(warning, spelling);
}

}  // namespace fewest
