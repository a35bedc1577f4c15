#include "core/grid_data.hpp"
#include "prove/evidence.hpp"

namespace fewest::proof {
namespace {

constexpr std::size_t most_named = 10;

std::string with_and(std::vector<std::string> parts) {
  if (parts.size() < 2) return joined(parts, "");
  const std::string last = std::move(parts.back());
  parts.pop_back();
  return joined(parts, ", ") + " and " + last;
}

std::string noun_of(const Goal& goal, Mark::Kind kind) {
  if (kind == Mark::Kind::cell) return "cell";
  return goal.rules.symmetric ? "line" : kind == Mark::Kind::row ? "row" : "column";
}

std::string number_of(const Goal& goal, Mark::Kind kind, std::size_t place) {
  if (kind != Mark::Kind::cell || goal.lines(0) == 1)
    return std::to_string(shown(goal.source, place));
  const std::string name = place_name(goal.source, place);
  return name.empty() ? cell_name(goal.source, place / goal.lines(1), place % goal.lines(1))
                      : printable(name);
}

/// The letters of a word say more than their places.
std::string member_of_a_cycle(const Goal& goal, Mark::Kind kind, std::size_t place) {
  if (kind != Mark::Kind::cell && goal.lines(kind == Mark::Kind::row ? 1 : 0) > 1)
    return number_of(goal, kind, place);
  const std::string value = goal.source.cell(place / goal.lines(1), place % goal.lines(1));
  return characters(value).size() == 1 && value != " " ? printable(value) : in_quotes(value);
}

}  // namespace

std::string named(const Goal& goal, const std::vector<Places>& places) {
  std::vector<std::string> groups;
  for (const auto& [kind, numbers] : places) {
    if (numbers.size() > most_named) groups.push_back(counted(numbers.size(), noun_of(goal, kind)));
    if (numbers.empty() || numbers.size() > most_named) continue;
    std::vector<std::string> names;
    for (const std::size_t place : numbers) names.push_back(number_of(goal, kind, place));
    groups.push_back(noun_of(goal, kind) + (numbers.size() == 1 ? " " : "s ") + with_and(names));
  }
  return joined(groups, ", and ") + (groups.size() > 1 ? "," : "");
}

std::vector<Mark> marked(const Goal& goal, const std::vector<Places>& places) {
  std::vector<Mark> marks;
  for (const auto& [kind, numbers] : places)
    for (std::size_t i = 0; i < numbers.size() && numbers.size() <= most_named; ++i) {
      const std::size_t place = numbers[i];
      if (kind == Mark::Kind::cell)
        marks.push_back({kind, place / goal.lines(1), place % goal.lines(1)});
      if (kind == Mark::Kind::row) marks.push_back({kind, place, 0});
      if (kind == Mark::Kind::column) marks.push_back({kind, 0, place});
    }
  return marks;
}

Cycles cycles_of(const Goal& goal, const Arrangement& end) {
  constexpr std::size_t most_examples = 4;
  Cycles cycles;
  std::vector<std::string> examples;
  const auto add = [&](Mark::Kind kind, const std::vector<std::size_t>& order) {
    std::vector<std::size_t>& moved = cycles.moved.emplace_back(Places{kind, {}}).numbers;
    std::vector<bool> seen(order.size());
    for (std::size_t start = 0; start < order.size(); ++start) {
      if (order[start] != start) moved.push_back(start);
      if (order[start] == start || seen[start]) continue;
      ++cycles.count;
      std::vector<std::size_t> cycle;
      for (std::size_t at = start; !seen[at]; at = order[at]) seen[cycle.emplace_back(at)] = true;
      if (cycle.size() > most_named || examples.size() == most_examples) continue;
      std::vector<std::string> members;
      for (const std::size_t place : cycle) members.push_back(member_of_a_cycle(goal, kind, place));
      const bool has_two_axes = kind != Mark::Kind::cell && !goal.rules.symmetric &&
                                goal.lines(0) > 1 && goal.lines(1) > 1;
      examples.push_back((has_two_axes ? noun_of(goal, kind) + "s (" : "(") + joined(members, " ") +
                         ")");
    }
  };
  add(Mark::Kind::cell, end.cells);
  add(Mark::Kind::row, end.order.rows);
  if (!goal.rules.symmetric) add(Mark::Kind::column, end.order.columns);
  if (!examples.empty())
    cycles.examples = (examples.size() == cycles.count ? ": " : ", such as ") + with_and(examples);
  return cycles;
}

std::string needed(Count moves, std::string_view noun) {
  return counted(moves, noun) + (moves == 1 ? " is needed." : " are needed.");
}

std::string capitalised(std::string text) {
  if (!text.empty() && text[0] >= 'a' && text[0] <= 'z')
    text[0] = static_cast<char>(text[0] - 'a' + 'A');
  return text;
}

}  // namespace fewest::proof
