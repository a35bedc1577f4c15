// Which of a graph's data belongs in its matrix.
#include "io/graphs/graph.hpp"
#include "io/tables/cut.hpp"

namespace fewest::graph {
namespace {

using Column = Attributes::Column;

/// The option may be meant for the other file of a pair, so it is a fault only if there is a
/// choice.
const Column* picked(const Attributes& all, const std::optional<std::string>& option) {
  const auto index = option ? all.names.find(*option) : std::nullopt;
  if (option && !index && all.names.size() > 1)
    refuse("the graph has no attribute {}", in_quotes(*option));
  return index ? &all.columns[*index] : nullptr;
}

/// Labels that never repeat are names, and the others are data.
bool is_naming(const Column& column) {
  return is_one_of(column.name, "label name") &&
         are_distinct(mapped(column.data, [](auto datum) { return datum.second; }));
}

bool varies(const Column& column, std::size_t owners) {
  return column.data.size() < owners ||
         any_of(column.data, [&](auto datum) { return datum.second != column.data[0].second; });
}

/// Empty for one that is never a colour.
std::optional<bool> is_colour(const Column& column, std::size_t owners) {
  if (is_one_of(column.name, "id x y z pos size description url") || is_naming(column))
    return std::nullopt;
  return varies(column, owners) || is_one_of(column.name, "color colour");
}

}  // namespace

std::string number_in(std::string_view text) {
  // NetworkX writes NumPy's numbers as np.float64(2.5), in GML with capitals, and GML has INF.
  if (text.ends_with(')') && is_one_of(text.substr(0, 3), "np."))
    text = up_to(text.substr(text.find('(') + 1), ')');
  if (is_one_of(text, "inf +inf -inf")) return text[0] == '-' ? "-inf" : "inf";
  std::string number = without_leading_zeros(text);
  number = table::with_decimal_point(number).value_or(number);
  return is_number(number) || is_missing(number) ? value_of(number) : "";
}

void Attributes::add(std::size_t owner, std::string_view name, std::string_view value) {
  if ((value = trimmed(value)).empty()) return;
  // Most files have one attribute, which then needs no search.
  const Symbol index = !columns.empty() && columns[0].name == name ? 0 : names.add(name);
  limits::require_at_most(names.size(), 1000, "attributes or more");
  if (index == columns.size()) columns.push_back({std::string(name)});
  auto& data = columns[index].data;
  if (!data.empty() && data.back().first == owner)
    refuse("{} is given twice for one edge or vertex", in_quotes(name));
  const bool is_as_before = !data.empty() && values[data.back().second] == value;
  data.emplace_back(static_cast<Symbol>(owner),
                    is_as_before ? data.back().second : values.add(value));
}

const Column* Attributes::weight(const std::optional<std::string>& option,
                                 std::size_t owners) const {
  if (option == "none") return nullptr;
  if (const Column* named = picked(*this, option)) return named;
  std::vector<const Column*> numbers;
  std::vector<const Column*> texts;
  for (const Column& column : columns) {
    const bool is_weight = is_one_of(column.name, "weight");
    if (is_weight && column.data.size() == owners) return &column;
    if (is_one_of(column.name, "id key index timeset description url") || column.name == "Edge Id")
      continue;
    if (is_weight ||
        none_of(column.data, [&](auto datum) { return number_in(values[datum.second]).empty(); }))
      numbers.push_back(&column);
    else if (varies(column, owners) && !is_naming(column))
      texts.push_back(&column);
  }
  const std::vector<const Column*>& likely = numbers.empty() ? texts : numbers;
  if (likely.size() <= 1) return likely.empty() ? nullptr : likely[0];
  std::vector<Choice> choices{{"the edges have no weights", {"weight=none"}}};
  for (const Column* column : likely)
    choices.push_back({"compare " + in_quotes(column->name), {"weight=" + column->name}});
  ask("the edges have several attributes that could be their weight", choices);
}

std::vector<const Column*> Attributes::colours(const std::optional<std::string>& option,
                                               std::size_t owners) const {
  if (option == "none") return {};
  if (const Column* named = picked(*this, option)) return {named};
  std::vector<const Column*> found;
  for (const Column& column : columns)
    if (is_colour(column, owners) == true) found.push_back(&column);
  std::ranges::sort(found, {}, &Column::name);
  return found;
}

void Attributes::note_uniform(const std::string& option, std::size_t owners,
                              GraphFacts& facts) const {
  for (const Column& column : columns)
    if (is_colour(column, owners) == false)
      facts.uniform[option + "=" + column.name] = value_of(values[column.data[0].second]);
}

}  // namespace fewest::graph
