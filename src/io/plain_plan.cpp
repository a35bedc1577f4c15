#include "io/plain_plan.hpp"

#include <fmt/core.h>

#include "core/grid_data.hpp"
#include "core/names.hpp"
#include "io/lines.hpp"

namespace fewest {
namespace {

class PlanWords {
 public:
  explicit PlanWords(std::string_view text) : lines_(text) {}

  bool at_end() {
    if (!rest_.empty()) return false;
    const auto next = lines_.next();
    if (next) line_ = *next;
    rest_ = next ? trimmed(next->text) : "";
    return !next;
  }

  std::string_view take(std::string_view what) {
    if (at_end()) line_.fail(fmt::format("the text ends where {} should be", what));
    return take_word(rest_);
  }

  std::size_t take_number(std::string_view what) { return as_number(take(what), what); }

  [[nodiscard]] std::size_t as_number(std::string_view word, std::string_view what) const {
    if (const auto number = parse_count(word)) return *number;
    fail_at(word, what);
  }

  /// The index of the next word in `names`.
  std::size_t take_choice(std::span<const std::string_view> names, std::string_view what) {
    const std::string_view word = take(what);
    const auto found = std::ranges::find(names, lower_case(word));
    if (found == names.end()) fail_at(word, what);
    return static_cast<std::size_t>(found - names.begin());
  }

  [[noreturn]] void fail_at(std::string_view word, std::string_view what) const {
    line_.fail(fmt::format("expected {}, but found {}", what, in_quotes(word)));
  }
  [[nodiscard]] const Line& line() const { return line_; }

 private:
  LineCursor lines_;
  Line line_{{}, 1};
  std::string_view rest_;
};

template <class Move, class TakeMove>
Claim<Move> plain_claim(std::string_view text, TakeMove take_move) {
  constexpr std::string_view start = "a count of moves or -1";
  PlanWords words(text);
  Claim<Move> claim;
  if (const std::string_view first = words.take(start); first != "-1")
    claim.count = words.as_number(first, start);
  if (claim.count == 0U || (claim.count && !words.at_end()))
    for (claim.moves.emplace(); claim.moves->size() < *claim.count;) {
      if (words.at_end())
        words.line().fail(fmt::format("the text ends after {} of its {}", claim.moves->size(),
                                      counted(*claim.count, "move")));
      claim.moves->push_back(take_move(words));
    }
  if (!words.at_end())
    words.fail_at(words.take(""),
                  "nothing after " + (claim.count ? counted(*claim.count, "move") : "-1"));
  return claim;
}

}  // namespace

Claim<Swap> read_plain_claim(std::string_view text, const SwapPuzzle& puzzle) {
  // In the order of `Lines`.
  static constexpr std::array<std::string_view, 6> kinds{"1", "2", "3", "4", "5", "6"};
  const Grid& grid = puzzle.source;
  return plain_claim<Swap>(text, [&](PlanWords& words) -> Swap {
    const auto lines = static_cast<Lines>(words.take_choice(kinds, "a kind of move, from 1 to 6"));
    // Counting from 1, line 0 wraps round to one that no grid has, and back again in the message.
    const auto index = [&] { return words.take_number("a row or column") - shown(grid, 0); };
    const auto place = [&] {
      const std::size_t first = index();
      if (lines != Lines::cells) return first;
      return cell_number(grid, first, index());
    };
    const std::size_t i = place();
    return {lines, i, is_flip(lines) ? i : place()};
  });
}

Claim<Fold> read_plain_claim(std::string_view text, const FoldPuzzle& puzzle) {
  const std::size_t first = SheetData::of(puzzle.sheet).shown(0);
  return plain_claim<Fold>(text, [&](PlanWords& words) {
    Fold fold{static_cast<Side>(words.take_choice(side_names, "left, right, top or bottom")),
              static_cast<Direction>(words.take_choice(direction_names, "up or down"))};
    const std::string_view distance = words.take("a distance");
    fold.at = words.line().blame([&] { return Length::parse(distance); });
    if (puzzle.layers == Layers::all) return fold;
    for (std::size_t left = words.take_number("a count of panels"); left > 0; --left) {
      const std::size_t row = words.take_number("a panel's row") - first;
      const std::size_t column = words.take_number("a panel's column") - first;
      fold.panels.push_back(
          {std::min(row, puzzle.sheet.rows()), std::min(column, puzzle.sheet.columns())});
    }
    return fold;
  });
}

}  // namespace fewest
