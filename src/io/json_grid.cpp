#include "io/json_grid.hpp"

#include <algorithm>
#include <map>

#include "core/text.hpp"
#include "core/cell_builders.hpp"
#include "core/grid_data.hpp"

namespace fewest {
namespace {

std::vector<std::string_view> cells_in_row(const Node& row, std::size_t index,
                                           const PlaceOf& place_of) {
  if (is_string(row)) return characters(row.text);
  std::vector<std::string_view> cells;
  for (const Node& cell : row.kind == Node::Kind::list ? row.items : row.list(place_of(index))) {
    if (!cell.is_scalar())
      throw InputError("a cell must be a number or a string, and a grid has two dimensions",
                       item_place(place_of(index), cells.size()));
    if (cell.kind == Node::Kind::boolean)
      cells.emplace_back(cell.text == "true" ? "1" : "0");
    else
      cells.emplace_back(cell.text);
  }
  return cells;
}

std::vector<std::string_view> texts_of(const std::vector<Node>& nodes) {
  std::vector<std::string_view> texts(nodes.size());
  std::ranges::transform(nodes, texts.begin(),
                         [](const Node& node) { return std::string_view(node.text); });
  return texts;
}

/// The first record's keys are the header, and every record has just those, in any order.
Grid grid_from_records(std::span<const Node> records, const PlaceOf& place_of) {
  std::vector<std::string> keys;
  std::map<std::string_view, std::size_t> column_of;
  for (std::size_t i = 0; i < records[0].items.size(); i += 2) {
    column_of[records[0].items[i].text] = keys.size();
    keys.push_back(records[0].items[i].text);
  }
  if (keys.empty()) throw InputError("this record is empty", place_of(0));
  const auto row_of = [&](std::size_t r) {
    const std::vector<Node>& items = records[r].items;
    Node row{Node::Kind::list, {}, std::vector<Node>(keys.size())};
    std::vector<bool> seen(keys.size());
    for (std::size_t i = 0; i < items.size(); i += 2) {
      const auto found = column_of.find(items[i].text);
      if (found == column_of.end() || seen[found->second])
        throw InputError(
            "the key " + in_quotes(items[i].text) + " is repeated, or not in the first record",
            place_of(r));
      seen[found->second] = true;
      row.items[found->second] = items[i + 1];
    }
    return row;
  };
  for (std::size_t r = 0; r < records.size(); ++r)
    if (records[r].kind != Node::Kind::object || records[r].items.size() != 2 * keys.size())
      throw InputError("expected a record with the keys of the first", place_of(r));
  DenseBuilder builder(records.size(), keys.size());
  for (std::size_t r = 0; r < records.size(); ++r) {
    const Node row = row_of(r);
    builder.add(cells_in_row(row, r, place_of));
  }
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
    if (rows[0].kind == Node::Kind::object) return grid_from_records(rows, place_of);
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
