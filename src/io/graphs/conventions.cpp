#include "io/graphs/conventions.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "core/limits.hpp"

namespace fewest::graph {
namespace {

/// Each run of digits comes after its length, so that bytes compare as the numbers do.
std::string natural_key(std::string_view name) {
  std::string key;
  while (!name.empty()) {
    while (name.size() > 1 && name[0] == '0' && is_digit(name[1])) name.remove_prefix(1);
    const auto digits = std::ranges::find_if_not(name, is_digit) - name.begin();
    const auto run = digits > 0 ? digits : std::ranges::find_if(name, is_digit) - name.begin();
    if (digits > 0) key.append(1, '0') += static_cast<char>(std::min<std::ptrdiff_t>(digits, 255));
    key += name.substr(0, static_cast<std::size_t>(run));
    name.remove_prefix(static_cast<std::size_t>(run));
  }
  return key;
}

}  // namespace

bool is_one_of(std::string_view text, std::string_view words) {
  const auto is_same = [](char a, char b) { return (is_letter(a) ? a | ' ' : a) == b; };
  while (!words.empty())
    if (std::ranges::equal(text, take_word(words), is_same)) return true;
  return false;
}

void ask(std::string cause, std::string place, std::vector<Choice> choices) {
  throw InputError(std::move(cause), std::move(place), {}, std::move(choices));
}

std::vector<Symbol> natural_places(const std::vector<std::string>& names) {
  std::vector<std::pair<double, Symbol>> order(names.size());
  std::vector<std::string> keys(names.size());
  for (Symbol name = 0; name < names.size(); ++name) {
    const double number = parse_real(names[name]).value_or(HUGE_VAL);
    order[name] = {std::isfinite(number) ? number : HUGE_VAL, name};
    if (!std::isfinite(number)) keys[name] = natural_key(names[name]);
  }
  std::ranges::sort(order, [&](const auto& a, const auto& b) {
    if (a.first != b.first) return a.first < b.first;
    const int by_key = keys[a.second].compare(keys[b.second]);
    return by_key != 0 ? by_key < 0 : names[a.second] < names[b.second];
  });
  std::vector<Symbol> places(names.size());
  for (Symbol place = 0; place < names.size(); ++place) places[order[place].second] = place;
  return places;
}

std::string coloured_cell(std::string_view colour, std::string_view loop) {
  return loop.empty() ? std::string(colour) : fmt::format("{}, loop {}", colour, loop);
}

void require_vertex_count(std::size_t declared, std::size_t bytes, const Line& line) {
  constexpr std::size_t unmentioned = 1'000'000;
  const std::size_t most = std::min(limits::lines, bytes + unmentioned);
  line.blame(
      [&] { limits::require_at_most(declared, most, "vertices declared in a file of this size"); });
}

std::size_t picked_graph(std::size_t graphs, const ReadOptions& options) {
  constexpr std::size_t most_choices = 12;
  if (graphs == 0) throw InputError("the file has no graph in it", line_place(1));
  if (options.graph ? *options.graph < graphs : graphs == 1) return options.graph.value_or(0);
  std::vector<Choice> choices(std::min(graphs, most_choices));
  for (std::size_t k = 0; k < choices.size(); ++k)
    choices[k] = {fmt::format("graph {}", k), {fmt::format("graph={}", k)}};
  ask(fmt::format("the file holds {}: pick one from 0 to {}", counted(graphs, "graph"), graphs - 1),
      {}, std::move(choices));
}

}  // namespace fewest::graph
