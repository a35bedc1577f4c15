// The verifier: what a proof shows of a puzzle. It trusts nothing in the proof, searches for
// nothing, and counts in whole numbers. docs/methods/certificates.md has the arguments.
#pragma once

#include "core/cells.hpp"

namespace fewest::proof {

using Count = std::uint64_t;
/// The bound that says there is no way.
inline constexpr Count never = UINT64_MAX;

constexpr Count sum_of(Count a, Count b) { return a == never || b == never ? never : a + b; }

struct Rejected : std::runtime_error {
  using std::runtime_error::runtime_error;
};
struct TooCostly : std::runtime_error {
  TooCostly() : std::runtime_error("the certificate takes too long to check") {}
};

inline void require(bool holds, const char* otherwise) {
  if (!holds) throw Rejected(otherwise);
}

/// Steps are counted, so that no proof can keep the verifier for long.
class Work {
 public:
  explicit Work(Count steps) : left_(steps) {}
  void spend(Count steps) {
    if (steps > left_) throw TooCostly();
    left_ -= steps;
  }

 private:
  Count left_;
};

/// Hands out the numbers of one list of a proof, each only if it is in range.
class Numbers {
 public:
  Numbers(const Proof& proof, std::string_view name) {
    if (const auto found = proof.lists.find(name); found != proof.lists.end())
      rest_ = found->second;
  }
  [[nodiscard]] bool empty() const { return rest_.empty(); }
  Count take(Count limit) {
    require(!rest_.empty(), "a list of numbers ends too soon");
    require(rest_[0] < limit, "a number is out of range");
    const Count number = rest_[0];
    rest_ = rest_.subspan(1);
    return number;
  }
  std::size_t index(std::size_t limit) { return static_cast<std::size_t>(take(limit)); }

 private:
  std::span<const Count> rest_;
};

/// One target of a puzzle whose values are as they are compared.
struct Goal {
  const Grid& source;
  const Target& target;
  /// With symmetric moves for the prism.
  SwapRules rules;

  Goal(const SwapPuzzle& puzzle, std::size_t index);
  /// Axis 0 is the rows, and 1 the columns.
  [[nodiscard]] std::size_t lines(std::size_t axis) const {
    return axis == 0 ? source.rows() : source.columns();
  }
  [[nodiscard]] bool is_held(std::size_t axis) const {
    return rules.only == (axis == 0 ? Only::columns : Only::rows);
  }
  [[nodiscard]] bool has_wrong_size() const;
};

/// No plan is shorter than this. Each throws Rejected for a proof that does not hold.
Count bound_shown(const Goal& goal, const Proof& proof, Work& work);
Count bound_shown(const FoldPuzzle& puzzle, const Proof& proof, Work& work);

// Proofs that rest on what a chessboard or a prism looks like.

/// Whether these corners could be those of a rectangle on a chessboard.
bool is_chessboard_rectangle(const Goal& goal, std::array<std::size_t, 2> rows,
                             std::array<std::size_t, 2> columns);
Count by_rectangle(const Goal& goal, const Proof& proof);

/// The cheaper way for some cells to alternate.
struct Alternation {
  Count swaps = never;
  std::vector<std::size_t> misplaced = {};
};
/// For axis 0, the cells down that column, which row swaps move; for axis 1, those along that row.
/// Where cells are swapped, all of them.
Alternation alternation_of(const Goal& goal, std::size_t axis, std::size_t line, Work& work);
Count by_alternation(const Goal& goal, const Proof& proof, Work& work);

Count by_prism_symmetries(const Goal& goal, const Proof& proof, Work& work);

}  // namespace fewest::proof
