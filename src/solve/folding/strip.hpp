#pragma once

#include "solve/control.hpp"

namespace fewest {

// Which all-layers folds a strip allows. See docs/methods/all-layers.md.

/// Segments 0 to n-1 in a row. Line k, for 0 < k < n, lies before segment k.
struct Strip {
  std::vector<Length> sizes;
  /// By line; entry 0 means nothing.
  std::vector<std::uint8_t> valley;
};

/// Finds the deepest fold of a strip's first end. Mirror the strip for the other end.
class FoldDepths {
 public:
  /// `arms[k]` is the most segments before line k that can be laid over it.
  explicit FoldDepths(const std::vector<std::uint32_t>& arms);

  /// The last line over which the first end of the window from `low` to `high` can be folded;
  /// `low` if there is none. O(log n).
  [[nodiscard]] std::uint32_t deepest(std::uint32_t low, std::uint32_t high) const;

 private:
  /// The answer where the window's other end is not in the way.
  std::vector<std::uint32_t> unhindered_;
  /// A tree of minima over the first line from which each line can be folded.
  std::vector<std::uint32_t> earliest_;
};

struct Arms {
  std::vector<std::uint32_t> before;
  /// Indexed from the last end: entry k is for line n - k.
  std::vector<std::uint32_t> after;
};

/// O(n log n).
Arms arms_of(const Strip& strip);

struct StripFold {
  std::uint32_t line;
  bool low_end_moves;
};

struct StripPlan {
  /// If the strip cannot be finished, folds that lead to where no fold is left.
  std::vector<StripFold> folds;
  bool finishes = false;
  std::size_t lower_bound = 0;
};

/// The fewest all-layers folds. When stopped, a plan that may be longer than the bound.
StripPlan fold_strip(const Strip& strip, const Control& control);

}  // namespace fewest
