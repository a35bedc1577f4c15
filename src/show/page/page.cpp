// The self-contained page: the puzzle and plan as JSON, beside the script and style of web/.
#include <algorithm>
#include <fewest/show.hpp>

#include "base/json_text.hpp"
#include "check/swaps.hpp"
#include "model/grid/grid_data.hpp"
#include "model/names.hpp"
#include "rules/comparison.hpp"
#include "rules/move_rule.hpp"
#include "rules/named_target.hpp"
#include "show/page/page_files.hpp"
#include "show/picture/canvas.hpp"
#include "show/picture/proportion.hpp"
#include "show/wording.hpp"

namespace fewest {
namespace {

/// Past these a page could not be played by hand, and shows the printable sheet instead.
constexpr std::size_t most_played_lines = 50;
constexpr std::size_t most_played_panels = 1300;

std::string page(std::string_view title, std::string_view body) {
  return fmt::format(R"(<!doctype html>
<html lang="en"><head><meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; script-src 'unsafe-inline'; style-src 'unsafe-inline'; img-src data:">
<link rel="icon" href="data:,"><title>{}</title>
<style>{}</style></head><body>{}</body></html>
)",
                     picture::escaped(title), page_style(), body);
}

template <class Move>
std::string playable(const Answer<Move>& answer, std::string data) {
  data += fmt::format(R"(,"headline":{},"par":{},"marks":)", json_string(headline(answer)),
                      answer.minimum() ? std::to_string(*answer.minimum()) : "null");
  const auto* why = std::get_if<Impossible>(&answer.outcome);
  constexpr std::array kinds{"cell", "row", "column", "vertical", "horizontal"};
  append_json_list(why ? why->marks : std::vector<Mark>(), data, [&](const Mark& mark) {
    data += fmt::format(R"({{"kind":"{}","row":{},"column":{}}})",
                        kinds[static_cast<int>(mark.kind)], mark.row, mark.column);
  });
  return "{" + data + "}";
}

template <class Puzzle, class Move>
std::string page_of(const Puzzle& puzzle, const Answer<Move>& answer) {
  if (const std::string scene = to_scene(puzzle, answer); scene != "null")
    return page(headline(answer),
                fmt::format(R"({}<script type="application/json" id="data">{}</script>)"
                            "\n"
                            R"(<script type="module">{}</script>)",
                            page_markup(), scene, page_script()));
  return page(headline(answer),
              "<main><p>This puzzle is too large to play, so here is an overview.</p>" +
                  to_svg(puzzle, answer) + "</main>");
}

void append_strings(const std::vector<std::string>& strings, std::string& out) {
  append_json_list(strings, out, [&](const std::string& text) { append_json_string(text, out); });
}

/// Each cell as its symbol in the source, or -1 for a value that the source lacks.
template <class SymbolAt>
void append_symbols(std::size_t rows, std::size_t columns, SymbolAt symbol_at, std::string& out) {
  out += '[';
  for (std::size_t r = 0; r < rows; ++r)
    for (std::size_t c = 0; c < columns; ++c)
      out += fmt::format("{}{}{}", c > 0 ? "" : (r > 0 ? ",[" : "["),
                         static_cast<std::int32_t>(symbol_at(r, c)), c + 1 < columns ? "," : "]");
  out += ']';
}

}  // namespace

std::string to_html(const SwapPuzzle& puzzle, const SwapAnswer& answer) {
  return page_of(puzzle, answer);
}
std::string to_html(const FoldPuzzle& puzzle, const FoldAnswer& answer) {
  return page_of(puzzle, answer);
}

