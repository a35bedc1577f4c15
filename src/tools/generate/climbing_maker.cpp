// One maker for every mix of rules. It walks away from the target by allowed moves, each of which
// can be undone by one, so a move changes the minimum by one at most. It makes only as many as the
// par still lacks, and goes on from the highest proposal so far.

#include "algo/permutation.hpp"
#include "rules/board.hpp"
#include "rules/move_rule.hpp"
#include "rules/named_target.hpp"
#include "tools/generate/maker.hpp"

namespace fewest {
namespace {

class ClimbingMaker final : public GridMaker {
 public:
  ClimbingMaker(const Target& wanted, const SwapRules& given, const Request& request)
      : GridMaker(wanted, given, request), allowed_(allowed_moves(rules)) {
    choose_values();
    for (const Lines lines : allowed_.lines) {
      Kind kind = kind_of(lines);
      const bool has_moves =
          is_flip(lines) || allowed_.neighbours_only ? kind.choices() > 0 : kind.free.size() > 1;
      if (has_moves) kinds_.push_back(std::move(kind));
    }
  }

  /// No order of n things takes more than n - 1 swaps, or more than one a pair between neighbours.
  [[nodiscard]] Range range() const override {
    std::uint64_t most = 0;
    for (const Kind& kind : kinds_) {
      const std::uint64_t n = kind.free.size();
      most += is_flip(kind.lines) ? n : (allowed_.neighbours_only ? n * (n - 1) / 2 : n - 1);
    }
    return {0, static_cast<std::size_t>(std::min<std::uint64_t>(most, SIZE_MAX / 2)), most == 0};
  }

  void propose(std::size_t moves, Random& random) override {
    // Reaching a par is all but always quicker from a new start than from a long stall.
    constexpr std::size_t longest_stall = 100;
    constexpr std::size_t longest_walk = std::size_t{1} << 22;
    if (height_ == 0 || height_ >= moves || stall_ > longest_stall) {
      foothold_ = start(random);
      height_ = stall_ = 0;
      stride_ = moves;
    }
    walk_ = foothold_;
    stride_ = std::min({stride_, moves - height_, longest_walk});
    for (std::size_t made = 0; made < stride_ && !kinds_.empty(); ++made) step(random);
    write_cells();
  }

  void learn(std::size_t /*wanted*/, std::size_t found) override {
    stall_ = found > height_ ? 0 : stall_ + 1;
    stride_ = found > height_ ? 2 * stride_ : std::max<std::size_t>(1, stride_ / 2);
    if (found < height_) return;
    foothold_ = walk_;
    height_ = found;
  }

 private:
  /// Numbers of rows, columns or cells.
  using Things = std::vector<math::Point>;

  /// One kind of move, and the places that it may touch.
  struct Kind {
    Lines lines;
    Things free = {};
    std::vector<std::array<std::uint32_t, 2>> neighbours = {};

    [[nodiscard]] std::size_t choices() const {
      return is_flip(lines) ? free.size() : neighbours.size();
    }
  };

  /// A filled-in target, and what the moves have done to it.
  struct Walk {
    DenseCells filled;
    /// The row, column or cell that is now at each place.
    std::array<Things, 3> order;
    /// By the line's own number.
    std::array<std::vector<bool>, 2> flipped;
    /// Where only neighbours move: for each thing, one that stands for all that are equal to it.
    std::array<Things, 3> leader = {};
  };

  static std::size_t axis_moved(Lines lines) {
    if (lines == Lines::cells) return 2;
    return lines == Lines::columns || lines == Lines::column_flip ? 1 : 0;
  }

  [[nodiscard]] std::size_t thing_at(std::size_t cell, std::size_t axis) const {
    return std::array{cell / columns, cell % columns, cell}[axis];
  }

  /// A target of one value gets a second, for its wild cells and for flips to make.
  void choose_values() {
    if (alphabet.size() == 0) alphabet.add({"0", "0"});
    if (alphabet.size() == 1 &&
        (std::ranges::count(solved, Board::wild) > 0 || rules.allows_flips())) {
      const Flip flip = flip_between(Grid::from_cells({{alphabet[0].text}}), Chessboard{});
      alphabet.add(flip.exchanged ? (*flip.exchanged)[1] : Written{"0", "0"});
    }
    fillings_ = alphabet.size();
    if (!rules.allows_flips()) return;
    for (Symbol symbol = 0; symbol < fillings_; ++symbol)
      opposite_.push_back(fillings_ == 2 ? 1 - symbol : alphabet.add(Flip().of(alphabet[symbol])));
  }

  [[nodiscard]] Kind kind_of(Lines lines) const {
    const std::size_t axis = axis_moved(lines);
    std::vector<bool> held(std::array{rows, columns, rows * columns}[axis]);
    for (std::size_t cell = 0; cell < pinned.size(); ++cell)
      if (pinned[cell]) {
        held[thing_at(cell, axis)] = true;
        if (lines == Lines::both) held[cell % columns] = true;
      }
    Kind kind{lines};
    kind.free.reserve(held.size());
    const std::size_t width = lines == Lines::cells ? columns : held.size();
    for (std::size_t place = 0; place < held.size(); ++place) {
      if (held[place]) continue;
      kind.free.push_back(static_cast<math::Point>(place));
      for (const std::size_t next :
           {(place + 1) % width == 0 ? held.size() : place + 1, place + width})
        if (allowed_.neighbours_only && next < held.size() && !held[next])
          kind.neighbours.push_back(
              {static_cast<std::uint32_t>(place), static_cast<std::uint32_t>(next)});
    }
    return kind;
  }

