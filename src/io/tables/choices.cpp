#include "io/tables/choices.hpp"

#include <algorithm>
#include <set>
#include <span>

#include "core/text.hpp"

namespace fewest {
namespace {

std::string as_option(const std::string& prefix, const Setting& setting) {
  return prefix + setting.name + (setting.value == "true" ? "" : "=" + setting.value);
}

constexpr std::array setting_names{"format", "skip", "header", "labels", "blanks", "decimal"};

/// Whether both settle it for that file, and differently.
bool disagree(const Candidate& one, const Candidate& other, std::size_t side,
              std::string_view name) {
  const std::string own = one.readings[side]->setting(name);
  const std::string theirs = other.readings[side]->setting(name);
  return !own.empty() && !theirs.empty() && own != theirs;
}

using Telling = std::set<std::pair<std::size_t, std::string_view>>;

/// The files and settings in which it differs from another candidate, and one more for each twin
/// that those leave in.
Telling telling(const Candidate& own, const std::vector<Candidate>& others,
                std::span<const Candidate> twins) {
  Telling found;
  const auto note = [&](const Candidate& other, std::size_t most) {
    for (const std::string_view name : setting_names)
      for (std::size_t side = 0; side < 2; ++side)
        if (found.size() < most && disagree(own, other, side, name)) found.emplace(side, name);
  };
  for (const Candidate& other : others) note(other, SIZE_MAX);
  for (const Candidate& twin : twins)
    if (std::ranges::none_of(
            found, [&](const auto& at) { return disagree(own, twin, at.first, at.second); }))
      note(twin, found.size() + 1);
  return found;
}

const Setting* setting_of(const Reading& reading, std::string_view name) {
  const auto found = std::ranges::find(reading.settings, name, &Setting::name);
  return found == reading.settings.end() ? nullptr : &*found;
}

}  // namespace

std::vector<Choice> choices_among(const std::vector<Candidate>& candidates,
                                  const std::vector<Candidate>& twins,
                                  const std::vector<const GridFile*>& files) {
  std::vector<Choice> choices;
  for (const Candidate& own : candidates) {
    std::vector<std::string> words;
    std::vector<std::string> options;
    const bool is_read_alike =
        std::ranges::count(candidates, own.readings, &Candidate::readings) > 1;
    Telling told = telling(own, candidates,
                           std::span(twins).first(&own == &candidates.back() ? twins.size() : 0));
    for (std::size_t axis = 0; axis < 2 && !is_read_alike; ++axis)
      for (std::size_t side = 0; side < 2; ++side)
        if (own.accounts[axis].is_doubtful && own.readings[side]->margins[axis].sign != Sign::told)
          told.emplace(side, axis == 0 ? "labels" : "header");
    for (const std::string_view name : setting_names) {
      const Setting* source =
          told.contains({0, name}) ? setting_of(*own.readings[0], name) : nullptr;
      const Setting* target = files.size() > 1 ? setting_of(*own.readings[1], name) : nullptr;
      const bool is_shared = files.size() == 1 || (source && target && *source == *target);
      if (source) {
        options.push_back(as_option("", *source));
        words.push_back(source->words + (is_shared ? "" : " in the source"));
      }
      // An option for the source may hold for the target too, unless that has its own.
      const bool tells = target && told.contains({1, name});
      if (tells || (source && target && name != "skip"))
        options.push_back(as_option("to_", *target));
      if (tells && !is_shared) words.push_back(target->words + " in the target");
    }
    const bool stays = own.accounts[0].is_doubtful || own.accounts[1].is_doubtful;
    if (is_read_alike) {
      words.emplace_back(stays ? "labels name places, and stay where they are"
                               : "labels name things, and move with their cells");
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
