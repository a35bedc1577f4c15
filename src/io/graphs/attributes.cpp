#include "io/graphs/attributes.hpp"

#include <algorithm>
#include <set>

#include "core/limits.hpp"
#include "core/value.hpp"
#include "io/binary_text.hpp"
#include "io/tables/split.hpp"

namespace fewest::graph {
namespace {

constexpr std::string_view not_colours = "id x y z pos size description url";

}  // namespace

std::string number_in(std::string_view text) {
  // NetworkX writes NumPy's numbers as np.float64(2.5), and GML has INF.
  if (is_one_of(text.substr(0, 3), "np.") && text.ends_with(')'))
    text = text.substr(0, text.size() - 1).substr(text.find('(') + 1);
  if (is_one_of(text, "inf +inf -inf")) return text[0] == '-' ? "-inf" : "inf";
  const std::string number = without_leading_zeros(text);
  if (is_number(number) || is_missing(number)) return value_of(number);
  return table::with_decimal_point(number) ? value_of(*table::with_decimal_point(number)) : "";
}

void Attributes::add(std::size_t owner, std::string_view name, std::string_view value) {
  constexpr std::size_t most_names = 1000;
  if ((value = trimmed(value)).empty()) return;
  // Most files have one attribute, which then needs no search.
  const Symbol index = !columns_.empty() && columns_[0].name == name ? 0 : names_.add(name);
  if (index == columns_.size()) {
    limits::require_at_most(names_.size(), most_names, "attributes or more");
    columns_.push_back({std::string(name), {}});
  }
  auto& data = columns_[index].data;
  if (!data.empty() && data.back().first == owner)
    throw InputError(in_quotes(name) + " is given twice for one edge or vertex");
  const bool is_as_before = !data.empty() && values_[data.back().second] == value;
  data.emplace_back(static_cast<Symbol>(owner),
                    is_as_before ? data.back().second : values_.add(value));
}

/// The option may be meant for the other file of a pair, so it is a fault only if there is a
/// choice.
bool Attributes::is_picked(const std::optional<std::string>& option) const {
  if (option && !names_.find(*option) && names_.size() > 1)
    throw InputError("the graph has no attribute " + in_quotes(*option));
  return option && names_.find(*option);
}

/// Labels that never repeat are names, and the others are data.
bool Attributes::is_naming(const Column& column) {
  std::set<Symbol> seen;
  return is_one_of(column.name, "label name") &&
         std::ranges::all_of(column.data,
                             [&](const auto& datum) { return seen.insert(datum.second).second; });
}

bool Attributes::varies(const Column& column, std::size_t owners) {
  return column.data.size() < owners ||
         std::ranges::any_of(
             column.data, [&](const auto& datum) { return datum.second != column.data[0].second; });
}

std::optional<std::string> Attributes::weight(const std::optional<std::string>& option,
                                              std::size_t owners) const {
  if (option == "none") return std::nullopt;
  if (is_picked(option)) return option;
  std::vector<const Column*> numbers;
  std::vector<const Column*> texts;
  for (const Column& column : columns_) {
    if (is_one_of(column.name, "weight") && column.data.size() == owners) return column.name;
    if (is_one_of(column.name, "id key index timeset description url") || column.name == "Edge Id")
      continue;
    const auto is_numeric = [&](const auto& datum) {
      return !number_in(values_[datum.second]).empty();
    };
    if (is_one_of(column.name, "weight") || std::ranges::all_of(column.data, is_numeric))
      numbers.push_back(&column);
    else if (varies(column, owners) && !is_naming(column))
      texts.push_back(&column);
  }
  const std::vector<const Column*>& likely = numbers.empty() ? texts : numbers;
  if (likely.size() <= 1) return likely.empty() ? std::nullopt : std::optional(likely[0]->name);
  std::vector<Choice> choices{{"the edges have no weights", {"weight=none"}}};
  for (const Column* column : likely)
    choices.push_back({"compare " + in_quotes(column->name), {"weight=" + column->name}});
  ask("the edges have several attributes that could be their weight", {}, std::move(choices));
}

std::vector<std::string> Attributes::colours(const std::optional<std::string>& option,
                                             std::size_t owners) const {
  if (option == "none") return {};
  if (is_picked(option)) return {*option};
  std::vector<std::string> names;
  for (const Column& column : columns_) {
    if (is_one_of(column.name, not_colours) || is_naming(column)) continue;
    if (varies(column, owners) || is_one_of(column.name, "color colour"))
      names.push_back(column.name);
  }
  std::ranges::sort(names);
  return names;
}

void Attributes::note_uniform(const std::string& option, std::size_t owners,
                              GraphFacts& facts) const {
  for (const Column& column : columns_)
    if (!varies(column, owners) && !is_one_of(column.name, not_colours) &&
        !is_one_of(column.name, "color colour") && !is_naming(column))
      facts.uniform[option + "=" + column.name] = value_of(values_[column.data[0].second]);
}

std::vector<Symbol> Attributes::column(std::string_view name, std::size_t owners) const {
  std::vector<Symbol> values(owners, Symbols::absent);
  if (const auto index = names_.find(name))
    for (const auto& [owner, value] : columns_[*index].data) values[owner] = value;
  return values;
}

}  // namespace fewest::graph
