// Slow and plain answers for folds, from moving real layers. Nothing here comes from the library.
#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <set>
#include <string>
#include <vector>

namespace oracle {

struct Map {
  std::vector<std::string> creases;
  std::vector<int> widths;
  std::vector<int> heights;
};

class Paper {
 public:
  /// Axis 0 is a vertical line; `part` has a bit for each panel, row by row.
  struct Fold {
    int axis;
    int at;
    bool low_side;
    bool up;
    std::uint64_t part;
  };

  explicit Paper(const Map& map) {
    const int columns = static_cast<int>(map.widths.size());
    for (int r = 0, y = 0; r < static_cast<int>(map.heights.size()); y += map.heights[r++])
      for (int c = 0, x = 0; c < columns; x += map.widths[c++]) {
        const int panel = r * columns + c;
        panels_.push_back({{x, y}, {x + map.widths[c], y + map.heights[r]}, 0});
        if (c > 0) creases_.push_back({panel - 1, panel, 0, map.creases[2 * r][c - 1], false});
        if (r > 0)
          creases_.push_back({panel - columns, panel, 1, map.creases[2 * r - 1][c], false});
      }
  }

  [[nodiscard]] bool is_done() const { return std::ranges::all_of(creases_, &Crease::folded); }
  [[nodiscard]] int height_of(int panel) const { return panels_[panel].height; }

  /// The panels that lie wholly on one side of a line.
  [[nodiscard]] std::uint64_t side(int axis, int at, bool low) const {
    std::uint64_t part = 0;
    for (std::size_t p = 0; p < panels_.size(); ++p) {
      const auto [from, to] = std::minmax(panels_[p].from[axis], panels_[p].to[axis]);
      if (low ? to <= at : from >= at) part |= std::uint64_t{1} << p;
    }
    return part;
  }

  [[nodiscard]] bool crosses_no_panel(int axis, int at) const {
    return static_cast<std::size_t>(std::popcount(side(axis, at, true) | side(axis, at, false))) ==
           panels_.size();
  }

  /// The rules for some layers, one after another. After false the paper is spoiled.
  bool fold(const Fold& fold) {
    const auto moves = [&](std::size_t panel) { return ((fold.part >> panel) & 1) != 0; };
    if ((fold.part & ~side(fold.axis, fold.at, fold.low_side)) != 0) return false;
    bool hinged = false;
    for (Crease& crease : creases_) {
      if (moves(crease.before) == moves(crease.after)) continue;
      const Panel& panel = panels_[crease.before];
      if (crease.folded || crease.axis != fold.axis || panel.to[fold.axis] != fold.at ||
          (crease.letter != '?' && ((crease.letter == 'u') == panel.faces_up()) != fold.up))
        return false;
      hinged = crease.folded = true;
    }
    int extent = 0;
    for (std::size_t p = 0; p < panels_.size(); ++p) {
      extent = std::max(extent, std::abs(panels_[p].height));
      for (std::size_t q = 0; q < panels_.size() && moves(p); ++q)
        if (!moves(q) && overlap(p, q) && (panels_[q].height > panels_[p].height) == fold.up)
          return false;
    }
    for (std::size_t p = 0; p < panels_.size(); ++p) {
      if (!moves(p)) continue;
      Panel& panel = panels_[p];
      panel.from[fold.axis] = 2 * fold.at - panel.from[fold.axis];
      panel.to[fold.axis] = 2 * fold.at - panel.to[fold.axis];
      panel.height = (fold.up ? 1 : -1) * (2 * extent + 1) - panel.height;
    }
    return hinged;
  }

  [[nodiscard]] std::vector<Paper> successors(bool some_layers) const {
    std::set<std::array<int, 2>> lines;
    for (const Crease& crease : creases_)
      if (!crease.folded) lines.insert({crease.axis, panels_[crease.before].to[crease.axis]});
    std::vector<Paper> next;
    for (const auto [axis, at] : lines)
      for (const bool low : {true, false}) {
        const std::uint64_t whole =
            some_layers || crosses_no_panel(axis, at) ? side(axis, at, low) : 0;
        for (std::uint64_t part = whole; part != 0; part = some_layers ? (part - 1) & whole : 0)
          for (const bool up : {true, false})
            if (Paper paper = *this; paper.fold({axis, at, low, up, part})) next.push_back(paper);
      }
    return next;
  }

