// Plans and other claims, from an answer object or a list of moves. plain_plan.cpp reads the rest.
#include "io/plan.hpp"

#include "core/names.hpp"
#include "core/text.hpp"
#include "io/json_sheet.hpp"
#include "io/plain_plan.hpp"
#include "io/stream.hpp"

namespace fewest {
namespace {

constexpr const char* no_plan =
    R"(there is no plan here: expected a list of moves, or an answer with "moves")";

std::size_t cell_from_node(const Node& cell, const Grid& grid, const std::string& place) {
  if (cell.list(place).size() != 2) throw InputError("a cell is a pair, [row, column]", place);
  const std::size_t row = cell.items[0].index(place);
  const std::size_t column = cell.items[1].index(place);
  return cell_number(grid, row, column);
}

Swap swap_from_node(const Node& move, const Grid& grid, const std::string& place) {
  const auto index = [&](const std::string& field) {
    return move.field(field, place).index(place + "." + field);
  };
  if (const Node* flip = move.find("flip"); flip && !move.find("swap")) {
    const bool of_rows = flip->choice(std::span(lines_names).first(2), place + ".flip") == 0;
    return {of_rows ? Lines::row_flip : Lines::column_flip, index("i"), index("i")};
  }
  const auto lines = static_cast<Lines>(
      move.field("swap", place).choice(std::span(lines_names).first(4), place + ".swap"));
  if (lines != Lines::cells) return {lines, index("i"), index("j")};
  return {lines, cell_from_node(move.field("a", place), grid, place + ".a"),
          cell_from_node(move.field("b", place), grid, place + ".b")};
}

Fold fold_from_node(const Node& move, const std::string& place) {
  Fold fold{static_cast<Side>(move.field("side", place).choice(side_names, place + ".side")),
            static_cast<Direction>(
                move.field("direction", place).choice(direction_names, place + ".direction"))};
  if (move.field("fold", place).choice(axis_names, place + ".fold") != axis_of(fold.side))
    throw InputError(
        "a vertical fold moves the left or right side, and a horizontal one the top or bottom",
        place);
  if (const Node* line = move.find("line")) fold.line = line->integer(place + ".line");
  if (const Node* at = move.find("at")) fold.at = length_from_node(*at, place + ".at");
  if (!fold.line && !fold.at) throw InputError(R"(a fold needs "line" or "at")", place);
  if (const Node* panels = move.find("panels")) {
    const std::string list = place + ".panels";
    for (const Node& panel : panels->list(list)) {
      if (panel.list(list).size() != 2) throw InputError("a panel is a pair, [row, column]", list);
      fold.panels.push_back({panel.items[0].index(list), panel.items[1].index(list)});
    }
    if (fold.panels.empty()) throw InputError("a fold must move at least one panel", list);
  }
  return fold;
}

template <class Move, class MoveFromNode>
Claim<Move> json_claim(const Node& root, MoveFromNode move_from_node) {
  const Node* format = root.find("format");
  if (format && format->index("format") != 1)
    throw InputError("this answer is in a later format than 1, which this version reads", "format");
  const Node* list = root.kind == Node::Kind::list ? &root : root.find("moves");
  if (!list) {
    const Node* status = root.find("status");
    if (status && status->text == name(Status::impossible)) return {};
    if (const Node* count = root.find("count")) return {count->index("count")};
    throw InputError(no_plan);
  }
  std::vector<Move> moves;
  for (const Node& move : list->list("moves"))
    moves.push_back(move_from_node(move, item_place("moves", moves.size())));
  const std::size_t count = moves.size();
  const Node* stated = root.find("count");
  return {count, std::move(moves), stated && stated->text != std::to_string(count)};
}

/// JSON may start with a comment.
bool starts_as_json(std::string_view text) {
  return trimmed(text).substr(0, 1).find_first_of("[{/") == 0;
}

template <class Parse>
auto claim_from(const Input& input, Parse parse) {
  return with_file_name(input, [&] { return parse(as_text(Source(input).bytes())); });
}

template <class Move>
std::vector<Move> moves_of(Claim<Move> claim, const Input& input) {
  return with_file_name(input, [&] {
    if (!claim.moves) throw InputError(no_plan);
    return std::move(*claim.moves);
  });
}

}  // namespace

Claim<Swap> claim_in(const Node& root, const SwapPuzzle& puzzle) {
  return json_claim<Swap>(root, [&](const Node& move, const std::string& place) {
    return swap_from_node(move, puzzle.source, place);
  });
}
Claim<Fold> claim_in(const Node& root, const FoldPuzzle& /*puzzle*/) {
  return json_claim<Fold>(root, fold_from_node);
}

Claim<Swap> claim_in(std::string_view text, const SwapPuzzle& puzzle) {
  return starts_as_json(text) ? claim_in(parse_json(text), puzzle) : read_plain_claim(text, puzzle);
}
Claim<Fold> claim_in(std::string_view text, const FoldPuzzle& puzzle) {
  return starts_as_json(text) ? claim_in(parse_json(text), puzzle) : read_plain_claim(text, puzzle);
}

Claim<Swap> read_claim(const Input& input, const SwapPuzzle& puzzle) {
  return claim_from(input, [&](std::string_view text) { return claim_in(text, puzzle); });
}
Claim<Fold> read_claim(const Input& input, const FoldPuzzle& puzzle) {
  return claim_from(input, [&](std::string_view text) { return claim_in(text, puzzle); });
}

std::vector<Swap> read_plan(const Input& input, const SwapPuzzle& puzzle) {
  return moves_of(read_claim(input, puzzle), input);
}
std::vector<Fold> read_plan(const Input& input, const FoldPuzzle& puzzle) {
  return moves_of(read_claim(input, puzzle), input);
}

}  // namespace fewest
