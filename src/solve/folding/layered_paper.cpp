#include "solve/folding/layered_paper.hpp"

namespace fewest {
namespace {

constexpr BandSet bit(std::size_t index) { return BandSet{1} << index; }

template <class Visit>
void for_each_member(BandSet set, Visit visit) {
  for (; set != 0; set &= set - 1) visit(static_cast<std::size_t>(std::countr_zero(set)));
}

/// The lines between a band of the set and a band outside it.
BandSet boundary(BandSet bands) { return (bands ^ (bands << 1)) & ~BandSet{1}; }

/// Calls `emit` with each union of `chosen` and some of the closed sets `closures`, each once.
template <class Emit>
bool for_each_union(std::span<const std::pair<BandSet, BandSet>> closures, BandSet chosen,
                    BandSet refused, Emit& emit) {
  if (closures.empty()) return chosen == 0 || emit(chosen);
  const auto [piece, closure] = closures.front();
  if ((chosen & piece) != 0) return for_each_union(closures.subspan(1), chosen, refused, emit);
  return ((closure & refused) != 0 ||
          for_each_union(closures.subspan(1), chosen | closure, refused, emit)) &&
         for_each_union(closures.subspan(1), chosen, refused | piece, emit);
}

}  // namespace

Pattern::Pattern(const SheetData& sheet, std::array<Span, 2> window)
    : bands{window[0].size(), window[1].size()} {
  for (const Axis axis : both_axes) {
    valleys[axis].resize(bands[axis]);
    open[axis].resize(bands[axis]);
    for (std::size_t band = 0; band < bands[axis]; ++band) {
      sizes[axis].push_back(sheet.size(axis, window[axis].low + band));
      for (std::size_t along = 0; band > 0 && along < bands[other(axis)]; ++along) {
        const Crease crease{axis, window[axis].low + band, window[other(axis)].low + along};
        if (sheet.is_valley(crease)) valleys[axis][band] |= bit(along);
        if (sheet.is_open(crease)) open[axis][band] |= bit(along);
      }
    }
  }
}

LayeredPaper::LayeredPaper(const Pattern& pattern) {
  for (std::size_t row = 0; row < pattern.bands[horizontal]; ++row)
    for (std::size_t column = 0; column < pattern.bands[vertical]; ++column)
      pile.push_back({static_cast<std::uint8_t>(column), static_cast<std::uint8_t>(row)});
}

LayeredPaper LayeredPaper::after(const LayerMove& move) const {
  LayeredPaper next = *this;
  const auto moves = [&](const auto& panel) { return (move.moving & bit(panel[move.axis])) != 0; };
  next.folded[move.axis] |= move.hinges;
  auto out = next.pile.begin();
  if (!move.up) out = std::copy_if(pile.rbegin(), pile.rend(), out, moves);
  out = std::remove_copy_if(pile.begin(), pile.end(), out, moves);
  if (move.up) std::copy_if(pile.rbegin(), pile.rend(), out, moves);
  if ((move.moving & 1) != 0) std::ranges::reverse(next.pile);
  return next;
}

PaperView::PaperView(const Pattern& pattern, const LayeredPaper& paper)
    : pattern_(pattern), paper_(paper) {
  std::array<std::array<BandSet, most_searched_bands>, 2> overlaps{};
  for (const Axis axis : both_axes) {
    AxisView& view = axes_[axis];
    const std::size_t bands = pattern.bands[axis];
    view.lines.resize(bands + 1);
    view.above.resize(bands);
    view.below.resize(bands);
    bool reversed = false;
    for (std::size_t band = 0; band < bands; ++band) {
      reversed = reversed != ((paper.folded[axis] & bit(band)) != 0);
      view.reversed |= reversed ? bit(band) : 0;
      view.lines[band + 1] = reversed ? view.lines[band] - pattern.sizes[axis][band]
                                      : view.lines[band] + pattern.sizes[axis][band];
      const auto [low, high] = std::minmax(view.lines[band], view.lines[band + 1]);
      for (std::size_t earlier = 0; earlier <= band; ++earlier) {
        if (std::max(view.lines[earlier], view.lines[earlier + 1]) <= low ||
            std::min(view.lines[earlier], view.lines[earlier + 1]) >= high)
          continue;
        overlaps[axis][band] |= bit(earlier);
        overlaps[axis][earlier] |= bit(band);
      }
    }
    for (std::size_t byte = 0; 8 * byte < bands; ++byte)
      key_ += static_cast<char>(paper.folded[axis] >> (8 * byte));
  }

  const std::size_t columns = pattern.bands[vertical];
  std::vector<std::uint16_t> heights(paper.pile.size());
  for (std::size_t height = 0; height < heights.size(); ++height)
    heights[paper.pile[height][horizontal] * columns + paper.pile[height][vertical]] =
        static_cast<std::uint16_t>(height);
  std::size_t pairs = 0;
  for (std::size_t row = 0; row < pattern.bands[horizontal]; ++row)
    for (std::size_t column = 0; column < columns; ++column)
      for_each_member(overlaps[horizontal][row] & low_bits(row + 1), [&](std::size_t other_row) {
        for_each_member(overlaps[vertical][column] & low_bits(other_row == row ? column : columns),
                        [&](std::size_t other_column) {
                          std::array<std::size_t, 2> lower{column, row};
                          std::array<std::size_t, 2> upper{other_column, other_row};
                          const bool is_above = heights[row * columns + column] >
                                                heights[other_row * columns + other_column];
                          if (is_above) std::swap(lower, upper);
                          for (const Axis axis : both_axes) {
                            axes_[axis].above[lower[axis]] |= bit(upper[axis]);
                            axes_[axis].below[upper[axis]] |= bit(lower[axis]);
                          }
                          if (pairs++ % 8 == 0) key_ += '\0';
                          key_.back() = static_cast<char>(key_.back() * 2 + (is_above ? 1 : 0));
                        });
      });
}

bool PaperView::list_moves(std::vector<LayerMove>& moves, std::size_t most) const {
  for (const Axis axis : both_axes) {
    const AxisView& view = axes_[axis];
    const BandSet every_crossing = low_bits(pattern_.bands[other(axis)]);
    BandSet unfolded = low_bits(pattern_.bands[axis]) & ~paper_.folded[axis] & ~BandSet{1};
    BandSet want_up = 0;
    BandSet want_down = 0;
    for_each_member(unfolded, [&](std::size_t line) {
      const BandSet face_down =
          axes_[other(axis)].reversed ^ ((view.reversed & bit(line)) != 0 ? every_crossing : 0);
      const BandSet up = pattern_.valleys[axis][line] ^ face_down;
      want_up |= (up | pattern_.open[axis][line]) == every_crossing ? bit(line) : 0;
      want_down |= (up & ~pattern_.open[axis][line]) == 0 ? bit(line) : 0;
    });
    while (unfolded != 0) {
      const Length place = view.lines[std::countr_zero(unfolded)];
      BandSet hinges = 0;
      for_each_member(
          unfolded, [&](std::size_t line) { hinges |= view.lines[line] == place ? bit(line) : 0; });
      unfolded &= ~hinges;
      if (!list_moves_at(axis, hinges, want_up, want_down, moves, most)) return false;
    }
  }
  return true;
}

/// Cut at the hinges, the paper falls into pieces. A piece can move if it lies on one side and all
/// its hinges want the fold, and it takes along every piece that is in its way.
bool PaperView::list_moves_at(Axis axis, BandSet hinges, BandSet want_up, BandSet want_down,
                              std::vector<LayerMove>& moves, std::size_t most) const {
  const AxisView& view = axes_[axis];
  const std::size_t bands = pattern_.bands[axis];
  const Length place = view.lines[std::countr_zero(hinges)];
  std::array<BandSet, 2> reaching{};
  for (std::size_t band = 0; band < bands; ++band) {
    reaching[0] |= std::min(view.lines[band], view.lines[band + 1]) < place ? bit(band) : 0;
    reaching[1] |= std::max(view.lines[band], view.lines[band + 1]) > place ? bit(band) : 0;
  }
  std::vector<std::pair<BandSet, BandSet>> closures;
  for (const bool up : {true, false})
    for (const BandSet far_side : reaching) {
      const BandSet wanting = hinges & (up ? want_up : want_down);
      closures.clear();
      BandSet free = 0;
      std::size_t start = 0;
      for_each_member(wanting == 0 ? 0 : hinges | bit(bands), [&](std::size_t end) {
        const BandSet piece = low_bits(end) & ~low_bits(std::exchange(start, end));
        if ((piece & far_side) != 0 || (boundary(piece) & hinges & ~wanting) != 0) return;
        BandSet closure = piece;
        for_each_member(
            piece, [&](std::size_t band) { closure |= up ? view.above[band] : view.below[band]; });
        closures.emplace_back(piece, closure);
        free |= piece;
      });
      for (const auto& via : closures)
        for (auto& [piece, closure] : closures)
          closure |= (closure & via.first) != 0 ? via.second : 0;
      // Moving all of one side is the same as moving all of the other, so only one is listed.
      auto emit = [&](BandSet moving) {
        if ((moving & 1) == 0 || (~moving & low_bits(bands) & ~far_side) != 0 ||
            (reaching[0] & reaching[1]) != 0)
          moves.push_back({axis, moving, boundary(moving) & hinges, up});
        return moves.size() <= most;
      };
      if (!for_each_union(closures, 0, ~free, emit)) return false;
    }
  return true;
}

}  // namespace fewest
