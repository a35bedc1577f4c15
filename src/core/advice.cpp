#include <fewest/advice.hpp>

#include "core/common.hpp"

namespace fewest {

std::string spell_options(std::string_view message, const OptionSpelling& spelling) {
  const auto is_name = [](std::string_view name) {
    return name.size() > 2 && all_of(name, [](char c) { return is_letter(c) || c == '_'; });
  };
  std::string spelled;
  while (true) {
    const std::size_t open = message.find('`');
    const std::size_t close = open == nowhere ? open : message.find('`', open + 1);
    if (close == nowhere) return spelled.append(message);
    const std::string_view option = message.substr(open + 1, close - open - 1);
    const std::string_view name = option.substr(0, option.find('='));
    // A backtick from the user's own file stands inside quotes, not after a space.
    const bool is_option = is_name(name) && open > 0 && message[open - 1] == ' ';
    spelled += message.substr(0, is_option ? open : open + 1);
    if (is_option)
      spelled += spelling(name, option.substr(std::min(option.size(), name.size() + 1)));
    message.remove_prefix(is_option ? close + 1 : open + 1);
  }
}

}  // namespace fewest
