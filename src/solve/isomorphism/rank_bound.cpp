#include "solve/isomorphism/rank_bound.hpp"

#include "algo/rank.hpp"

namespace fewest {

RankBound::RankBound(const Cells* target, const SwapRules& rules, const TwinClasses& classes,
                     std::vector<Point> class_of_node)
    : rows_(target ? target->rows : 0),
      columns_(target ? target->columns : 0),
      symmetric_(rules.symmetric),
      classes_(classes),
      class_of_node_(std::move(class_of_node)) {
  constexpr std::size_t most_cells = std::size_t{4096} * 4096;
  if (std::uint64_t{rows_} * columns_ > most_cells) return;
  std::vector<Symbol> symbols(columns_);
  entries_.reserve(rows_ * columns_);
  for (std::size_t row = 0; row < rows_; ++row) {
    target->expand_row(row, symbols);
    for (const Symbol symbol : symbols) entries_.push_back(symbol % 3);
  }
  inner_.resize(classes.sizes.size());
  for (std::size_t point = 0; symmetric_ && point < rows_; ++point)
    inner_[classes.class_of[point]] =
        entries_[classes.first_members[classes.class_of[point]] * columns_ + point];
}

std::size_t RankBound::swaps_needed(const Misplacements& misplacements, std::size_t enough,
                                    const math::Stop& stop) const {
  if (entries_.empty()) return 0;
  // The line at each position is a copy of the first member of the class that it must reach.
  std::vector<Point> like(classes_.class_of.size());
  std::ranges::transform(classes_.class_of, like.begin(),
                         [&](Point own) { return classes_.first_members[own]; });
  for (const Misplacement& misplacement : misplacements.open)
    like[misplacement.position] = classes_.first_members[class_of_node_[misplacement.to]];
  const std::size_t first_column = symmetric_ ? 0 : rows_;

  math::RankModThree matrix(columns_);
  std::vector<std::uint8_t> difference(columns_);
  const auto swaps = [&] { return (matrix.rank() + rank_per_swap() - 1) / rank_per_swap(); };
  for (std::size_t row = 0; row < rows_ && swaps() < enough && (row % 256 != 255 || !stop());
       ++row) {
    const std::uint8_t* have = &entries_[like[row] * columns_];
    const std::uint8_t* want = &entries_[row * columns_];
    const std::uint8_t inner = inner_[classes_.class_of[like[row]]];
    for (std::size_t column = 0; column < columns_; ++column) {
      const Point other = like[first_column + column];
      const int entry =
          (other == like[row] && column != row ? inner : have[other - first_column]) - want[column];
      difference[column] = static_cast<std::uint8_t>(entry < 0 ? entry + 3 : entry);
    }
    matrix.add_row(difference);
  }
  return swaps();
}

}  // namespace fewest
