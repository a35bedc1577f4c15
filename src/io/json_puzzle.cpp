#include "io/json_puzzle.hpp"

#include <algorithm>
#include <fewest/error.hpp>

#include "core/names.hpp"
#include "core/text.hpp"
#include "core/units.hpp"
#include "io/json_grid.hpp"
#include "io/json_sheet.hpp"
#include "rules/move_rule.hpp"

namespace fewest {
namespace {

Target target_from_node(const Node& node, const std::string& place) {
  if (!is_string(node)) return labelled_grid_from_node(node, place);
  const std::vector<std::string> names = target_names();
  const std::size_t index =
      node.choice(std::vector<std::string_view>(names.begin(), names.end()), place);
  return Target::named(names[index]).value();
}

/// Other unknown fields are the user's own notes.
void refuse_near_misses(const Node& object, std::vector<std::string> known) {
  known.insert(known.end(), {"id", "ways"});
  for (std::size_t i = 0; object.kind == Node::Kind::object && i < object.items.size(); i += 2) {
    const std::string& field = object.items[i].text;
    if (std::ranges::find(known, field) != known.end()) continue;
    const std::vector<std::string> near = near_names(trimmed(field), known);
    if (!near.empty() && !is_spelling_of(field, near[0]))
      throw InputError("the field " + in_quotes(field) + " is not known: is " + in_quotes(near[0]) +
                       " meant?");
  }
}

bool is_true(const Node& value, std::string_view field) {
  if (value.kind != Node::Kind::boolean)
    throw InputError("expected true or false, but found " + in_quotes(value.json()),
                     std::string(field));
  return value.text == "true";
}

}  // namespace

SwapPuzzle swap_puzzle_from_node(const Node& object) {
  if (!object.find("source") && object.find("creases"))
    throw InputError("this is a fold puzzle, not a swap puzzle");
  std::vector<std::string> fields{"source", "target", "targets", "digits"};
  for (const MoveRule& rule : move_rules()) fields.emplace_back(rule.name);
  refuse_near_misses(object, std::move(fields));
  SwapPuzzle puzzle{labelled_grid_from_node(object.field("source"), "source"), {}};
  if (const Node* target = object.find("target"))
    puzzle.targets.push_back(target_from_node(*target, "target"));
  if (const Node* targets = object.find("targets"))
    for (std::size_t t = 0; t < targets->list("targets").size(); ++t)
      puzzle.targets.push_back(target_from_node(targets->items[t], item_place("targets", t)));
  SwapRules rules;
  for (const MoveRule& rule : move_rules())
    if (const Node* value = object.find(rule.name)) {
      if (rule.flag)
        rules.*rule.flag = is_true(*value, rule.name);
      else if (is_string(*value) || value->kind == Node::Kind::number)
        rule.set(rules, value->text);
      else if (rule.name == "along")
        rule.set(rules, value->json());
      else
        throw InputError("expected a string", std::string(rule.name));
    }
  puzzle.rules = rules;
  if (const Node* digits = object.find("digits")) puzzle.digits = digits->index("digits");
  return puzzle;
}

FoldPuzzle fold_puzzle_from_node(const Node& object) {
  if (!object.find("creases") && object.find("source"))
    throw InputError("this is a swap puzzle, not a fold puzzle");
  refuse_near_misses(object, {"creases", "widths", "heights", "allowance", "layers", "pages",
                              "order", "unit", "shown_unit", "binding"});
  for (const char* field : {"unit", "shown_unit"})
    if (const Node* unit = object.find(field); unit && !unit_named(unit->string(field)))
      throw InputError(in_quotes(unit->text) + " is not a unit of length, such as mm or in", field);
  const auto numbers = [&](const std::string& field) {
    const Node* grid = object.find(field);
    return grid ? panel_numbers_in(grid_from_node(*grid, field), field) : PanelNumbers();
  };
  PanelNumbers pages = numbers("pages");
  PanelNumbers order = numbers("order");
  const PanelNumbers& shape = pages.empty() ? order : pages;
  FoldPuzzle puzzle{object.find("creases") || shape.empty()
                        ? sheet_from_node(object.field("creases"), "creases")
                        : Sheet::open(shape.size(), shape[0].size()),
                    Layers::all, std::move(pages), std::move(order)};
  puzzle.sheet = with_sizes_in(object, puzzle.sheet);
  if (const Node* layers = object.find("layers"))
    puzzle.layers = static_cast<Layers>(layers->choice(layers_names, "layers"));
  if (const Node* binding = object.find("binding"))
    puzzle.binding = static_cast<Binding>(binding->choice(binding_names, "binding"));
  return puzzle;
}

Puzzle puzzle_from_node(const Node& object) {
  const bool swaps = object.find("source") != nullptr;
  if (swaps ? object.find("creases") != nullptr
            : !object.find("creases") && !object.find("pages") && !object.find("order"))
    throw InputError(
        R"(a puzzle is an object with either "source", or "creases", "pages" or "order")");
  if (!swaps) return fold_puzzle_from_node(object);
  SwapPuzzle puzzle = swap_puzzle_from_node(object);
  if (puzzle.targets.empty()) throw InputError(R"(the field "target" is missing)");
  return puzzle;
}

bool asks_for_ways(const Node& object) {
  const Node* ways = object.find("ways");
  return ways && is_true(*ways, "ways");
}

std::string id_of(const Node& object) {
  const Node* id = object.find("id");
  return id ? id->json() : "";
}

}  // namespace fewest
