#include "solve/token_swapping/graph_swaps.hpp"

#include "algo/partition.hpp"
#include "solve/token_swapping/token_search.hpp"

namespace fewest {
namespace {

/// A connected part, with its places and its values numbered afresh.
struct Part {
  std::vector<Point> places = {};
  std::vector<math::Link> links = {};
  DenseCells cells = {};
  DenseCells goal = {};
  /// The board's symbol for each of its own.
  std::vector<Symbol> symbols = {};
  Finding<Swap> finding = {};
  std::unique_ptr<TokenSearch> search = {};
};

/// Those in which some cell is wrong.
std::vector<Part> parts_of(const Board& board, const DenseCells& goal,
                           const std::vector<math::Link>& links) {
  math::Partition joined(goal.size());
  for (const auto& [a, b] : links) joined.unite(a, b);
  std::map<Point, Part> by_root;
  for (Point place = 0; place < goal.size(); ++place)
    if (!Board::matches(board.cells[place], goal[place])) by_root[joined.find(place)];
  std::vector<Point> number(goal.size());
  for (Point place = 0; place < goal.size(); ++place)
    if (const auto found = by_root.find(joined.find(place)); found != by_root.end()) {
      number[place] = static_cast<Point>(found->second.places.size());
      found->second.places.push_back(place);
    }
  for (const auto& [a, b] : links)
    if (const auto found = by_root.find(joined.find(a)); found != by_root.end())
      found->second.links.push_back({number[a], number[b]});
  std::vector<Part> parts;
  for (auto& [root, part] : by_root) {
    std::map<Symbol, Symbol> own{{Board::wild, Board::wild}};
    const auto renamed = [&, &symbols = part.symbols](Symbol symbol) {
      const auto [entry, is_new] = own.emplace(symbol, symbols.size());
      if (is_new) symbols.push_back(symbol);
      return entry->second;
    };
    for (const Point place : part.places) {
      part.cells.push_back(renamed(board.cells[place]));
      part.goal.push_back(renamed(goal[place]));
    }
    parts.push_back(std::move(part));
  }
  return parts;
}

std::optional<Impossible> shortage_in(const Part& part, const Board& board) {
  std::vector<std::size_t> held(part.symbols.size());
  std::vector<std::size_t> wanted(held.size());
  for (const Symbol cell : part.cells) ++held[cell];
  for (std::size_t k = 0; k < part.goal.size(); ++k)
    if (const Symbol symbol = part.goal[k];
        symbol != Board::wild && ++wanted[symbol] > held[symbol])
      return Impossible{
          fmt::format("must end as {}, but the {} that it can reach or be reached from {} {}.",
                      in_quotes(board.alphabet[part.symbols[symbol]].text),
                      counted(part.places.size(), "place"),
                      part.places.size() == 1 ? "has" : "have",
                      held[symbol] == 0 ? "none" : "too few"),
          {{Mark::Kind::cell, part.places[k] / board.columns, part.places[k] % board.columns}}};
  return std::nullopt;
}

/// If each value is needed either in full or not at all, the spare cells are as good as one value,
/// which the wild places ask for.
void tame_wild_places(Part& part) {
  const auto spare = static_cast<Symbol>(part.symbols.size());
  std::vector<bool> is_needed(spare);
  for (const Symbol wanted : part.goal)
    if (wanted != Board::wild) is_needed[wanted] = true;
  const auto is_spare = [&](Symbol cell) { return !is_needed[cell]; };
  const auto wild_places = std::ranges::count(part.goal, Board::wild);
  if (wild_places == 0 || count_if(part.cells, is_spare) != wild_places) return;
  std::ranges::replace_if(part.cells, is_spare, spare);
  std::ranges::replace(part.goal, Board::wild, spare);
  part.symbols.push_back(Board::wild);
}

void start_on(Part& part, const SwapFreely& swap_freely, const Control& control) {
  tame_wild_places(part);
  const std::uint64_t n = part.places.size();
  const bool has_wild_places = std::ranges::count(part.goal, Board::wild) > 0;
  if (part.links.size() == n * (n - 1) / 2) {
    part.finding = swap_freely(part.cells, part.goal);
  } else if (auto finding = has_wild_places ? std::nullopt
                                            : swap_on_a_shape(part.links, part.cells, part.goal)) {
    part.finding = std::move(*finding);
  } else {
    limits::require_at_most(n, limits::network_vertices, "places in one connected part");
    part.search =
        std::make_unique<TokenSearch>(math::Network(part.places.size(), part.links), part.cells,
                                      part.goal, part.symbols.size(), control);
  }
}

const Finding<Swap>& finding_of(const Part& part) {
  return part.search ? part.search->finding() : part.finding;
}

Finding<Swap> joined_finding(const std::vector<Part>& parts) {
  Finding<Swap> whole{std::vector<Swap>()};
  for (const Part& part : parts) {
    const Finding<Swap>& own = finding_of(part);
    whole.bound = {whole.bound.moves + own.bound.moves,
                   parts.size() == 1 ? own.bound.kind : Bound::Kind::part_by_part};
    if (!own.moves) whole.moves.reset();
    for (std::size_t i = 0; whole.moves && i < own.moves->size(); ++i) {
      const Swap& move = (*own.moves)[i];
      whole.moves->push_back(part.places.empty()
                                 ? move
                                 : Swap{Lines::cells, part.places[move.i], part.places[move.j]});
    }
  }
  return whole;
}

void report(const std::vector<Part>& parts, const Control& control) {
  std::size_t bound = 0;
  std::optional<std::size_t> best = 0;
  for (const Part& part : parts) {
    bound += finding_of(part).bound.moves;
    const auto length = finding_of(part).length();
    best = best && length ? std::optional(*best + *length) : std::nullopt;
  }
  control.report(bound, best, [&] { return joined_finding(parts).moves; });
}

}  // namespace

Finding<Swap> swap_along(const Board& board, const DenseCells& goal, const CellMoves& allowed,
                         const SwapFreely& swap_freely, const Control& control) {
  std::vector<Part> parts;
  if (allowed.links) {
    parts = parts_of(board, goal, *allowed.links);
    for (const Part& part : parts)
      if (auto why = shortage_in(part, board)) return Finding<Swap>::none(std::move(*why));
    for (Part& part : parts) start_on(part, swap_freely, control);
  } else {
    parts.emplace_back().search = std::make_unique<TokenSearch>(
        math::Network(board.rows, board.columns), board.cells, goal, board.flipped.size(), control);
  }
  for (bool goes_on = !control.any(); goes_on && !control.stopped();) {
    report(parts, control);
    goes_on = false;
    for (const Part& part : parts) goes_on = (part.search && part.search->take_a_turn()) || goes_on;
  }
  Finding<Swap> finding = joined_finding(parts);
  if (finding.moves && !finding.is_proven() && !control.stopped() && !control.any()) {
    finding.ran_out_of_time = true;
    finding.notes.emplace_back(
        "A proof is out of reach. With a `time_limit=SECONDS`, the plan is shortened for that "
        "long.");
  }
  return finding;
}

}  // namespace fewest
