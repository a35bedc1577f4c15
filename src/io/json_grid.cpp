#include "io/json_grid.hpp"

#include <algorithm>

#include "core/cell_builders.hpp"
#include "core/grid_data.hpp"
#include "core/text.hpp"
#include "io/json_table.hpp"

namespace fewest {
namespace {

std::vector<std::string_view> cells_in_row(const Node& row, std::size_t index,
                                           const PlaceOf& place_of) {
  if (is_string(row)) return characters(row.text);
  std::vector<std::string_view> cells;
  for (const Node& cell : row.kind == Node::Kind::list ? row.items : row.list(place_of(index)))
    cells.push_back(cell_text(cell, index, place_of));
  return cells;
}

std::vector<std::string_view> texts_of(const std::vector<Node>& nodes) {
  std::vector<std::string_view> texts(nodes.size());
  std::ranges::transform(nodes, texts.begin(),
                         [](const Node& node) { return std::string_view(node.text); });
  return texts;
}

Grid grid_from_records(const Node& list, const PlaceOf& place_of) {
  const NodeRows rows = keyed_rows(items_of(list), place_of);
  std::vector<std::string> keys;
  for (const Node* key : rows[0]) keys.push_back(key->text);
  DenseBuilder builder(rows.size() - 1, keys.size());
  for (std::size_t r = 1; r < rows.size(); ++r)
    for (const Node* cell : rows[r]) builder.add(std::array{cell_text(*cell, r - 1, place_of)});
  return grid_of(builder.finish()).with_labels({}, std::move(keys));
}

}  // namespace

Grid grid_from_node(const Node& node, const std::string& name) {
  const PlaceOf place_of = [&](std::size_t row) {
    return name.empty() ? row_place(row) : item_place(name, row);
  };
  return at_place(name, [&] {
    std::span<const Node> rows = node.list(name);
    if (std::ranges::all_of(rows, is_string))
      return grid_of(cells_from_characters(texts_of(node.items), place_of));
    if (rows[0].kind == Node::Kind::object) return grid_from_records(node, place_of);
    if (std::ranges::all_of(rows, &Node::is_scalar)) rows = {&node, 1};
    const std::size_t columns = cells_in_row(rows[0], 0, place_of).size();
    for (std::size_t r = 1; r < rows.size(); ++r)
      require_width(cells_in_row(rows[r], r, place_of).size(), columns, r, place_of);
    DenseBuilder builder(rows.size(), columns);
    for (std::size_t r = 0; r < rows.size(); ++r) builder.add(cells_in_row(rows[r], r, place_of));
    return grid_of(builder.finish());
  });
}

Grid labelled_grid_from_node(const Node& node, const std::string& place) {
  if (node.kind != Node::Kind::object) return grid_from_node(node, place);
  const auto labels = [&](const std::string& field) {
    std::vector<std::string> texts;
    if (const Node* list = node.find(field))
      for (const Node& label : list->list(place + "." + field))
        texts.push_back(label.is_scalar() ? label.text : label.json());
    return texts;
  };
  return at_place(place, [&] {
    return grid_from_node(node.field("cells", place), place)
        .with_labels(labels("row_labels"), labels("column_labels"));
  });
}

}  // namespace fewest
