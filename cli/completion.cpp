// `fewest --complete WORD...`: what may follow those words, for a shell to offer.
#include <fewest/fewest.hpp>

#include "commands.hpp"
#include "output.hpp"

namespace fewest::cli {

std::vector<std::string> completions(const std::vector<std::string>& words) {
  const std::string typed = joined(words, " ") + (words.empty() ? "" : " ");
  std::vector<std::string> offers;
  for (const Command& command : commands()) {
    if (command.name.starts_with(typed)) {
      std::string_view rest = command.name.substr(typed.size());
      offers.emplace_back(take_word(rest));
    }
    if (!typed.starts_with(std::string(command.name) + " ")) continue;
    if (words.back() == "--to") return target_names();
    if (words.back() == "leaflet")
      for (const LeafletFold& fold : leaflet_folds()) {
        offers.push_back(fold.name);
        offers.insert(offers.end(), fold.other_names.begin(), fold.other_names.end());
      }
    for (const OptionRow& row : option_table()) {
      if ((row.verbs & command.verb) == 0 || row.use == OptionRow::Use::library_only) continue;
      if (row.type == OptionRow::Type::choice && words.back() == as_flag(row.name, "")) {
        offers.assign(1, row.takes);
        std::ranges::replace(offers[0], '|', '\n');
        return offers;
      }
      offers.push_back(as_flag(row.name, ""));
      if (row.type == OptionRow::Type::yes_or_no) offers.push_back(as_flag(row.name, "false"));
    }
  }
  return offers;
}

}  // namespace fewest::cli
