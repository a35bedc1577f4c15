// Where each line may still go, flipped or not, as lines are placed and taken back.
#pragma once

#include "rules/board.hpp"
#include "rules/comparison.hpp"
#include "solve/placement/placement.hpp"

namespace fewest {

/// What else is known of where a line can end: its axis, the line, the place, and whether flipped.
using MayGo = std::function<bool(std::size_t, std::size_t, std::size_t, bool)>;

/// Placing a line strikes out, for each line that crosses it, the places where their common cell
/// would be wrong. So once every line is placed within its domain, every cell is right.
class Domains {
 public:
  static constexpr Point open = ~Point{0};
  struct Mark {
    std::size_t changes;
    std::size_t placings;
    std::array<std::size_t, 2> looks;
  };

  /// The lines of an axis that cannot move are placed from the start.
  Domains(const SwapTask& task, const Board& board, const MayGo& may_go);

  /// Those with lines to place. With symmetric moves the rows stand for the columns.
  [[nodiscard]] const std::vector<std::size_t>& axes() const { return moving_; }
  [[nodiscard]] std::size_t lines(std::size_t axis) const { return placement_[axis].to.size(); }
  [[nodiscard]] std::size_t signs(std::size_t axis) const { return task_.flips(axis) ? 2 : 1; }
  /// A line that is not placed yet goes to `open`.
  [[nodiscard]] const Placement& placement() const { return placement_; }
  [[nodiscard]] std::span<const Word> free_places(std::size_t axis) const { return free_[axis]; }
  /// Places that other lines have taken are among them.
  [[nodiscard]] std::span<const Word> places(std::size_t axis, std::size_t line,
                                             std::size_t sign) const {
    return allowed_[axis].row(line * signs(axis) + sign);
  }
  [[nodiscard]] bool allows(std::size_t axis, std::size_t line, std::size_t place,
                            std::size_t sign) const {
    return sign < signs(axis) && allowed_[axis].get(line * signs(axis) + sign, place);
  }
  [[nodiscard]] bool allows(std::size_t axis, std::size_t line, std::size_t place) const {
    return allows(axis, line, place, 0) || allows(axis, line, place, 1);
  }
  /// Free places, those that fit both ways counted twice.
  [[nodiscard]] std::size_t choices(std::size_t axis, std::size_t line) const;

  /// Calls `visit(place, sign)` for each of those.
  template <class Visit>
  void for_each_choice(std::size_t axis, std::size_t line, Visit visit) const {
    for (std::size_t sign = 0; sign < signs(axis); ++sign)
      for (std::size_t w = 0; w < free_[axis].size(); ++w)
        for (Word rest = places(axis, line, sign)[w] & free_[axis][w]; rest != 0; rest &= rest - 1)
          visit(w * word_bits + static_cast<std::size_t>(std::countr_zero(rest)), sign);
  }

  /// Choices with the same look ask the same of the lines that cross: they are equal lines of the
  /// target, once any flip is undone. Not for symmetric moves, or a single axis.
  [[nodiscard]] Point look(std::size_t axis, std::size_t place, std::size_t sign) const {
    return looks_[axis][place * signs(axis) + sign];
  }
  [[nodiscard]] bool has_look(std::size_t axis, std::size_t line) const {
    return has_look_[axis][line];
  }
  /// Whether some line of each axis has yet to get its look. If not, and moves are not symmetric,
  /// any choices that are left go together.
  [[nodiscard]] bool needs_looks() const {
    return moving_.size() == 2 && with_looks_[0].size() < lines(0) &&
           with_looks_[1].size() < lines(1);
  }
  /// Keeps only the line's choices that look like this one, and narrows the lines that cross it.
  void give_look(std::size_t axis, std::size_t line, std::size_t place, std::size_t sign);

  void place(std::size_t axis, std::size_t line, std::size_t place, std::size_t sign);
  void strike(std::size_t axis, std::size_t line, std::size_t place, std::size_t sign);
  /// From now on, equal lines of the source keep their order, as do those that fill equal lines of
  /// the target. Every shortest plan of adjacent swaps does that.
  void keep_twins_in_order();

  [[nodiscard]] Mark mark() const {
    return {changes_.size(), placings_.size(), {with_looks_[0].size(), with_looks_[1].size()}};
  }
  void undo_to(Mark mark);

 private:
  [[nodiscard]] Symbol cell(const DenseCells& cells, std::size_t axis, std::size_t line,
                            std::size_t across) const {
    return cells[axis == 0 ? line * board_.columns + across : across * board_.columns + line];
  }
  void allow_by_contents(std::size_t axis, const MayGo& may_go);
  void number_looks(std::size_t axis);
  void narrow_across(std::size_t axis, std::size_t line, std::size_t place, std::size_t sign,
                     std::size_t crossing);
  [[nodiscard]] std::vector<Point> twins_in(std::size_t grid, std::size_t axis) const;
  void uncross_twins(std::size_t axis, std::size_t line, std::size_t place);
  void keep(Word& word, Word mask);

  const SwapTask& task_;
  const Board& board_;
  std::array<LabelNumbers, 2> labels_;
  std::vector<std::size_t> moving_;
  Placement placement_;
  std::array<BitMatrix, 2> allowed_;
  std::array<std::vector<Word>, 2> free_;
  /// For each axis, of the source and of the target; empty until twins are kept in order.
  std::array<std::array<std::vector<Point>, 2>, 2> twins_;
  std::array<std::vector<Point>, 2> looks_;
  std::array<std::vector<bool>, 2> has_look_;
  /// In the order that they got them.
  std::array<std::vector<std::size_t>, 2> with_looks_;
  /// Nothing that is done before the search is ever taken back.
  bool is_recording_ = false;
  std::vector<std::pair<Word*, Word>> changes_;
  std::vector<std::pair<std::size_t, std::size_t>> placings_;
  /// For `narrow_across`: a set of places for each symbol of one goal line, after the wild ones.
  std::vector<Word> accepting_;
  std::vector<Point> set_of_symbol_;
};

}  // namespace fewest
