#include "solve/folding/strip.hpp"

namespace fewest {

// A crease is not its own opposite, so at most two lines with long arms can lie close together.
// That bounds the sum of all arms by O(n log n), and plain comparison outward is fast enough.
Arms arms_of(const Strip& strip) {
  const auto n = static_cast<std::uint32_t>(strip.sizes.size());
  Arms arms{std::vector<std::uint32_t>(n), std::vector<std::uint32_t>(n)};
  for (std::uint32_t line = 1; line < n; ++line) {
    const std::uint32_t room = std::min(line, n - line);
    std::uint32_t arm = 1;
    while (arm < room && strip.valley[line - arm] != strip.valley[line + arm] &&
           strip.sizes[line - arm] == strip.sizes[line + arm - 1])
      ++arm;
    // The outermost segment of a flap may be shorter than the one that it lands on.
    const Length before = strip.sizes[line - arm];
    const Length after = strip.sizes[line + arm - 1];
    arms.before[line] = before <= after ? arm : arm - 1;
    arms.after[n - line] = after <= before ? arm : arm - 1;
  }
  return arms;
}

FoldDepths::FoldDepths(const std::vector<std::uint32_t>& arms)
    : unhindered_(arms.size()), earliest_(2 * std::bit_ceil(arms.size()), ~std::uint32_t{0}) {
  const std::size_t leaves = earliest_.size() / 2;
  for (std::uint32_t line = 0; line < arms.size(); ++line) {
    earliest_[leaves + line] = line - arms[line];
    unhindered_[line - arms[line]] = line;
  }
  for (std::size_t line = 1; line < arms.size(); ++line)
    unhindered_[line] = std::max(unhindered_[line], unhindered_[line - 1]);
  for (std::size_t node = leaves; node-- > 1;)
    earliest_[node] = std::min(earliest_[2 * node], earliest_[2 * node + 1]);
}

std::uint32_t FoldDepths::deepest(std::uint32_t low, std::uint32_t high) const {
  const std::uint32_t middle = (low + high) / 2;
  if (unhindered_[low] <= middle) return unhindered_[low];
  // Line `low` itself passes the test, so the climb ends inside the tree.
  const std::size_t leaves = earliest_.size() / 2;
  std::size_t node = leaves + middle;
  while (earliest_[node] > low) node = (node >> std::countr_zero(node)) - 1;
  while (node < leaves) node = 2 * node + (earliest_[2 * node + 1] <= low ? 1 : 0);
  return static_cast<std::uint32_t>(node - leaves);
}

}  // namespace fewest
