#include "io/tables/reading.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <fewest/error.hpp>

#include "core/cell_builders.hpp"
#include "core/grid_data.hpp"
#include "core/random.hpp"
#include "core/text.hpp"
#include "core/value.hpp"

namespace fewest {
namespace {

std::uint64_t hash_of_name(std::string_view name) {
  return mix(std::hash<std::string>()(label_value(name)));
}

/// The number in a name that a program made up: 3, V3, Column3, [3,] or [,3].
std::optional<std::size_t> made_up_number(std::string_view name) {
  for (const std::string_view prefix : {"V", "Column ", "Column", "[,", "["})
    if (name.starts_with(prefix)) {
      name.remove_prefix(prefix.size());
      if (prefix[0] == '[') name = name.substr(0, name.find_first_of(",]"));
      break;
    }
  return name.empty() || !is_digit(name[0]) ? std::nullopt : parse_count(value_of(name));
}

std::optional<std::size_t> letter_number(std::string_view name) {
  if (name.empty() || name.size() > 2 ||
      !std::ranges::all_of(name, [](char c) { return c >= 'A' && c <= 'Z'; }))
    return std::nullopt;
  std::size_t number = 0;
  for (const char letter : name) number = 26 * number + static_cast<std::size_t>(letter - 'A' + 1);
  return number;
}

}  // namespace

Names::Names(std::vector<std::string> given) : texts(std::move(given)) {
  hashes.reserve(texts.size());
  for (const std::string& text : texts) sum += hashes.emplace_back(hash_of_name(text));
  const auto number_of = !texts.empty() && letter_number(texts[0]) ? letter_number : made_up_number;
  std::vector<std::size_t> numbers;
  for (const std::string& text : texts) {
    const auto number = number_of(text);
    if (!number) return;
    numbers.push_back(*number);
  }
  if (numbers.empty()) return;
  are_whole_numbers = number_of != letter_number;
  const bool is_in_order = std::ranges::is_sorted(numbers);
  if (!is_in_order) std::ranges::sort(numbers);
  number_the_lines = numbers[0] <= 1 && numbers.back() - numbers[0] + 1 == numbers.size() &&
                     std::ranges::adjacent_find(numbers) == numbers.end();
  count = number_the_lines && is_in_order;
}

int Reading::departures() const {
  return static_cast<int>(std::ranges::count_if(
      margins, [](const Margin& m) { return m.is_taken != (m.sign >= Sign::evident); }));
}

bool Reading::takes_a_faint_margin() const {
  return std::ranges::any_of(margins,
                             [](const Margin& m) { return m.is_taken && m.sign == Sign::faint; });
}

std::string Reading::setting(std::string_view name) const {
  const auto found = std::ranges::find(settings, name, &Setting::name);
  return found == settings.end() ? "" : found->value;
}

std::string description_of(const GridReading& reading) {
  std::vector<std::string> parts = reading.remarks;
  parts.insert(parts.begin(), fmt::format("{} x {}", reading.grid.rows(), reading.grid.columns()));
  return joined(parts, ", ");
}

Reading only_reading(GridReading grid) {
  Reading reading{grid.grid.rows(), grid.grid.columns()};
  for (std::size_t axis = 0; axis < 2; ++axis) {
    const auto labels = axis == 0 ? &Grid::row_labels : &Grid::column_labels;
    if (!(grid.grid.*labels)().empty())
      reading.margins[axis] = {Sign::told, true, {}, lazily([own = grid.grid, labels] {
                                 return Names((own.*labels)());
                               })};
  }
  if (grid.graph) reading.cutting = Cutting::graph;
  reading.grid = lazily([grid = std::move(grid)]() mutable { return std::move(grid); });
  return reading;
}

std::vector<Reading> row_or_column(GridReading row) {
  const std::size_t length = row.grid.columns();
  Reading column{.rows = length, .columns = 1, .standing = Standing::fallback};
  column.grid = lazily([=] {
    DenseBuilder builder(length, 1);
    const Cells& cells = cells_of(row.grid);
    for (std::size_t i = 0; i < length; ++i) builder.add(std::array{cells.text(cells.at(0, i))});
    return GridReading{grid_of(builder.finish()), row.remarks};
  });
  return {only_reading(std::move(row)), column};
}

Reading failed_reading(const InputError& error) {
  return {0, 0, lazily([error]() -> GridReading { throw error; })};
}

}  // namespace fewest
