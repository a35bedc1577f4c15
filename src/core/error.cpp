#include <fewest/error.hpp>
#include <utility>

#include "core/text.hpp"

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

InputError InputError::at(std::string place) const {
  return InputError(cause_, std::move(place), file_, choices_);
}

InputError InputError::in(std::string file) const {
  return InputError(cause_, place_, std::move(file), choices_);
}

}  // namespace fewest
