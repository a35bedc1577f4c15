// A table in JSON is written out as exact CSV, so that its names are judged as any table's are.
#include "core/cell_builders.hpp"
#include "core/written_form.hpp"
#include "io/formats.hpp"
#include "io/json_puzzle.hpp"

namespace fewest {
namespace {

using NodeRows = std::vector<Nodes>;

NodeRows transposed(const NodeRows& rows) {
  NodeRows columns(rows[0].size());
  for (const Nodes& row : rows) {
    if (row.size() != columns.size()) refuse("the columns differ in length");
    for (std::size_t c = 0; c < row.size(); ++c) columns[c].push_back(row[c]);
  }
  return columns;
}

/// `{"a": {"0": 1, "1": 2}}` or `{"a": [1, 2]}`, with a column for each key.
NodeRows rows_of_columns(const Node& root, const Node& corner) {
  const Nodes values = items_of(root, 1, 2);
  const bool has_index = values[0]->is_object();
  NodeRows rows = transposed(
      has_index ? keyed_rows(values) : mapped(values, [](const Node* c) { return items_of(*c); }));
  rows.insert(rows.begin(), items_of(root, 0, 2));
  if (has_index) rows[0].insert(rows[0].begin(), &corner);
  return rows;
}

/// `{"columns": [...], "index": [...], "data": [[...]]}`.
NodeRows rows_of_parts(const Node& root, const Node& corner) {
  NodeRows rows{items_of(root["columns"])};
  for (const Node& row : root["data"].list()) rows.push_back(items_of(row));
  const Node* index = root.find("index");
  if (index && index->items.size() + 1 != rows.size()) index->fail("there is not one for each row");
  for (std::size_t r = 0; index && r < rows.size(); ++r)
    rows[r].insert(rows[r].begin(), r == 0 ? &corner : &index->items[r - 1]);
  return rows;
}

/// An object of objects may also have one for each row. Names show which is meant; numbers do not.
Standing standing_by_rows(const Node& root) {
  const auto keys = [](const Node& object) {
    return Names(mapped(items_of(object, 0, 2), [](const Node* key) { return key->text; }));
  };
  const Names outer = keys(root);
  const Names inner = keys(root.items[1]);
  const bool are_alike =
      outer.sum == inner.sum || (outer.number_the_lines && inner.number_the_lines);
  return are_alike ? Standing::doubtful : Standing::fallback;
}

std::string as_csv(const NodeRows& rows) {
  std::string text;
  for (std::size_t r = 0; r < rows.size(); ++r) {
    require_width(rows[r].size(), rows[0].size(), r, row_place);
    for (const Node* cell : rows[r])
      text += in_double_quotes((needs_apostrophe(cell_text(*cell)) ? "'" : "") + cell->text) + ',';
    if (!text.empty()) text.back() = '\n';
  }
  return text;
}

}  // namespace

Nodes items_of(const Node& node, std::size_t first, std::size_t step) {
  Nodes items;
  for (std::size_t i = first; i < node.items.size(); i += step) items.push_back(&node.items[i]);
  return items;
}

std::string_view cell_text(const Node& cell) {
  if (cell.is_scalar()) return cell.text;
  cell.fail("a cell must be a number or a string, and a grid has two dimensions");
}

NodeRows keyed_rows(const Nodes& objects) {
  NodeRows rows{items_of(*objects[0], 0, 2)};
  Symbols keys;
  for (const Node* key : rows[0]) keys.add(key->text);
  for (const Node* object : objects) {
    Nodes& row = rows.emplace_back(rows[0].size());
    for (std::size_t i = 0; object->is_object() && i < object->items.size(); i += 2)
      if (const auto column = keys.find(object->items[i].text))
        row[*column] = &object->items[i + 1];
    if (row.empty() || object->items.size() != 2 * row.size() || is_in(row, nullptr))
      object->fail("expected a record with the keys of the first, each once");
  }
  return rows;
}

Readings json_table_readings(const Node& root, const ReadOptions& options) {
  if (root.items.empty()) return {};
  const Node corner;
  Origin origin{Origin::Kind::json, ',', {std::nullopt, true}, "JSON"};
  const auto is_column = [&](const Node* value) {
    return value->is_object() ? !value->find("cells")
                              : value->is_list() && !root.find("source") && !root.find("creases");
  };
  NodeRows rows;
  bool has_keyed_columns = false;
  if (root.find("schema") && root.find("data") && !root["data"].items.empty()) {
    rows = keyed_rows(items_of(root["data"]));
    if (rows[0][0]->text == "index") rows[0][0] = &corner;
  } else if (root.find("columns") && root.find("data") && root.items.size() <= 6) {
    rows = rows_of_parts(root, corner);
  } else if (root.is_object()) {
    if (!all_of(items_of(root, 1, 2), is_column)) return {};
    rows = rows_of_columns(root, corner);
    has_keyed_columns = rows.size() > 1 && rows[0][0] == &corner;
  } else if (root.items[0].is_object()) {
    rows = keyed_rows(items_of(root));
  } else {
    if (root.items.size() < 2 || !all_of(root.items, &Node::is_list) ||
        (!options.header && !options.labels && none_of(root.items[0].items, &Node::is_string)))
      return {};
    rows = mapped(root.items, [](const Node& row) { return items_of(row); });
    origin.margins[1].reset();
  }
  if (!rows[0].empty() && rows[0][0] == &corner) origin.margins[0] = true;
  Readings readings;
  const auto add = [&](const NodeRows& table, Standing standing, const char* format) {
    for (Reading& reading : table_readings(shared(as_csv(table)), options, origin)) {
      reading.standing = standing;
      if (has_keyed_columns) reading.picks.format = format;
      readings.push_back(std::move(reading));
    }
  };
  const bool is_by_rows = has_keyed_columns && options.format == "json-rows";
  if (!is_by_rows) add(rows, Standing::plain, "json");
  if (is_by_rows || (has_keyed_columns && options.format.empty()))
    add(transposed(rows), is_by_rows ? Standing::plain : standing_by_rows(root), "json-rows");
  return readings;
}

}  // namespace fewest
