#include <fewest/show.hpp>

#include "core/grid_data.hpp"
#include "core/json.hpp"
#include "core/names.hpp"
#include "core/units.hpp"
#include "rules/move_rule.hpp"
#include "rules/named_target.hpp"

namespace fewest {
namespace {

Json cells_json(const Grid& grid) {
  const Cells& cells = cells_of(grid);
  limits::require_at_most(cells.area(), limits::dense_cells, "cells to write");
  bool one_letter_each = true;
  for (Symbol symbol = 0; symbol < cells.values.size(); ++symbol)
    one_letter_each = one_letter_each && cells.text(symbol).size() == 1;
  std::vector<Symbol> symbols(cells.columns);
  std::string out;
  for (std::size_t r = 0; r < cells.rows; ++r) {
    out += r == 0 ? '[' : ',';
    cells.expand_row(r, symbols);
    std::string letters;
    for (std::size_t c = 0; one_letter_each && c < cells.columns; ++c)
      letters += cells.text(symbols[c]);
    if (one_letter_each)
      append_json_string(letters, out);
    else
      append_json_list(symbols, out,
                       [&](Symbol symbol) { append_json_string(cells.text(symbol), out); });
  }
  return verbatim(out += ']');
}

Json grid_json(const Grid& grid, const ShowOptions& options) {
  if (!options.labels || (grid.row_labels().empty() && grid.column_labels().empty()))
    return cells_json(grid);
  Json json = json_object();
  json["cells"] = cells_json(grid);
  json["row_labels"] = streamed_list(grid.row_labels(), append_json_string);
  json["column_labels"] = streamed_list(grid.column_labels(), append_json_string);
  return json;
}

Json puzzle_start(const ShowOptions& options) {
  Json json = json_object();
  if (!options.id.empty()) json["id"] = verbatim(options.id);
  return json;
}

}  // namespace

std::string to_json(const SwapPuzzle& puzzle, const ShowOptions& options) {
  Json json = puzzle_start(options);
  json["source"] = grid_json(puzzle.source, options);
  const auto target_json = [&](const Target& target) {
    const NamedTarget* named = definition_of(target);
    return named ? Json(named->name) : grid_json(*target.grid(), options);
  };
  if (puzzle.targets.size() == 1)
    json["target"] = target_json(puzzle.targets[0]);
  else
    json["targets"] = json_list(puzzle.targets, target_json);
  const SwapRules rules = puzzle.rules;
  for (const MoveRule& rule : move_rules())
    if (rule.is_on(rules))
      json[std::string(rule.name)] = rule.flag              ? Json(true)
                                     : rule.name == "along" ? Json(*rules.along)
                                                            : Json(rule.value(rules).value());
  if (puzzle.digits) json["digits"] = *puzzle.digits;
  return json_text(std::move(json));
}

std::string to_json(const FoldPuzzle& puzzle, const ShowOptions& options) {
  const SheetData& sheet = SheetData::of(puzzle.sheet);
  Json json = puzzle_start(options);
  json["creases"] = puzzle.sheet.creases();
  for (const Axis axis : both_axes)
    if (!sheet.positions[axis].empty())
      json[axis == vertical ? "widths" : "heights"] =
          json_list(sheet.given_sizes[axis], [](Length size) { return verbatim(size.text()); });
  for (const auto& [field, numbers] :
       {std::pair("pages", &puzzle.pages), std::pair("order", &puzzle.order)})
    for (const std::vector<std::size_t>& row : *numbers)
      json[field].push_back(
          json_list(row, [](std::size_t number) { return number == 0 ? Json() : Json(number); }));
  if (sheet.allowance > Length()) json["allowance"] = verbatim(sheet.allowance.text());
  if (sheet.unit) json["unit"] = name(*sheet.unit);
  if (sheet.shown_unit) json["shown_unit"] = name(*sheet.shown_unit);
  if (puzzle.layers == Layers::some) json["layers"] = "some";
  if (puzzle.binding != Binding::left)
    json["binding"] = binding_names.at(static_cast<std::size_t>(puzzle.binding));
  return json_text(std::move(json));
}

}  // namespace fewest
