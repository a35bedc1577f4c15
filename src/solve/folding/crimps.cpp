#include "solve/folding/fold_task.hpp"

namespace fewest {
namespace {

/// Flat paper between two unfolded creases, with whatever has been folded into it.
struct Run {
  std::size_t first_line;
  Length size;
};

/// Both end runs are longer than their neighbours, so a shortest run lies between two creases, and
/// those are alike, or it would have been crimped.
Impossible stuck(const SheetData& sheet, Axis axis, std::size_t along,
                 const std::vector<Run>& runs) {
  std::size_t pinched = 1;
  for (std::size_t i = 2; i + 1 < runs.size(); ++i)
    if (runs[i].size < runs[pinched].size) pinched = i;
  const Crease first{axis, runs[pinched].first_line, along};
  const Crease second{axis, runs[pinched + 1].first_line, along};
  return {fmt::format("Even folding some layers at a time, {} and {} fold the same way only {} "
                      "apart, and the paper beyond each is too long to fit inside the other. No "
                      "end fold or crimp shortens it further.",
                      sheet.name(first), sheet.name(second), runs[pinched].size.text()),
          {mark_of(first), mark_of(second)}};
}

}  // namespace

std::variant<std::vector<Span>, Impossible> fold_by_crimps(const SheetData& sheet, Axis axis,
                                                           std::size_t along) {
  const std::size_t n = sheet.bands(axis);
  const auto is_valley = [&](const Run& run) {
    return sheet.is_valley({axis, run.first_line, along});
  };
  std::vector<Span> folds;
  std::vector<Run> runs;
  for (std::size_t band = 0; band < n; ++band) {
    runs.push_back({band, sheet.size(axis, band)});
    while (runs.size() >= 3) {
      const auto [before, middle, after] =
          std::array{runs.end()[-3], runs.end()[-2], runs.end()[-1]};
      if (middle.size > before.size || middle.size > after.size ||
          is_valley(middle) == is_valley(after))
        break;
      folds.insert(folds.end(), {{0, middle.first_line}, {after.first_line, n}});
      runs.resize(runs.size() - 2);
      runs.back().size = before.size - middle.size + after.size;
    }
    if (runs.size() == 2 && runs[0].size <= runs[1].size) {
      folds.push_back({0, runs[1].first_line});
      runs.erase(runs.begin());
    }
  }
  for (; runs.size() > 1 && runs.back().size <= runs.end()[-2].size; runs.pop_back())
    folds.push_back({runs.back().first_line, n});
  if (runs.size() > 1) return stuck(sheet, axis, along, runs);
  return folds;
}

}  // namespace fewest