std::string to_scene(const SwapPuzzle& puzzle, const SwapAnswer& answer,
                     const ShowOptions& /*options*/) {
  if (std::max(puzzle.source.rows(), puzzle.source.columns()) > most_played_lines) return "null";
  const SwapPuzzle compared = with_numbers_rounded(puzzle);
  const Cells& cells = cells_of(compared.source);
  const Target& target = compared.targets.at(answer.target);
  const AllowedMoves allowed = allowed_moves(rules_towards(target, rules_of(puzzle)));
  const NamedTarget* named = definition_of(target);
  std::string data = fmt::format(R"("kind":"swaps","help":{},"moves":)",
                                 json_string(fmt::format("{} Make {}.", allowed.how_to_play,
                                                         named ? named->goal : "the target")));
  append_json_list(allowed.lines, data,
                   [&](Lines lines) { append_json_string(name(lines), data); });
  data += fmt::format(R"(,"blank":{},"cells":)", cells.values.find("0").value_or(0));
  append_symbols(
      cells.rows, cells.columns, [&](std::size_t r, std::size_t c) { return cells.at(r, c); },
      data);
  append_json_list(goal_grids(target, cells), data += R"(,"goals":)", [&](const GoalGrid& goal) {
    append_symbols(
        goal.rows, goal.columns,
        [&](std::size_t r, std::size_t c) { return goal.symbols[r * goal.columns + c]; }, data);
  });
  std::vector<std::string> texts;
  for (Symbol symbol = 0; symbol < cells.values.size(); ++symbol)
    texts.emplace_back(cells.text(symbol));
  append_strings(texts, data += R"(,"texts":)");
  append_strings(puzzle.source.row_labels(), data += R"(,"rowLabels":)");
  append_strings(puzzle.source.column_labels(), data += R"(,"columnLabels":)");
  Order order = starting_order(puzzle.source);
  append_json_list(answer.moves() ? *answer.moves() : std::vector<Swap>(), data += R"(,"plan":)",
                   [&](const Swap& move) {
                     data += fmt::format(R"({{"move":{{"swap":"{}","i":{},"j":{}}},"words":{}}})",
                                         name(move.lines), move.i, move.j,
                                         json_string(instruction(puzzle.source, order, move)));
                     apply_swap(move, order);
                   });
  return playable(answer, std::move(data));
}

std::string to_scene(const FoldPuzzle& puzzle, const FoldAnswer& answer,
                     const ShowOptions& /*options*/) {
  const Proportioned shown = in_proportion(puzzle, answer);
  const SheetData& sheet = SheetData::of(shown.sheet);
  if (sheet.panels() > most_played_panels ||
      std::max(sheet.bands(vertical), sheet.bands(horizontal)) > 2 * most_played_lines)
    return "null";
  std::string data = fmt::format(R"("kind":"folds","layers":"{}","creases":)", name(puzzle.layers));
  append_strings(puzzle.sheet.creases(), data);
  // As text, because a JavaScript number would round them.
  append_json_list(both_axes, data += R"(,"lines":)", [&](Axis axis) {
    std::vector<std::string> positions;
    for (std::size_t line = 0; line <= sheet.bands(axis); ++line)
      positions.push_back(sheet.position(axis, line).text());
    append_strings(positions, data);
  });
  append_json_list(shown.moves, data += R"(,"plan":)", [&](const Fold& move) {
    const Axis axis = axis_of(move.side);
    std::vector<std::string> bands;
    for (const Block& block : move.panels)
      for (std::size_t i = 0; i < (axis == vertical ? block.columns : block.rows); ++i)
        bands.push_back(std::to_string((axis == vertical ? block.column : block.row) + i));
    data += fmt::format(
        R"({{"move":{{"axis":{},"at":"{}","low":{},"up":{},"bands":{}}},"words":{}}})",
        static_cast<int>(axis),
        (move.at ? *move.at : sheet.position(axis, static_cast<std::size_t>(move.line.value())))
            .text(),
        is_low(move.side), move.direction == Direction::up,
        bands.empty() ? "null" : "[" + joined(bands, ",") + "]",
        json_string(instruction(sheet, (*answer.moves())[&move - shown.moves.data()])));
  });
  return playable(answer, std::move(data));
}

}  // namespace fewest
