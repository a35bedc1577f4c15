#include "io/tables/choices.hpp"

#include <algorithm>

#include "core/text.hpp"

namespace fewest {
namespace {

std::string as_option(const std::string& prefix, const Setting& setting) {
  return prefix + setting.name + (setting.value == "true" ? "" : "=" + setting.value);
}

/// The setting of that name for each file, where the candidates disagree on it.
std::array<const Setting*, 2> telling(const Candidate& own, const std::vector<Candidate>& all,
                                      const std::string& name) {
  std::array<const Setting*, 2> found{};
  const bool differs = std::ranges::any_of(all, [&](const Candidate& other) {
    const auto differs_in = [&](std::size_t side) {
      const std::string theirs = other.readings[side]->setting(name);
      return !theirs.empty() && theirs != own.readings[side]->setting(name);
    };
    return differs_in(0) || differs_in(1);
  });
  for (std::size_t side = 0; side < 2 && differs; ++side)
    for (const Setting& setting : own.readings[side]->settings)
      if (setting.name == name) found[side] = &setting;
  return found;
}

}  // namespace

std::vector<Choice> choices_among(const std::vector<Candidate>& candidates,
                                  const std::vector<const GridFile*>& files) {
  std::vector<Choice> choices;
  for (const Candidate& own : candidates) {
    std::vector<std::string> words;
    std::vector<std::string> options;
    for (const std::string name : {"format", "skip", "header", "labels", "blanks", "decimal"}) {
      const auto settings = telling(own, candidates, name);
      const bool is_shared =
          files.size() == 1 || (settings[0] && settings[1] && *settings[0] == *settings[1]);
      for (std::size_t side = 0; side < files.size(); ++side) {
        if (!settings[side]) continue;
        options.push_back(as_option(side == 0 ? "" : "to_", *settings[side]));
        if (is_shared && side == 1) continue;
        words.push_back(settings[side]->words + (is_shared   ? ""
                                                 : side == 0 ? " in the source"
                                                             : " in the target"));
      }
    }
    const bool has_twin = std::ranges::count(candidates, own.readings, &Candidate::readings) > 1;
    if (has_twin) {
      const bool stays = own.accounts[0].is_doubtful || own.accounts[1].is_doubtful;
      words.emplace_back(stays ? "labels name places, and stay where they are"
                               : "labels name things, and move with their lines");
      options.emplace_back(stays ? "match_labels=false" : "match_labels");
    }
    if (!options.empty()) choices.push_back({joined(words, ", "), options});
  }
  return choices;
}

InputError for_a_target(const InputError& error) {
  std::string cause = error.cause();
  std::vector<Choice> choices = error.choices();
  for (const std::string name :
       {"format", "encoding", "skip", "header", "labels", "graph", "tab"}) {
    for (std::size_t at = 0; (at = cause.find(" `" + name, at)) != std::string::npos; ++at)
      cause.insert(at + 2, "to_");
    for (Choice& choice : choices)
      for (std::string& option : choice.options)
        if (option.starts_with(name)) option.insert(0, "to_");
  }
  return InputError(cause, error.place(), error.file(), choices);
}

}  // namespace fewest
