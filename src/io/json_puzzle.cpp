#include "io/json_puzzle.hpp"

#include "core/grid_data.hpp"
#include "core/names.hpp"
#include "core/sheet_builders.hpp"
#include "core/units.hpp"
#include "io/sheets/drawing.hpp"
#include "io/source.hpp"
#include "rules/move_rule.hpp"

namespace fewest {
namespace {

std::string scalar_text(const Node& node) { return node.is_scalar() ? node.text : node.json(); }

/// In a bare list, the items are known as `noun`s.
PlaceOf places_in(const Node& list, const char* noun) {
  return [&list, noun](std::size_t i) {
    return list.parent ? fmt::format("{}[{}]", list.place(), i) : fmt::format("{} {}", noun, i);
  };
}

Grid labelled_grid_in(const Node& node) {
  if (!node.is_object()) return grid_in(node);
  const auto labels = [&](const char* field) { return mapped(node.list_at(field), scalar_text); };
  return node.blame([&] {
    return grid_in(node["cells"]).with_labels(labels("row_labels"), labels("column_labels"));
  });
}

Target target_in(const Node& node) {
  if (!node.is_string()) return labelled_grid_in(node);
  const std::vector<std::string> names = target_names();
  return *Target::named(
      names[node.choice(std::vector<std::string_view>(names.begin(), names.end()))]);
}

/// Other unknown fields are the user's own notes.
void refuse_near_misses(const Node& object, const std::vector<std::string>& known) {
  for (std::size_t i = 0; object.is_object() && i < object.items.size(); i += 2) {
    const std::string& field = object.items[i].text;
    if (is_in(known, field)) continue;
    const std::vector<std::string> near = near_names(trimmed(field), known);
    if (!near.empty() && !is_spelling_of(field, near[0]))
      refuse("the field {} is not known: is {} meant?", in_quotes(field), in_quotes(near[0]));
  }
}

/// A number of 15 to 17 digits was computed in binary, and its last digits are noise. A list with
/// one is read as the decimals that it is meant to hold. Empty for any other list, which is exact.
std::vector<Length> computed_sizes(std::span<const Node> items) {
  std::vector<double> sizes;
  double precision = 0;
  for (const Node& item : items) {
    const auto decimal = item.is_number() ? parse_decimal(item.text) : std::nullopt;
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

Sheet with_sizes_in(const Node& object, Sheet sheet) {
  const auto unit_in = [&](const char* field) {
    const Node* node = object.find(field);
    if (node && !unit_named(node->string())) node->fail_as("a unit of length, such as mm or in");
    return node ? unit_named(node->text) : std::nullopt;
  };
  const auto unit = unit_in("unit");
  if (const auto shown = unit_in("shown_unit"); unit) sheet = sheet.with_unit(*unit, shown);
  // A bare size is in the sheet's own unit, whatever the sizes beside it are in.
  const auto size_in = [&](const Node& node) {
    const Measure measure = node.blame([&] { return parse_measure(scalar_text(node)); });
    return unit && !measure.unit ? measure.length.text().append(name(*unit)) : node.text;
  };
  const auto list_in = [&](const char* field) -> std::optional<std::vector<std::string>> {
    if (!object.find(field)) return std::nullopt;
    const std::vector<Length> computed = computed_sizes(object[field].list());
    return computed.empty() ? mapped(object[field].items, size_in)
                            : mapped(computed, std::mem_fn(&Length::text));
  };
  TypedSizes sizes{list_in("widths"), list_in("heights")};
  if (const Node* allowance = object.find("allowance")) sizes.allowance = size_in(*allowance);
  return sizes.widths || sizes.heights || sizes.allowance ? sheet.with_sizes(sizes) : sheet;
}

PanelNumbers panel_numbers_in(const Grid& grid) {
  limits::require_at_most(cells_of(grid).area(), limits::ordered_panels, "panels to put in order");
  PanelNumbers numbers(grid.rows());
  for (std::size_t row = 0; row < grid.rows(); ++row)
    for (std::size_t column = 0; column < grid.columns(); ++column)
      if (const std::string text = grid.cell(row, column);
          numbers[row].emplace_back(parse_count(text).value_or(0)) == 0 && text != "?" &&
          text != "null" && !is_missing(text))
        refuse("panel {} has {}, which is neither a whole number from 1 up nor ?",
               cell_name(grid, row, column), in_quotes(text));
  return numbers;
}

}  // namespace

Grid grid_in(const Node& list) {
  const PlaceOf place_of = places_in(list, "row");
  return list.blame([&] {
    std::span<const Node> rows = list.list();
    if (all_of(rows, &Node::is_string))
      return grid_of(cells_from_characters(mapped(rows, cell_text), place_of));
    if (all_of(rows, &Node::is_scalar)) rows = {&list, 1};
    const auto keyed = rows[0].is_object() ? keyed_rows(items_of(list)) : std::vector<Nodes>();
    const auto text_at = [](const Node* cell) { return cell_text(*cell); };
    const auto cells = [&](std::size_t r) {
      if (!keyed.empty()) return mapped(keyed[r + 1], text_at);
      return rows[r].is_string() ? characters(rows[r].text) : mapped(rows[r].list(), cell_text);
    };
    const std::size_t columns = cells(0).size();
    for (std::size_t r = 1; r < rows.size(); ++r)
      require_width(cells(r).size(), columns, r, place_of);
    DenseBuilder builder(rows.size(), columns);
    for (std::size_t r = 0; r < rows.size(); ++r) builder.add(cells(r));
    const Grid grid = grid_of(builder.finish());
    const auto key_at = [](const Node* key) { return key->text; };
    return keyed.empty() ? grid : grid.with_labels({}, mapped(keyed[0], key_at));
  });
}

Sheet sheet_in(const Node& list) {
  const std::vector<std::string> strings = mapped(list.list(), [](const Node& item) {
    std::string letters = item.is_list() || !item.text.empty() ? item.text : item.string();
    for (const Node& letter : item.items) letters += letter.string();
    return letters;
  });
  const std::vector<std::string_view> views(strings.begin(), strings.end());
  return list.blame([&] { return sheet_from_letters(views, places_in(list, "string")); });
}

Loaded<SwapPuzzle> swap_puzzle_in(const Node& object) {
  if (!object.find("source") && object.find("creases"))
    refuse("this is a fold puzzle, not a swap puzzle");
  std::vector<std::string> fields{"source", "target", "targets", "digits", "id", "ways"};
  for (const MoveRule& rule : move_rules()) fields.emplace_back(rule.name);
  refuse_near_misses(object, fields);
  SwapPuzzle puzzle{labelled_grid_in(object["source"]), {}};
  if (const Node* target = object.find("target")) puzzle.targets.push_back(target_in(*target));
  for (const Node& target : object.list_at("targets")) puzzle.targets.push_back(target_in(target));
  for (const MoveRule& rule : move_rules()) {
    const Node* value = object.find(rule.name);
    if (value && rule.flag)
      puzzle.rules.*rule.flag = value->flag();
    else if (value && (value->is_number() || rule.name == "along"))
      rule.set(puzzle.rules, scalar_text(*value));
    else if (value)
      rule.set(puzzle.rules, value->string());
  }
  if (const Node* digits = object.find("digits")) puzzle.digits = digits->index();
  return {std::move(puzzle), {}, id_of(object), is_on(object, "ways")};
}

Loaded<FoldPuzzle> fold_puzzle_in(const Node& object) {
  if (!object.find("creases") && object.find("source"))
    refuse("this is a swap puzzle, not a fold puzzle");
  refuse_near_misses(object, {"creases", "widths", "heights", "allowance", "layers", "pages",
                              "order", "unit", "shown_unit", "binding", "id", "ways"});
  const auto numbers = [&](const char* field) {
    const Node* grid = object.find(field);
    return grid ? grid->blame([&] { return panel_numbers_in(grid_in(*grid)); }) : PanelNumbers();
  };
  const auto choice = [&](const char* field, std::span<const std::string_view> names) {
    return object.find(field) ? object[field].choice(names) : 0;
  };
  const PanelNumbers pages = numbers("pages");
  const PanelNumbers order = numbers("order");
  const PanelNumbers& shape = pages.empty() ? order : pages;
  const Sheet sheet = object.find("creases") || shape.empty()
                          ? sheet_in(object["creases"])
                          : Sheet::open(shape.size(), shape[0].size());
  FoldPuzzle puzzle{with_sizes_in(object, sheet), Layers(choice("layers", layers_names)), pages,
                    order, Binding(choice("binding", binding_names))};
  return {std::move(puzzle), {}, id_of(object), is_on(object, "ways")};
}

Puzzle puzzle_in(const Node& object) {
  const bool swaps = object.find("source") != nullptr;
  if (swaps ==
      (object.find("creases") || (!swaps && (object.find("pages") || object.find("order")))))
    refuse(R"(a puzzle is an object with either "source", or "creases", "pages" or "order")");
  if (!swaps) return fold_puzzle_in(object).puzzle;
  SwapPuzzle puzzle = swap_puzzle_in(object).puzzle;
  if (puzzle.targets.empty()) refuse(R"(the field "target" is missing)");
  return puzzle;
}

Loaded<Puzzle> read_json_puzzle(const Input& input) {
  return with_file_name(input, [&]() -> Loaded<Puzzle> {
    const Document root = parse_json(text_in(input));
    return {puzzle_in(*root), "JSON puzzle", id_of(*root), is_on(*root, "ways")};
  });
}

PanelNumbers read_panel_numbers(const Input& input) {
  return with_file_name(input, [&] {
    // A row of numbers is never a header, a label or the grid's size, and an empty cell is free.
    const Input text = Input::text(Source(input).bytes(), input.name);
    std::string_view start = trimmed(*text.bytes);
    take_prefix(start, utf8_mark);
    ReadOptions options{.header = false, .labels = false};
    if (made_of(start, "0123456789?,; \t\r\n"))
      options.format = has_any(start, ",; \t") ? "table" : "csv";
    const Grid grid = read_swaps(text, options).puzzle.source;
    options.blanks = "keep";
    if (cells_of(read_swaps(text, options).puzzle.source).area() != cells_of(grid).area() &&
        has_any(start, ",;\t"))
      refuse("a whole row or column is empty: write ? for a free panel, or take it out");
    return panel_numbers_in(grid);
  });
}

}  // namespace fewest