  /// Tries every numbering from both ends. `leaves` and `pages` have 0 for a free panel.
  [[nodiscard]] bool has_stack(const std::vector<int>& leaves,
                               const std::vector<int>& pages) const {
    const std::size_t count = panels_.size();
    std::vector<bool> used(count);
    const auto go_on = [&](const auto& again, int leaf, bool from_above) -> bool {
      for (std::size_t p = 0; p < count; ++p) {
        bool fits =
            !used[p] && (leaves[p] == 0 || leaves[p] == leaf) &&
            (pages[p] == 0 || pages[p] == 2 * leaf - (panels_[p].faces_up() == from_above ? 1 : 0));
        for (std::size_t q = 0; q < count && fits; ++q)
          fits = used[q] || q == p || !overlap(p, q) ||
                 (panels_[p].height > panels_[q].height) == from_above;
        if (!fits) continue;
        used[p] = true;
        if (again(again, leaf + 1, from_above)) return true;
        used[p] = false;
      }
      return leaf > static_cast<int>(count);
    };
    return go_on(go_on, 1, true) || go_on(go_on, 1, false);
  }

  /// The same for two states that differ only by moving or turning the whole stack.
  [[nodiscard]] std::vector<bool> key(bool with_layers) const {
    std::vector<bool> bits;
    bits.reserve(creases_.size());
    for (const Crease& crease : creases_) bits.push_back(crease.folded);
    for (std::size_t p = 0; p < panels_.size() && with_layers; ++p)
      for (std::size_t q = 0; q < p; ++q)
        if (overlap(p, q))
          bits.push_back((panels_[p].height > panels_[q].height) == panels_[0].faces_up());
    return bits;
  }

 private:
  struct Panel {
    std::array<int, 2> from;
    std::array<int, 2> to;
    int height;
    [[nodiscard]] bool faces_up() const { return (from[0] < to[0]) == (from[1] < to[1]); }
  };
  struct Crease {
    int before;
    int after;
    int axis;
    char letter;
    bool folded;
  };

  [[nodiscard]] bool overlap(std::size_t p, std::size_t q) const {
    const auto on = [&](int axis) {
      const auto [p_from, p_to] = std::minmax(panels_[p].from[axis], panels_[p].to[axis]);
      const auto [q_from, q_to] = std::minmax(panels_[q].from[axis], panels_[q].to[axis]);
      return p_from < q_to && q_from < p_to;
    };
    return on(0) && on(1);
  }

  std::vector<Panel> panels_;
  std::vector<Crease> creases_;
};

/// Breadth first over every fold; -1 if no finished stack `is_wanted`.
template <class IsWanted>
int fewest_folds_from(const Paper& start, bool some_layers, bool with_layers, IsWanted is_wanted) {
  std::vector<Paper> level{start};
  std::set<std::vector<bool>> seen;
  for (int folds = 0; !level.empty(); ++folds) {
    std::vector<Paper> next;
    for (const Paper& paper : level) {
      if (paper.is_done() && is_wanted(paper)) return folds;
      for (const Paper& after : paper.successors(some_layers))
        if (seen.insert(after.key(with_layers)).second) next.push_back(after);
    }
    level = next;
  }
  return -1;
}

inline int fewest_folds_from(const Paper& start, bool some_layers) {
  return fewest_folds_from(start, some_layers, some_layers, [](const Paper&) { return true; });
}

inline int fewest_folds(const Map& map, bool some_layers = false) {
  return fewest_folds_from(Paper(map), some_layers);
}

/// For a longer strip: every all-layers fold of every window, by comparing where creases land.
inline int fewest_strip_folds(const std::string& creases, const std::vector<int>& widths) {
  const std::size_t n = widths.size();
  std::vector<int> x{0};
  for (const int width : widths) x.push_back(x.back() + width);
  constexpr int never = 1 << 20;
  std::vector best(n + 1, std::vector(n + 1, 0));
  for (std::size_t size = 2; size <= n; ++size)
    for (std::size_t low = 0, high = size; high <= n; ++low, ++high) {
      best[low][high] = never;
      for (std::size_t k = low + 1; k < high; ++k) {
        const int arm = std::min(x[k] - x[low], x[high] - x[k]);
        bool fits = true;
        for (std::size_t i = 1; fits && std::min(x[k] - x[k - i], x[k + i] - x[k]) < arm; ++i)
          fits = x[k] - x[k - i] == x[k + i] - x[k] && creases[k - i - 1] != creases[k + i - 1];
        if (fits)
          best[low][high] =
              std::min(best[low][high], 1 + (arm == x[k] - x[low] ? best[k][high] : best[low][k]));
      }
    }
  return best[0][n] < never ? best[0][n] : -1;
}

}  // namespace oracle