  [[nodiscard]] Walk start(Random& random) const {
    Walk walk{solved,
              {math::identity(rows), math::identity(columns),
               math::identity(allowed_.has(Lines::cells) ? solved.size() : 0)},
              {std::vector<bool>(rows), std::vector<bool>(columns)}};
    const NamedTarget* named = definition_of(target);
    if (named && named->takes_any_two_symbols && random.coin())
      for (Symbol& cell : walk.filled) cell ^= 1;
    for (std::size_t cell = 0; cell < solved.size(); ++cell) {
      if (solved[cell] != Board::wild) continue;
      // An undirected graph stays one.
      const std::size_t mirrored = symmetric ? cell % columns * columns + cell / columns : cell;
      walk.filled[cell] = walk.filled[mirrored] != Board::wild
                              ? walk.filled[mirrored]
                              : static_cast<Symbol>(random.below(fillings_));
    }
    for (const Kind& kind : kinds_)
      if (allowed_.neighbours_only && !is_flip(kind.lines))
        walk.leader[axis_moved(kind.lines)] = leaders(walk, axis_moved(kind.lines), random);
    return walk;
  }

  [[nodiscard]] Things leaders(const Walk& walk, std::size_t axis, Random& random) const {
    std::vector<std::uint64_t> contents(walk.order[axis].size());
    for (std::size_t cell = 0; cell < solved.size(); ++cell) {
      std::uint64_t& hash = contents[thing_at(cell, axis)];
      hash = mix(hash, walk.filled[cell]);
    }
    Things things = walk.order[axis];
    random.shuffle(things);
    Things leader(things.size());
    std::unordered_map<std::uint64_t, math::Point> first;
    for (const math::Point thing : things)
      leader[thing] = first.try_emplace(contents[thing], thing).first->second;
    return leader;
  }

  [[nodiscard]] Swap any_move(Random& random) const {
    std::size_t places = 0;
    for (const Kind& kind : kinds_) places += kind.free.size();
    auto kind = kinds_.begin();
    std::size_t first = random.below(places);
    for (; first >= kind->free.size(); ++kind) first -= kind->free.size();
    if (is_flip(kind->lines)) return {kind->lines, kind->free[first], kind->free[first]};
    if (allowed_.neighbours_only) {
      const auto [i, j] = kind->neighbours[random.below(kind->neighbours.size())];
      return {kind->lines, i, j};
    }
    const std::size_t second = first + 1 + random.below(kind->free.size() - 1);
    return {kind->lines, kind->free[first], kind->free[second % kind->free.size()]};
  }

  enum class Heading : std::uint8_t { away, back, nowhere };

  /// A guess at what the move does to the way back. Neighbours drift past each other in the order
  /// of their leaders, since a plain random walk takes the square of the distance to get anywhere.
  [[nodiscard]] Heading heading_of(const Swap& move) const {
    const auto away_if = [](bool is_away) { return is_away ? Heading::away : Heading::back; };
    const std::size_t axis = axis_moved(move.lines);
    const std::size_t first = walk_.order[axis][move.i];
    const std::size_t second = walk_.order[axis][move.j];
    if (is_flip(move.lines)) return away_if(!walk_.flipped[axis][first]);
    if (!allowed_.neighbours_only) return away_if(first == move.i || second == move.j);
    const std::size_t a = walk_.leader[axis][first];
    const std::size_t b = walk_.leader[axis][second];
    if (a == b) return Heading::nowhere;
    const bool side_by_side = move.lines == Lines::cells && move.j - move.i < columns;
    return away_if(side_by_side ? a % columns < b % columns : a < b);
  }

  /// Any move may come, so that no puzzle is ruled out.
  [[nodiscard]] Swap likely_move(Random& random) const {
    constexpr int most_draws = 32;
    constexpr int most_back = 4;
    for (int draws = 1, back = 0;; ++draws) {
      const Swap move = any_move(random);
      const Heading heading = heading_of(move);
      back += heading == Heading::back ? 1 : 0;
      if (heading == Heading::away || back == most_back || draws == most_draws) return move;
    }
  }

  void step(Random& random) {
    const Swap move = likely_move(random);
    const std::size_t axis = axis_moved(move.lines);
    Things& order = walk_.order[axis];
    if (is_flip(move.lines)) walk_.flipped[axis][order[move.i]].flip();
    std::swap(order[move.i], order[move.j]);
  }

  void write_cells() {
    cells.resize(solved.size());
    for (std::size_t place = 0; place < cells.size(); ++place) {
      const std::size_t row = walk_.order[0][place / columns];
      const std::size_t column = walk_.order[symmetric ? 0 : 1][place % columns];
      const Symbol cell =
          walk_.filled[walk_.order[2].empty() ? row * columns + column : walk_.order[2][place]];
      cells[place] = walk_.flipped[0][row] != walk_.flipped[1][column] ? opposite_[cell] : cell;
    }
  }

  AllowedMoves allowed_;
  std::vector<Kind> kinds_;
  /// Wild cells take the first so many symbols.
  std::size_t fillings_ = 0;
  std::vector<Symbol> opposite_;

  Walk walk_;
  Walk foothold_;
  /// The foothold's minimum, the moves to make from it, and the proposals since it last rose.
  std::size_t height_ = 0;
  std::size_t stride_ = 0;
  std::size_t stall_ = 0;
};

}  // namespace

std::unique_ptr<Maker<SwapPuzzle>> climbing_maker(const Target& target, const SwapRules& rules,
                                                  const Request& request) {
  return std::make_unique<ClimbingMaker>(target, rules, request);
}

}  // namespace fewest
