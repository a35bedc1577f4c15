
#include "core/common.hpp"

namespace fewest {
namespace {

std::string prefix(const std::string& part) { return part.empty() ? "" : printable(part) + ": "; }

std::string listed(const std::vector<Choice>& choices) {
  std::string lines;
  for (const Choice& choice : choices) {
    lines += "\n  " + choice.words + ":";
    for (const std::string& option : choice.options) lines += " `" + option + "`";
  }
  return lines;
}

}  // namespace

InputError::InputError(std::string cause, std::string place, std::string file,
                       std::vector<Choice> choices)
    : std::runtime_error(prefix(file) + prefix(place) + cause + listed(choices)),
      cause_(std::move(cause)),
      place_(std::move(place)),
      file_(std::move(file)),
      choices_(std::move(choices)) {}

void throw_input_error(const std::string& place, fmt::string_view cause, fmt::format_args values) {
  throw InputError(fmt::vformat(cause, values), place);
}

void ask(const std::string& cause, const std::vector<Choice>& choices, const std::string& place) {
  throw InputError(cause, place, {}, choices);
}

InputError InputError::at(std::string place) const {
  return InputError(cause_, std::move(place), file_, choices_);
}

InputError InputError::in(std::string file) const {
  return InputError(cause_, place_, std::move(file), choices_);
}

}  // namespace fewest
