#include "io/json_sheet.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <numeric>

#include "core/grid_data.hpp"
#include "core/limits.hpp"
#include "core/sheet_builders.hpp"
#include "core/text.hpp"
#include "core/units.hpp"
#include "core/value.hpp"
#include "io/sheets/frame.hpp"

namespace fewest {
namespace {

std::string measure_text(const Node& node) {
  return node.kind == Node::Kind::number || is_string(node) ? node.text : node.json();
}

/// A bare size is in the sheet's own unit, whatever the sizes beside it are in.
std::string size_from_node(const Node& node, const std::string& place, std::optional<Unit> unit) {
  const std::string text = measure_text(node);
  const Measure measure = at_place(place, [&] { return parse_measure(text); });
  return unit && !measure.unit ? measure.length.text() + std::string(name(*unit)) : text;
}

/// A number of 15 to 17 digits was computed in binary, and its last digits are noise. A list with
/// one is read as the decimals that it is meant to hold. Empty for any other list, which is exact.
std::vector<Length> computed_sizes(const std::vector<Node>& items) {
  std::vector<double> sizes;
  double precision = 0;
  for (const Node& item : items) {
    const auto decimal = item.kind == Node::Kind::number ? parse_decimal(item.text) : std::nullopt;
    if (!decimal || decimal->digits() > 17) return {};
    const double size = sizes.emplace_back(parse_real(item.text).value_or(0));
    if (size <= 0 || size >= static_cast<double>(limits::panel_size)) return {};
    const bool is_single = static_cast<float>(size) == size;
    if (decimal->digits() >= 15) precision = std::max(precision, is_single ? 1e-6 : 1e-13);
  }
  // Sizes are often differences of places, whose noise grows with the whole sheet.
  const double noise = precision * std::accumulate(sizes.begin(), sizes.end(), 0.0);
  if (noise == 0 || std::ranges::min(sizes) < 100 * noise) return {};
  return pattern::snapped_sizes(sizes, noise);
}

}  // namespace

Length length_from_node(const Node& node, const std::string& place) {
  return at_place(place, [&] { return Length::parse(measure_text(node)); });
}

Sheet sheet_from_node(const Node& node, const std::string& name) {
  const PlaceOf place_of = [&](std::size_t index) {
    return name.empty() ? "string " + std::to_string(index) : item_place(name, index);
  };
  std::vector<std::string> strings;
  for (const Node& item : node.list(name)) {
    std::string& letters = strings.emplace_back(item.text);
    if (item.kind == Node::Kind::list)
      for (const Node& letter : item.items) letters += letter.string(place_of(strings.size() - 1));
    else if (item.text.empty())
      letters = item.string(place_of(strings.size() - 1));
  }
  return at_place(name, [&] {
    return sheet_from_letters(std::vector<std::string_view>(strings.begin(), strings.end()),
                              place_of);
  });
}

Sheet with_sizes_in(const Node& object, Sheet sheet) {
  const auto unit = [&](const char* field) {
    const Node* node = object.find(field);
    return node ? unit_named(node->text) : std::nullopt;
  };
  if (const auto own = unit("unit")) sheet = sheet.with_unit(*own, unit("shown_unit"));
  TypedSizes sizes;
  for (const auto& [field, texts] :
       {std::pair("widths", &sizes.widths), std::pair("heights", &sizes.heights)})
    if (const Node* list = object.find(field)) {
      std::vector<std::string>& items = texts->emplace();
      for (const Length size : computed_sizes(list->list(field))) items.push_back(size.text());
      if (!items.empty()) continue;
      for (const Node& item : list->items)
        items.push_back(size_from_node(item, item_place(field, items.size()), unit("unit")));
    }
  if (const Node* allowance = object.find("allowance"))
    sizes.allowance = size_from_node(*allowance, "allowance", unit("unit"));
  return sizes.widths || sizes.heights || sizes.allowance ? sheet.with_sizes(sizes) : sheet;
}

PanelNumbers panel_numbers_in(const Grid& grid, const std::string& place) {
  limits::require_at_most(cells_of(grid).area(), limits::ordered_panels, "panels to put in order");
  PanelNumbers numbers(grid.rows());
  for (std::size_t row = 0; row < grid.rows(); ++row)
    for (std::size_t column = 0; column < grid.columns(); ++column) {
      const std::string text = grid.cell(row, column);
      const bool is_free = text == "?" || text == "null" || is_missing(text);
      numbers[row].push_back(parse_count(text).value_or(0));
      if (!is_free && numbers[row].back() == 0)
        throw InputError(
            fmt::format("panel {} has {}, which is neither a whole number from 1 up nor ?",
                        cell_name(grid, row, column), in_quotes(text)),
            place);
    }
  return numbers;
}

}  // namespace fewest
