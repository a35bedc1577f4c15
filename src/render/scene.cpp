// A puzzle and its answer, as the player of web/ takes them.

#include "core/grid_data.hpp"
#include "core/json.hpp"
#include "core/names.hpp"
#include "core/wanted_stack.hpp"
#include "render/folded_stack.hpp"
#include "render/graph_layout.hpp"
#include "render/json.hpp"
#include "render/wording.hpp"
#include "rules/cell_moves.hpp"
#include "rules/comparison.hpp"
#include "rules/move_rule.hpp"
#include "rules/named_target.hpp"
#include "verify/folds.hpp"
#include "verify/swaps.hpp"

namespace fewest {
namespace {

/// Past these a puzzle could not be played by hand.
constexpr std::size_t most_played_lines = 50;
constexpr std::size_t most_played_panels = 1300;
constexpr std::size_t most_played_moves = 5000;

bool is_playable(const Grid& grid) {
  return std::max(grid.rows(), grid.columns()) <= most_played_lines;
}

/// Numbers the values of every target's board as one list, in which the source's come first.
class SceneValues {
 public:
  explicit SceneValues(const Cells& source) {
    for (Symbol symbol = 0; symbol < source.values.size(); ++symbol)
      values_.add(written(source, symbol));
  }

  Json cells(const Board& board, const DenseCells& symbols) {
    return json_list(numbers_below(board.rows), [&](std::size_t row) {
      return json_list(
          std::span(symbols).subspan(row * board.columns, board.columns), [&](Symbol symbol) {
            return symbol == Board::wild ? Json(-1) : Json(values_.add(board.alphabet[symbol]));
          });
    });
  }

  /// What a flip makes of each value, as far as the last that this board has.
  std::vector<Symbol> opposites_on(const Board& board) {
    std::vector<Symbol> opposites;
    for (Symbol symbol = 0; symbol < board.flipped.size(); ++symbol) {
      const Symbol own = values_.add(board.alphabet[symbol]);
      while (opposites.size() <= own) opposites.push_back(static_cast<Symbol>(opposites.size()));
      opposites[own] = values_.add(board.alphabet[board.flipped[symbol]]);
    }
    return opposites;
  }

  void add_texts(Json& scene) const {
    std::vector<std::string> texts;
    Symbol blank = 0;
    for (Symbol symbol = 0; symbol < values_.size(); ++symbol) {
      texts.push_back(values_[symbol].text);
      if (values_[symbol].value == "0") blank = symbol;
    }
    scene["blank"] = blank;
    scene["texts"] = texts;
  }

