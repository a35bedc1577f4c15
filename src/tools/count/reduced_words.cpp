// A vexillary permutation has as many reduced words as its shape has standard tableaux (Stanley),
// and the transitions of Lascoux and Schutzenberger make any other a sum of such.
#include "tools/count/tally.hpp"

namespace fewest::count {
namespace {

using math::Permutation;
using math::Point;

/// For each place, how many smaller values come later, and how many greater ones earlier. Both are
/// sorted, greatest first. O(places + inversions), as an insertion sort.
std::array<std::vector<Point>, 2> shapes_of(Permutation values) {
  std::array shapes{std::vector<Point>(values.size()), std::vector<Point>(values.size())};
  for (std::size_t next = 1; next < values.size(); ++next)
    for (std::size_t i = next; i > 0 && values[i - 1] > values[i]; --i) {
      ++shapes[0][values[i - 1]];
      ++shapes[1][values[i]];
      std::swap(values[i - 1], values[i]);
    }
  for (std::vector<Point>& shape : shapes) std::ranges::sort(shape, std::greater());
  return shapes;
}

/// Then the two are the rows and the columns of one diagram.
bool are_conjugate(const std::vector<Point>& rows, const std::vector<Point>& columns) {
  std::size_t height = rows.size();
  for (std::size_t column = 0; column < columns.size(); ++column) {
    while (height > 0 && rows[height - 1] <= column) --height;
    if (columns[column] != height) return false;
  }
  return true;
}

/// The hook length formula.
Product tableaux_of(const std::vector<Point>& rows, const std::vector<Point>& columns,
                    std::size_t boxes) {
  std::vector<std::int64_t> hooks(2 * rows.size());
  for (std::size_t row = 0; row < rows.size(); ++row)
    for (std::size_t column = 0; column < rows[row]; ++column)
      ++hooks[(rows[row] - column) + (columns[column] - row) - 1];
  Product tableaux;
  tableaux.factorial(boxes);
  for (std::size_t hook = 2; hook < hooks.size(); ++hook) tableaux.power(hook, -hooks[hook]);
  return tableaux;
}

/// Where the lines that move on keep their order, and so do those that move back, as on a
/// chessboard, the former are walkers that never meet. Aitken's determinant counts those walks.
std::optional<Natural> walks_of(const Permutation& block, std::size_t moves, const Effort& effort) {
  std::vector<Point> starts;
  std::array<std::vector<Point>, 2> ends;
  for (Point place = 0; place < block.size(); ++place) {
    if (block[place] > place) starts.push_back(place);
    ends[block[place] > place ? 0 : 1].push_back(block[place]);
  }
  constexpr std::size_t most_walkers = 500;
  if (!std::ranges::is_sorted(ends[0]) || !std::ranges::is_sorted(ends[1]) ||
      starts.size() > most_walkers)
    return std::nullopt;
  std::array<Product, 2> fraction;
  fraction[0].factorial(moves);
  fraction[0].times(Natural::binomial_determinant(ends[0], starts, effort));
  for (std::size_t walker = 0; walker < starts.size(); ++walker) {
    fraction[1].factorial(ends[0][walker]);
    fraction[1].factorial(starts[walker], -1);
  }
  return fraction[0].value(effort) / fraction[1].value(effort);
}

}  // namespace

void ReducedWords::add(std::span<const Point> permutation, Parts& parts) {
  Permutation block;
  Point first = 0;
  Point greatest = 0;
  for (Point place = 0; place < permutation.size(); ++place) {
    block.push_back(permutation[place] - first);
    greatest = std::max(greatest, permutation[place]);
    if (greatest > place) continue;
    if (block.size() > 1) parts.add(of_block(block));
    block.clear();
    first = place + 1;
  }
}

Tally ReducedWords::of_block(const Permutation& block) {
  std::string key = key_of(block);
  if (const auto found = known_.find(key); found != known_.end()) return found->second;
  effort_.remember(key.size());
  const Effort::Level level(effort_);
  const auto [rows, columns] = shapes_of(block);
  const std::size_t moves = std::accumulate(rows.begin(), rows.end(), std::size_t{0});
  const std::optional<Natural> words = are_conjugate(rows, columns)
                                           ? tableaux_of(rows, columns, moves).value(effort_)
                                           : walks_of(block, moves, effort_);
  const Tally tally{moves, words ? *words : by_transition(block), 1};
  effort_.remember(tally.bytes());
  return known_[std::move(key)] = tally;
}

/// Undoes the last inversion, and makes one again in each way that ends at the same place.
Natural ReducedWords::by_transition(Permutation block) {
  // A fixed first place changes no count, and there is then always such a way.
  for (Point& value : block) ++value;
  block.insert(block.begin(), 0);
  std::size_t descent = block.size() - 2;
  while (block[descent] < block[descent + 1]) --descent;
  std::size_t last = block.size() - 1;
  while (block[last] > block[descent]) --last;
  std::swap(block[descent], block[last]);

  Natural words;
  std::optional<Point> nearest_below;
  for (std::size_t place = descent; place-- > 0;) {
    if (block[place] > block[descent] || block[place] < nearest_below) continue;
    nearest_below = block[place];
    std::swap(block[place], block[descent]);
    Parts parts;
    add(block, parts);
    words = words + std::move(parts).total(effort_).ways;
    std::swap(block[place], block[descent]);
  }
  return words;
}

}  // namespace fewest::count
