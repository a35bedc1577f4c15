#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace fewest {

/// Which lines may move or flip. `flips` allows flips of any line, and no swap.
enum class Only : std::uint8_t { any, rows, columns, flips };

/// Two places, which are numbered from 0, row after row.
using Edge = std::array<std::size_t, 2>;

/// Which moves a swap puzzle allows. With no rule on, a move exchanges two rows or two columns.
struct SwapRules {
  /// Each move exchanges rows i and j and also columns i and j.
  bool symmetric = false;
  /// Every line must also end under the target's label.
  bool match_labels = false;
  /// Only neighbours are exchanged.
  bool adjacent = false;
  /// A move exchanges two cells. It excludes `symmetric`, `match_labels`, `flips` and `only`.
  bool cells = false;
  /// A move may also flip a row or column. Where source and target together hold two values it
  /// exchanges them; otherwise it negates numbers. This and `only` exclude `symmetric`.
  bool flips = false;
  Only only = Only::any;
  /// This symbol in a target matches any cell.
  std::optional<std::string> wild = {};
  /// Cells swap only along these edges. It implies `cells`, and excludes `adjacent`.
  std::optional<std::vector<Edge>> along = {};
  /// Where cells swap, those that hold this symbol never move.
  std::optional<std::string> fixed = {};

  [[nodiscard]] bool swaps_cells() const { return cells || along; }
  [[nodiscard]] bool allows_flips() const { return flips || only == Only::flips; }
};

struct RuleDescription {
  /// As in JSON and Python. A flag has `-` for `_`.
  std::string name;
  std::string summary;
  /// The value that it takes, as help shows it; empty for a rule that is only on or off.
  std::string takes = {};
  /// Where it is not given, the files that are read decide.
  bool follows_files = false;
};

std::vector<RuleDescription> swap_rules();
/// Throws InputError for a name that `swap_rules` does not list, or a value that the rule does not
/// take. A rule that is only on or off takes an empty one.
void set_rule(SwapRules& rules, std::string_view name, std::string_view value);

}  // namespace fewest
