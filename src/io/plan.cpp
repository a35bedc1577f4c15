// What a contestant claims: JSON, or a count or -1 and then perhaps that many moves. A line or a
// panel that the puzzle does not have is left for the replay to find.
#include "core/grid_data.hpp"
#include "core/names.hpp"
#include "io/json_puzzle.hpp"
#include "io/source.hpp"

namespace fewest {
namespace {

constexpr std::string_view no_plan =
    R"(there is no plan here: expected a list of moves, or an answer with "moves")";

/// As in testlib, any white space parts the words.
struct PlanWords : LineCursor {
  bool at_end() { return trimmed(line.text).empty() && !next(); }

  /// `parse` gives nothing for a word that is not `what`.
  template <class Parse>
  auto take(std::string_view what, Parse parse) {
    if (at_end()) line.fail("the text ends where {} should be", what);
    const std::string_view word = line.word();
    const auto value = line.blame([&] { return std::optional(parse(word)); });
    if (!value) line.fail("expected {}, but found {}", what, in_quotes(word));
    return *value;
  }
  std::size_t number(std::string_view what) { return take(what, parse_count); }
  std::size_t choice(std::span<const std::string_view> names, std::string_view what) {
    return take(what, [&](std::string_view word) {
      const std::size_t index = index_in(names, lower_case(word));
      return index < names.size() ? std::optional(index) : std::nullopt;
    });
  }
};

std::size_t cell_number(const Grid& grid, std::array<std::size_t, 2> at) {
  return at[0] < grid.rows() && at[1] < grid.columns() ? at[0] * grid.columns() + at[1] : SIZE_MAX;
}

Swap move_in(PlanWords& words, const SwapPuzzle& puzzle) {
  // In the order of `Lines`.
  static constexpr std::array<std::string_view, 6> kinds{"1", "2", "3", "4", "5", "6"};
  const auto lines = Lines(words.choice(kinds, "a kind of move, from 1 to 6"));
  // Counting from 1, line 0 wraps round to one that no grid has, and back again in the message.
  const auto index = [&] { return words.number("a row or column") - shown(puzzle.source, 0); };
  const auto place = [&] {
    return lines == Lines::cells ? cell_number(puzzle.source, {index(), index()}) : index();
  };
  const std::size_t i = place();
  return {lines, i, is_flip(lines) ? i : place()};
}

Fold move_in(PlanWords& words, const FoldPuzzle& puzzle) {
  Fold fold{Side(words.choice(side_names, "left, right, top or bottom")),
            Direction(words.choice(direction_names, "up or down")),
            {},
            words.take("a distance", Length::parse)};
  const auto band = [&](std::string_view what, std::size_t bands) {
    return std::min(words.number(what) - SheetData::of(puzzle.sheet).shown(0), bands);
  };
  if (puzzle.layers == Layers::some)
    for (std::size_t left = words.number("a count of panels"); left > 0; --left)
      fold.panels.push_back({band("a panel's row", puzzle.sheet.rows()),
                             band("a panel's column", puzzle.sheet.columns())});
  return fold;
}

Swap move_in(const Node& move, const SwapPuzzle& puzzle) {
  if (const Node* flip = move.find("flip"); flip && !move.find("swap"))
    return {flip->choice(at_most(2, lines_names)) == 0 ? Lines::row_flip : Lines::column_flip,
            move["i"].index(), move["i"].index()};
  const auto lines = Lines(move["swap"].choice(at_most(4, lines_names)));
  if (lines != Lines::cells) return {lines, move["i"].index(), move["j"].index()};
  return {lines, cell_number(puzzle.source, move["a"].index_pair()),
          cell_number(puzzle.source, move["b"].index_pair())};
}

Fold move_in(const Node& move, const FoldPuzzle& /*puzzle*/) {
  Fold fold{Side(move["side"].choice(side_names)),
            Direction(move["direction"].choice(direction_names))};
  if (move["fold"].choice(axis_names) != axis_of(fold.side))
    move.fail(
        "a vertical fold moves the left or right side, and a horizontal one the top or bottom");
  if (const Node* line = move.find("line")) fold.line = line->integer();
  if (const Node* at = move.find("at"))
    fold.at = at->blame([&] { return Length::parse(at->text); });
  if (!fold.line && !fold.at) move.fail(R"(a fold needs "line" or "at")");
  for (const Node& panel : move.list_at("panels"))
    fold.panels.push_back({panel.index_pair()[0], panel.index_pair()[1]});
  if (move.find("panels") && fold.panels.empty()) move.fail("a fold must move at least one panel");
  return fold;
}

template <class Kind>
Claim<typename Kind::Move> json_claim(const Node& root, const Kind& puzzle) {
  if (const Node* format = root.find("format"); format && format->index() != 1)
    format->fail("this answer is in a later format than 1, which this version reads");
  const Node* list = root.is_list() ? &root : root.find("moves");
  const Node* count = root.find("count");
  if (!list && root.find("status") && root["status"].text == name(Status::impossible)) return {};
  if (!list && !count) refuse("{}", no_plan);
  if (!list) return {count->index()};
  return {list->items.size(),
          mapped(list->list(), [&](const Node& move) { return move_in(move, puzzle); }),
          count && count->text != std::to_string(list->items.size())};
}

template <class Kind>
Claim<typename Kind::Move> any_claim(const Input& input, const Kind& puzzle, bool needs_moves) {
  return with_file_name(input, [&] {
    const std::string text = text_in(input);
    Claim<typename Kind::Move> claim;
    // JSON may start with a comment.
    if (has_any(trimmed(text).substr(0, 1), "[{/")) {
      claim = json_claim(*parse_json(text), puzzle);
    } else {
      PlanWords words{{text}};
      if (words.at_end() || Line(words.line).word() != "-1")
        claim.count = words.number("a count of moves or -1");
      else
        words.line.word();
      const std::string stated = claim.count ? counted(*claim.count, "move") : "-1";
      if (claim.count == 0U || (claim.count && !words.at_end()))
        for (auto& moves = claim.moves.emplace(); moves.size() < *claim.count;) {
          if (words.at_end())
            words.line.fail("the text ends after {} of its {}", moves.size(), stated);
          moves.push_back(move_in(words, puzzle));
        }
      if (!words.at_end())
        words.line.fail("expected nothing after {}, but found {}", stated,
                        in_quotes(words.line.word()));
    }
    if (needs_moves && !claim.moves) refuse("{}", no_plan);
    return claim;
  });
}

}  // namespace

Claim<Swap> claim_in(const Node& root, const SwapPuzzle& puzzle) {
  return json_claim(root, puzzle);
}
Claim<Fold> claim_in(const Node& root, const FoldPuzzle& puzzle) {
  return json_claim(root, puzzle);
}

Claim<Swap> read_claim(const Input& input, const SwapPuzzle& puzzle) {
  return any_claim(input, puzzle, false);
}
Claim<Fold> read_claim(const Input& input, const FoldPuzzle& puzzle) {
  return any_claim(input, puzzle, false);
}
std::vector<Swap> read_plan(const Input& input, const SwapPuzzle& puzzle) {
  return *any_claim(input, puzzle, true).moves;
}
std::vector<Fold> read_plan(const Input& input, const FoldPuzzle& puzzle) {
  return *any_claim(input, puzzle, true).moves;
}

}  // namespace fewest
