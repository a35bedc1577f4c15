// Plans, from an answer object or a list of moves.
#include <fewest/read.hpp>

#include "model/names.hpp"
#include "read/bytes/stream.hpp"
#include "read/json_puzzle.hpp"

namespace fewest {
namespace {

Swap swap_from_node(const Node& move, const std::string& place) {
  return {static_cast<Lines>(move.field("swap", place).choice(lines_names, place + ".swap")),
          move.field("i", place).index(place + ".i"), move.field("j", place).index(place + ".j")};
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

template <class Move>
std::vector<Move> read_plan(const Input& input,
                            Move (*move_from_node)(const Node&, const std::string&)) {
  return with_file_name(input, [&] {
    const Node root = parse_json(as_text(Source(input).bytes()));
    const Node* format = root.find("format");
    if (format && format->index("format") != 1)
      throw InputError("this answer is in a later format than 1, which this version reads",
                       "format");
    const Node* list = root.kind == Node::Kind::list ? &root : root.find("moves");
    if (!list)
      throw InputError(
          R"(there is no plan here: expected a list of moves, or an answer with "moves")");
    std::vector<Move> moves;
    for (const Node& move : list->list("moves"))
      moves.push_back(move_from_node(move, item_place("moves", moves.size())));
    return moves;
  });
}

}  // namespace

std::vector<Swap> read_swap_plan(const Input& input) { return read_plan(input, swap_from_node); }
std::vector<Fold> read_fold_plan(const Input& input) { return read_plan(input, fold_from_node); }

}  // namespace fewest