 private:
  Alphabet values_;
};

/// Closes a scene with the fields that every kind has.
template <class Move>
std::string with_answer(const Answer<Move>& answer, const ShowOptions& options, Json scene) {
  if (options.puzzle_only) {
    scene.update({{"puzzleOnly", true},
                  {"headline", challenge_of(answer)},
                  {"par", answer.minimum() ? Json(answer.count().value_or(0)) : Json()},
                  {"impossible", false},
                  {"marks", Json::array()},
                  {"notes", Json::array()}});
    return json_text(std::move(scene));
  }
  const auto* fault = std::get_if<Impossible>(&answer.outcome);
  const auto* optimal = std::get_if<Optimal<Move>>(&answer.outcome);
  scene["headline"] = fault ? "Impossible" : answer.count() ? count_of(answer) : "No plan yet";
  scene["reason"] = fault ? fault->reason : optimal ? "" : headline(answer);
  scene["proof"] = optimal ? optimal->proof : "";
  scene["impossible"] = fault != nullptr;
  scene["par"] = optimal ? Json(*answer.count()) : Json();
  constexpr std::array kinds{"cell", "row", "column", "vertical", "horizontal"};
  scene["marks"] = json_list(answer.marks(), [&](const Mark& mark) {
    return Json{
        {"kind", kinds[static_cast<int>(mark.kind)]}, {"row", mark.row}, {"column", mark.column}};
  });
  scene["notes"] = answer.notes;
  return json_text(std::move(scene));
}

Json scene_target(const SwapPuzzle& puzzle, const Target& target, SceneValues& values) {
  const NamedTarget* named = definition_of(target);
  const Grid* grid = target.grid();
  const Board board = board_of(puzzle.source, target, flip_towards(puzzle, target));
  const bool by_label = grid && puzzle.rules.match_labels;
  Json json = json_object();
  json["name"] = named ? named->goal : "the target";
  json["grids"] =
      json_list(board.goals, [&](const DenseCells& goal) { return values.cells(board, goal); });
  json["opposites"] = values.opposites_on(board);
  json["labelNumbers"] =
      by_label ? number_labels(puzzle.source, *grid) : std::array<LabelNumbers, 2>();
  json["rowLabels"] = by_label ? grid->row_labels() : std::vector<std::string>();
  json["columnLabels"] = by_label ? grid->column_labels() : std::vector<std::string>();
  return json;
}

}  // namespace

std::string to_scene(const SwapPuzzle& puzzle, const SwapAnswer& answer,
                     const ShowOptions& options) {
  const SwapAnswer no_plan{Stopped<Swap>(), answer.target};
  const SwapAnswer& told = options.puzzle_only ? no_plan : answer;
  const auto layout = picture::layout_of(puzzle);
  if ((!layout && !is_playable(puzzle.source)) || told.count() > most_played_moves) return "null";
  const SwapPuzzle compared = as_compared(puzzle);
  const auto moves_towards = [&](const Target& target) {
    return allowed_moves(rules_towards(target, puzzle.rules));
  };
  const Target& reached = compared.targets.at(told.target);
  const AllowedMoves allowed = moves_towards(reached);
  std::array<std::vector<std::string>, 2> kinds;
  for (const Lines lines : allowed.lines) kinds[is_flip(lines) ? 1 : 0].emplace_back(name(lines));
  Json scene{
      {"kind", "swaps"},   {"first", shown(puzzle.source, 0)},    {"help", allowed.how_to_play()},
      {"moves", kinds[0]}, {"adjacent", allowed.neighbours_only}, {"flips", kinds[1]}};
  if (puzzle.rules.along || puzzle.rules.fixed) {
    const CellMoves moves = cell_moves_of(compared.source, puzzle.rules);
    scene["fixed"] = moves.fixed;
    if (moves.links) scene["links"] = *moves.links;
  }
  if (layout) scene["spots"] = layout->spots;
  if (puzzle.rules.swaps_cells())
    scene["places"] =
        json_list(numbers_below(puzzle.source.rows() * puzzle.source.columns()),
                  [&](std::size_t place) { return place_in_words(puzzle.source, place); });
  SceneValues values(cells_of(compared.source));
  const Board board = board_of(compared.source, reached, flip_towards(compared, reached));
  scene["cells"] = values.cells(board, board.cells);
  scene["opposites"] = values.opposites_on(board);
  std::vector<Target> targets = compared.targets;
  std::erase_if(targets, [&](const Target& target) {
    const Grid* grid = target.grid();
    return (grid && !layout && !is_playable(*grid)) || moves_towards(target).lines != allowed.lines;
  });
  scene["targets"] = json_list(
      targets, [&](const Target& target) { return scene_target(compared, target, values); });
  values.add_texts(scene);
  scene["rowLabels"] = puzzle.source.row_labels();
  scene["columnLabels"] = puzzle.source.column_labels();
  scene["plan"] = streamed_list(told.moves() ? *told.moves() : std::vector<Swap>(),
                                [&](const Swap& move, std::string& out) {
                                  append_swap(puzzle.source.with_labels({}, {}), {}, move, out);
                                });
  return with_answer(answer, options, std::move(scene));
}

std::string to_scene(const FoldPuzzle& puzzle, const FoldAnswer& answer,
                     const ShowOptions& options) {
  const FoldAnswer no_plan{Stopped<Fold>()};
  const FoldAnswer& told = options.puzzle_only ? no_plan : answer;
  const SheetData& sheet = SheetData::of(puzzle.sheet);
  if (sheet.panels() > most_played_panels ||
      std::max(sheet.bands(vertical), sheet.bands(horizontal)) > 2 * most_played_lines)
    return "null";
  const std::vector<Fold> moves = told.moves() ? *told.moves() : std::vector<Fold>();
  Json scene{
      {"kind", "folds"},
      {"first", sheet.shown(0)},
      {"layers", name(puzzle.layers)},
      {"sized", {!sheet.given_sizes[vertical].empty(), !sheet.given_sizes[horizontal].empty()}},
      {"creases", puzzle.sheet.creases()}};
  if (sheet.has_open_creases() && told.moves())
    scene["chosen"] = sheet_as_folded(sheet, stack_after(puzzle, moves)).creases();
  scene["wanted"] = json_list(wanted_stack(puzzle), [](const WantedLeaf& wanted) {
    return Json{{"leaf", wanted.leaf}, {"page", wanted.page}};
  });
  // A JavaScript number would round a place, so places go as text.
  scene["lines"] = json_list(both_axes, [&](Axis axis) {
    return json_list(numbers_below(sheet.bands(axis) + 1),
                     [&](std::size_t line) { return sheet.position(axis, line).text(); });
  });
  scene["plan"] = streamed_list(moves, [&](Fold move, std::string& out) {
    if (!move.at)
      move.at = sheet.position(axis_of(move.side), static_cast<std::size_t>(move.line.value()));
    append_fold(move, out, Place::as_text);
  });
  scene["steps"] = instructions(sheet, moves);
  scene["stack"] = json_list(options.stack && told.moves() ? folded_stack(puzzle, moves, options)
                                                           : std::vector<StackLeaf>(),
                             [](const StackLeaf& leaf) {
                               return Json{{"row", leaf.row},
                                           {"column", leaf.column},
                                           {"frontUp", leaf.front_up},
                                           {"pages", leaf.pages}};
                             });
  return with_answer(answer, options, std::move(scene));
}

}  // namespace fewest
