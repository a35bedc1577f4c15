// Such a table is written out as exact CSV, so that its names are judged as any table's are.
#include "io/json_table.hpp"

#include <algorithm>
#include <map>

#include "core/cell_builders.hpp"
#include "core/written_form.hpp"
#include "io/tables/table.hpp"

namespace fewest {
namespace {

bool is_list(const Node& node) { return node.kind == Node::Kind::list; }
bool is_object(const Node& node) { return node.kind == Node::Kind::object; }

NodeRows transposed(const NodeRows& rows) {
  NodeRows columns(rows[0].size());
  for (const Nodes& row : rows)
    for (std::size_t c = 0; c < row.size(); ++c) columns[c].push_back(row[c]);
  return columns;
}

/// `{"a": {"0": 1, "1": 2}}` or `{"a": [1, 2]}`, with a column for each key.
NodeRows rows_of_columns(const Node& root, const Node& corner) {
  const Nodes names = items_of(root, 0, 2);
  const Nodes values = items_of(root, 1, 2);
  const bool has_index = is_object(*values[0]);
  NodeRows columns;
  if (has_index)
    columns = keyed_rows(values, row_place);
  else
    for (const Node* column : values) columns.push_back(items_of(*column));
  if (std::ranges::any_of(columns, [&](const Nodes& c) { return c.size() != columns[0].size(); }))
    throw InputError("the columns differ in length");
  NodeRows rows = transposed(columns);
  rows.insert(rows.begin(), names);
  if (has_index) rows[0].insert(rows[0].begin(), &corner);
  return rows;
}

/// `{"columns": [...], "index": [...], "data": [[...]]}`.
NodeRows rows_of_parts(const Node& root, const Node& corner) {
  NodeRows rows{items_of(root.field("columns"))};
  for (const Node& row : root.field("data").list("data")) rows.push_back(items_of(row));
  const Node* index = root.find("index");
  if (index && index->items.size() + 1 != rows.size())
    throw InputError("there is not one for each row", "index");
  for (std::size_t r = 0; index && r < rows.size(); ++r)
    rows[r].insert(rows[r].begin(), r == 0 ? &corner : &index->items[r - 1]);
  return rows;
}

/// An object of objects may also have one for each row. Names show which is meant; numbers do not.
Standing standing_by_rows(const NodeRows& rows) {
  std::array<std::vector<std::string>, 2> keys;
  for (const Node* key : std::span(rows[0]).subspan(1)) keys[0].push_back(key->text);
  for (const Nodes& row : std::span(rows).subspan(1)) keys[1].push_back(row[0]->text);
  const Names outer(keys[0]);
  const Names inner(keys[1]);
  return outer.sum == inner.sum || (outer.number_the_lines && inner.number_the_lines)
             ? Standing::doubtful
             : Standing::fallback;
}

std::string as_csv(const NodeRows& rows) {
  std::string text;
  for (std::size_t r = 0; r < rows.size(); ++r) {
    require_width(rows[r].size(), rows[0].size(), r, row_place);
    for (const Node* cell : rows[r]) {
      const std::string own(cell_text(*cell, r, row_place));
      text += in_double_quotes((needs_apostrophe(own) ? "'" : "") + own) + ',';
    }
    if (!text.empty()) text.back() = '\n';
  }
  return text;
}

}  // namespace

Nodes items_of(const Node& node, std::size_t first, std::size_t step) {
  Nodes cells;
  for (std::size_t i = first; i < node.items.size(); i += step) cells.push_back(&node.items[i]);
  return cells;
}

std::string_view cell_text(const Node& cell, std::size_t row, const PlaceOf& place_of) {
  if (!cell.is_scalar())
    throw InputError("a cell must be a number or a string, and a grid has two dimensions",
                     place_of(row));
  return cell.text;
}

NodeRows keyed_rows(const Nodes& objects, const PlaceOf& place_of) {
  NodeRows rows{items_of(*objects[0], 0, 2)};
  std::map<std::string_view, std::size_t> column_of;
  for (const Node* key : rows[0]) column_of.emplace(key->text, column_of.size());
  for (const Node* object : objects) {
    Nodes row(rows[0].size());
    for (std::size_t i = 0; is_object(*object) && i < object->items.size(); i += 2)
      if (const auto found = column_of.find(object->items[i].text); found != column_of.end())
        row[found->second] = &object->items[i + 1];
    if (row.empty() || object->items.size() != 2 * row.size() ||
        std::ranges::count(row, nullptr) > 0)
      throw InputError("expected a record with the keys of the first, each once",
                       place_of(rows.size() - 1));
    rows.push_back(std::move(row));
  }
  return rows;
}

std::vector<Reading> json_table_readings(const Node& root, const ReadOptions& options) {
  if (root.items.empty()) return {};
  const Node corner;
  table::Origin origin{.kind = table::Origin::Kind::exact,
                       .named_separator = ',',
                       .margins = {std::nullopt, true},
                       .is_literal = true,
                       .remark = "JSON"};
  NodeRows rows;
  bool has_keyed_columns = false;
  if (root.find("schema") && root.find("data") && !root.field("data").items.empty()) {
    rows = keyed_rows(items_of(root.field("data")), row_place);
    if (rows[0][0]->text == "index") rows[0][0] = &corner;
  } else if (is_object(root)) {
    const Nodes values = items_of(root, 1, 2);
    const bool is_in_parts = root.find("columns") && root.find("data") && root.items.size() <= 6;
    const auto is_column = [&](const Node* value) {
      return is_object(*value) ? !value->find("cells")
                               : is_list(*value) && !root.find("source") && !root.find("creases");
    };
    if (!is_in_parts && !std::ranges::all_of(values, is_column)) return {};
    rows = is_in_parts ? rows_of_parts(root, corner) : rows_of_columns(root, corner);
    has_keyed_columns = !is_in_parts && rows.size() > 1 && rows[0][0] == &corner;
  } else if (is_object(root.items[0])) {
    rows = keyed_rows(items_of(root), row_place);
  } else {
    if (root.items.size() < 2 || !std::ranges::all_of(root.items, is_list) ||
        (!options.header && !options.labels &&
         std::ranges::none_of(root.items[0].items, is_string)))
      return {};
    for (const Node& row : root.items) rows.push_back(items_of(row));
    origin.margins[1].reset();
  }
  if (!rows[0].empty() && rows[0][0] == &corner) origin.margins[0] = true;
  std::vector<Reading> readings;
  const auto add = [&](const NodeRows& table, Standing standing, const Setting& format) {
    for (Reading& reading :
         table_readings(std::make_shared<const std::string>(as_csv(table)), options, origin)) {
      reading.standing = standing;
      if (has_keyed_columns) reading.settings.push_back(format);
      readings.push_back(std::move(reading));
    }
  };
  const bool is_by_rows = has_keyed_columns && options.format == "json-rows";
  if (!is_by_rows) add(rows, Standing::plain, {"format", "json", "each outer key names a column"});
  if (is_by_rows || (has_keyed_columns && options.format.empty()))
    add(transposed(rows), is_by_rows ? Standing::plain : standing_by_rows(rows),
        {"format", "json-rows", "each outer key names a row"});
  return readings;
}

}  // namespace fewest
