#include "io/reading.hpp"

#include "core/random.hpp"

namespace fewest {
namespace {

/// The number in a name that a program made up: 3, V3, Column3, [3,] or [,3].
std::optional<std::size_t> made_up_number(std::string_view name) {
  if (take_prefix(name, "[,") || take_prefix(name, "["))
    name = name.substr(0, name.find_first_of(",]"));
  else if (!take_prefix(name, "V") && take_prefix(name, "Column"))
    take_prefix(name, " ");
  return name.empty() || !is_digit(name[0]) ? std::nullopt : parse_count(value_of(name));
}

std::optional<std::size_t> letter_number(std::string_view name) {
  if (name.empty() || name.size() > 2 || !all_of(name, [](char c) { return c >= 'A' && c <= 'Z'; }))
    return std::nullopt;
  return (name.size() == 2 ? 26 * (name[0] & 31) : 0) + (name.back() & 31);
}

}  // namespace

Names::Names(std::vector<std::string> given) : texts(std::move(given)) {
  hashes =
      mapped(texts, [](auto& name) { return mix(std::hash<std::string>()(label_value(name))); });
  sum = std::accumulate(hashes.begin(), hashes.end(), sum);
  if (texts.empty()) return;
  const auto number_of = letter_number(texts[0]) ? letter_number : made_up_number;
  std::vector<std::size_t> numbers;
  for (const std::string& text : texts)
    if (numbers.emplace_back(number_of(text).value_or(SIZE_MAX)) == SIZE_MAX) return;
  are_whole_numbers = number_of != letter_number;
  const auto [least, most] = std::ranges::minmax(numbers);
  number_the_lines = least <= 1 && most - least + 1 == numbers.size() && are_distinct(numbers);
  count = number_the_lines && std::ranges::is_sorted(numbers);
}

std::string description_of(const GridReading& reading) {
  return fmt::format("{} x {}{}{}", reading.grid.rows(), reading.grid.columns(),
                     reading.remarks.empty() ? "" : ", ", joined(reading.remarks, ", "));
}

Readings readings_of(const GridReading& read) {
  const Grid& grid = read.grid;
  Reading only{grid.rows(), grid.columns(), lazily<GridReading>([=] { return read; })};
  if (read.graph) only.cutting = Cutting::graph;
  if (!grid.row_labels().empty())
    only.margins[0] = {
        Sign::told, true, {}, lazily<Names>([=] { return Names(grid.row_labels()); })};
  if (!grid.column_labels().empty())
    only.margins[1] = {
        Sign::told, true, {}, lazily<Names>([=] { return Names(grid.column_labels()); })};
  if (!read.has_one_dimension) return {only};
  const auto as_column = [=] {
    DenseBuilder builder(grid.columns(), 1);
    const Cells& cells = cells_of(grid);
    for (std::size_t i = 0; i < cells.columns; ++i)
      builder.add(std::array{cells.text(cells.at(0, i))});
    return GridReading{grid_of(builder.finish()), read.remarks};
  };
  return {only, {grid.columns(), 1, lazily<GridReading>(as_column), Standing::fallback}};
}

}  // namespace fewest
