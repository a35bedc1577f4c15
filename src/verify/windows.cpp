#include "verify/windows.hpp"

namespace fewest::proof {
namespace {

/// An open crease could be either.
bool could_be(const SheetData& sheet, Crease a, Crease b, bool alike) {
  return sheet.is_open(a) || sheet.is_open(b) ||
         (sheet.is_valley(a) == sheet.is_valley(b)) == alike;
}

Window window_in(Numbers& numbers, const SheetData& sheet) {
  Window window{};
  for (std::size_t i = 0; i < window.size(); ++i)
    window[i] = numbers.index(sheet.bands(i < 2 ? vertical : horizontal) + 1);
  require(window[0] < window[1] && window[2] < window[3], "a window is empty");
  return window;
}

Count by_potential(const SheetData& sheet, const Proof& proof, Work& work) {
  std::map<Window, Count> listed;
  for (Numbers numbers(proof, "windows"); !numbers.empty();) {
    const Window window = window_in(numbers, sheet);
    listed[window] = numbers.take(sheet.bands(vertical) + sheet.bands(horizontal));
  }
  const auto folds_for = [&](const Window& window) {
    const auto found = listed.find(window);
    return found == listed.end() ? halvings(window) : found->second;
  };
  for (const auto& [window, folds] : listed) {
    require(halvings(window) > 0 || folds == 0, "a single panel needs no fold");
    for (const Window& next : deepest_folds(sheet, window, work))
      require(folds <= folds_for(next) + 1, "one fold lowers a window's number by more than 1");
  }
  return folds_for(whole_window(sheet));
}

}  // namespace

Count halvings(const Window& window, Axis axis) {
  return static_cast<Count>(std::bit_width(span_of(window, axis).size() - 1));
}

std::optional<Obstacle> obstacle_to(const SheetData& sheet, const Window& window, Axis axis,
                                    bool is_low_end, std::size_t line, Work& work) {
  const Span span = span_of(window, axis);
  const Span along = span_of(window, other(axis));
  work.spend(1);
  std::optional<Crease> known;
  for (std::size_t band = along.low; band < along.high; ++band) {
    const Crease crease{axis, line, band};
    work.spend(1);
    if (known && !could_be(sheet, *known, crease, true)) return Obstacle{*known, crease};
    if (!sheet.is_open(crease)) known = crease;
  }
  const std::size_t flap = is_low_end ? line - span.low : span.high - line;
  for (std::size_t depth = 0; depth < flap; ++depth) {
    work.spend(2 * Count{along.size()});
    const std::size_t low = line - 1 - depth;
    const std::size_t high = line + depth;
    const Length spare = is_low_end ? sheet.size(axis, high) - sheet.size(axis, low)
                                    : sheet.size(axis, low) - sheet.size(axis, high);
    // Only the flap's last band may end short of the band below it.
    if (spare < Length() || (spare > Length() && depth + 1 < flap))
      return Obstacle{Crease{axis, line, along.low}, Crease{axis, line, along.low}};
    for (std::size_t band = along.low; band < along.high; ++band) {
      const Obstacle across{Crease{other(axis), band, low}, Crease{other(axis), band, high}};
      if (band > along.low && !could_be(sheet, across[0], across[1], false)) return across;
      const Obstacle beside{Crease{axis, low, band}, Crease{axis, high + 1, band}};
      if (depth + 1 < flap && !could_be(sheet, beside[0], beside[1], false)) return beside;
    }
  }
  return std::nullopt;
}

std::vector<Window> deepest_folds(const SheetData& sheet, const Window& window, Work& work) {
  constexpr Count steps_for_a_window = 64;
  work.spend(steps_for_a_window);
  std::vector<Window> left;
  for (const Axis axis : both_axes)
    for (const bool is_low_end : {true, false}) {
      const Span span = span_of(window, axis);
      for (std::size_t flap = span.size() / 2; flap > 0; --flap) {
        const std::size_t line = is_low_end ? span.low + flap : span.high - flap;
        if (obstacle_to(sheet, window, axis, is_low_end, line, work)) continue;
        left.emplace_back(window)[2 * std::size_t{axis} + (is_low_end ? 0 : 1)] = line;
        break;
      }
    }
  return left;
}

bool is_bad_crossing(const SheetData& sheet, std::size_t row, std::size_t column) {
  const auto creases = creases_at_crossing(row, column);
  return none_of(creases, [&](Crease crease) { return sheet.is_open(crease); }) &&
         count_if(creases, [&](Crease crease) { return sheet.is_valley(crease); }) % 2 == 0;
}

Count bound_shown(const FoldPuzzle& puzzle, const Proof& proof, Work& work) {
  const SheetData& sheet = SheetData::of(puzzle.sheet);
  if (proof.kind == "none") return 0;
  if (proof.kind == "differs") {
    require(sheet.panels() > 1, "a single panel needs no fold");
    return 1;
  }
  if (proof.kind == "crossing") {
    const std::size_t row = Numbers(proof, "row").index(sheet.bands(horizontal));
    const std::size_t column = Numbers(proof, "column").index(sheet.bands(vertical));
    require(row > 0 && column > 0 && is_bad_crossing(sheet, row, column),
            "this crossing can lie flat");
    return never;
  }
  require(puzzle.layers == Layers::all,
          "this kind of proof holds only for folds through all layers");
  if (proof.kind == "potential") return by_potential(sheet, proof, work);
  require(proof.kind == "stuck", "no proof about folds is of this kind");
  Numbers numbers(proof, "window");
  const Window window = window_in(numbers, sheet);
  require(halvings(window) > 0 && deepest_folds(sheet, window, work).empty(),
          "this window can be folded");
  return never;
}

}  // namespace fewest::proof
