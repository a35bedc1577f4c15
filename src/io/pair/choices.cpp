// The table of readings: what each option's value says of a file.
#include "io/pair/judge.hpp"

namespace fewest {
namespace {

struct Aspect {
  std::string_view name;
  std::string Picks::* value;
  /// Each value and its words, divided by bars. `*` stands for any other.
  std::string_view words;
};

constexpr auto aspects = std::to_array<Aspect>({
    {"format", &Picks::format,
     "tsv tabs part the cells|semicolons semicolons part the cells|csv commas part the cells|"
     "pipes bars part the cells|spaces spaces part the cells|table each character is a cell|"
     "column each line is one cell|sized the first line is the grid's size|"
     "edges each row is an edge of a graph|json each outer key names a column|"
     "json-rows each outer key names a row"},
    {"skip", &Picks::skip, "0 there is no title|* line * ends a title"},
    {"header", &Picks::header, "true the first row is a header|false the first row is data"},
    {"labels", &Picks::labels, "true the first column is labels|false the first column is data"},
    {"blanks", &Picks::blanks,
     "trim empty rows and columns at the edges are padding|keep empty rows and columns count|"
     "drop empty rows are left out"},
    {"decimal", &Picks::decimal,
     "comma 1.234 is over a thousand, and 1,234 just over one|"
     "point 1,234 is over a thousand, and 1.234 just over one"},
});

std::string words_for(const Aspect& aspect, std::string_view value) {
  for (std::string_view words : parts_of(aspect.words, "|"))
    if (const auto own = take_up_to(words, ' '); own == value || own == "*")
      return replaced(words, "*", value);
  return {};
}

/// The aspects, each with its file, in which it differs from another candidate; and one more for
/// each twin that those leave in.
auto telling(const Candidate& own, std::span<const Candidate> others,
             std::span<const Candidate> twins) {
  using Place = std::pair<std::string_view, std::size_t>;
  const auto differences = [&](const Candidate& other) {
    std::vector<Place> found;
    for (const Aspect& aspect : aspects)
      for (const std::size_t side : {0, 1})
        if (const std::string &a = own.readings[side]->picks.*aspect.value,
            &b = other.readings[side]->picks.*aspect.value;
            !a.empty() && !b.empty() && a != b)
          found.emplace_back(aspect.name, side);
    return found;
  };
  std::set<Place> told;
  for (const Candidate& other : others)
    for (const Place& place : differences(other)) told.insert(place);
  for (const Candidate& twin : twins)
    if (const auto found = differences(twin);
        !found.empty() && none_of(found, [&](auto at) { return told.contains(at); }))
      told.insert(found[0]);
  return told;
}

}  // namespace

std::vector<Choice> choices_among(std::span<const Candidate> candidates,
                                  std::span<const Candidate> twins, bool has_target) {
  std::vector<Choice> choices;
  const bool may_be_sized = any_of(candidates, [](const Candidate& c) {
    return c.readings[0]->picks.format == "sized" || c.readings[1]->picks.format == "sized";
  });
  for (const Candidate& own : candidates) {
    std::vector<std::string> words;
    std::vector<std::string> options;
    const bool is_read_alike =
        std::ranges::count(candidates, own.readings, &Candidate::readings) > 1;
    auto told =
        telling(own, candidates, twins.first(&own == &candidates.back() ? twins.size() : 0));
    for (std::size_t axis = 0; axis < 2 && !is_read_alike; ++axis)
      for (const std::size_t side : {0, 1})
        if (own.accounts[axis].is_doubtful && own.readings[side]->margins[axis].sign != Sign::told)
          told.emplace(axis == 0 ? "labels" : "header", side);
    for (const Aspect& aspect : aspects) {
      const std::array values{
          told.contains({aspect.name, 0}) ? own.readings[0]->picks.*aspect.value : "",
          has_target ? own.readings[1]->picks.*aspect.value : ""};
      const bool is_shared = !has_target || values[0] == values[1];
      for (const std::size_t side : {0, 1}) {
        const std::string& value = values[side];
        const bool tells = told.contains({aspect.name, side});
        // An option for the source may hold for the target too, unless that has its own.
        if (value.empty() || (!tells && (values[0].empty() || aspect.name == "skip"))) continue;
        options.push_back(fmt::format("{}{}{}", side == 0 ? "" : "to_", aspect.name,
                                      value == "true" ? "" : "=" + value));
        if (!tells || (side == 1 && is_shared)) continue;
        const bool is_row =
            may_be_sized && aspect.name == "format" && !is_one_of(value, "sized edges");
        words.push_back((is_row ? "the first line is a row" : words_for(aspect, value)) +
                        (is_shared   ? ""
                         : side == 0 ? " in the source"
                                     : " in the target"));
      }
    }
    if (const bool stays = any_of(own.accounts, &Account::is_doubtful); is_read_alike) {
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
    cause = replaced(cause, " `" + name, " `to_" + name);
    for (Choice& choice : choices)
      for (std::string& option : choice.options)
        if (option.starts_with(name)) option.insert(0, "to_");
  }
  return InputError(cause, error.place(), error.file(), choices);
}

}  // namespace fewest
