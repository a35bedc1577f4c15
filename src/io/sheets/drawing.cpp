#include "io/sheets/drawing.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <fewest/error.hpp>

#include "core/limits.hpp"
#include "core/sheet_builders.hpp"
#include "io/sheets/frame.hpp"

namespace fewest::pattern {
namespace {

constexpr auto no_border = "the border is missing or not closed, so the sheet is not a rectangle";

/// A segment that runs along one axis.
struct Piece {
  const Segment* segment;
  double across;
  double low;
  double high;
};

bool either_is_open(const Piece& a, const Piece& b) {
  return a.segment->stroke == Stroke::unassigned || b.segment->stroke == Stroke::unassigned;
}

class SheetFinder {
 public:
  explicit SheetFinder(const Drawing& drawing) : frame_(drawing), tolerance_(frame_.tolerance()) {
    for (const bool borders : {true, false})
      for (const Segment& segment : drawing.segments)
        if (segment.stroke != Stroke::flat && (segment.stroke == Stroke::border) == borders)
          add(segment);
  }

  Sheet read(bool sizes_are_settled) {
    for (const Axis axis : both_axes) find_outline(axis);
    for (const Axis axis : both_axes) find_lines(axis);
    limits::require_shape(lines_[horizontal].size(), lines_[vertical].size(), limits::dense_cells);
    std::array<std::vector<Length>, 2> sizes;
    for (const Axis axis : both_axes) {
      std::vector<double> gaps;
      for (std::size_t k = 1; k < lines_[axis].size(); ++k)
        gaps.push_back(lines_[axis][k] - lines_[axis][k - 1]);
      // A gap has the noise of both its ends.
      sizes[axis] = snapped_sizes(gaps, 2 * tolerance_);
    }
    const Sheet sheet = creased_sheet();
    if (!sizes_are_settled)
      for (const Axis axis : both_axes) ask_if_nearly_equal(sizes[axis], axis);
    return sheet.with_widths(sizes[vertical]).with_heights(sizes[horizontal]);
  }

 private:
  [[nodiscard]] Sheet creased_sheet() const {
    const BitMatrix vertical_valleys = creases_of(vertical, Stroke::valley);
    Sheet sheet =
        sheet_from_bits(vertical_valleys.transposed(), creases_of(horizontal, Stroke::valley));
    if (!has_open_creases_) return sheet;
    const std::array open{creases_of(vertical, Stroke::unassigned),
                          creases_of(horizontal, Stroke::unassigned)};
    const SheetData& known = SheetData::of(sheet);
    return with_letters(known, [&](Crease crease) {
      return open[crease.axis].get(crease.line - 1, crease.along) ? '?' : known.letter(crease);
    });
  }

  /// Sizes just outside the tolerance may be coarse rounding, which can change the answer.
  void ask_if_nearly_equal(std::vector<Length> sizes, Axis axis) const {
    std::ranges::sort(sizes);
    // Sizes as short as 99.5 show their last place, and rounding parts them by only one of those.
    std::size_t places = 0;
    for (const Length size : sizes)
      if (const std::string text = size.text(); text.find('.') != std::string::npos)
        places = std::max(places, text.size() - text.find('.') - 1);
    const double last_place = std::pow(0.1, places);
    const double rounding =
        std::min(20 * tolerance_, last_place >= tolerance_ ? 1.5 * last_place : HUGE_VAL);
    const auto is_near = [&](Length a, Length b) {
      return (b - a).approximate() < std::min(rounding, a.approximate() / 50);
    };
    const auto close = std::ranges::adjacent_find(
        sizes, [&](Length a, Length b) { return a != b && is_near(a, b); });
    if (close == sizes.end()) return;
    // The allowance must span all the sizes that rounding may have made of one.
    const Length last =
        std::ranges::partition_point(sizes, [&](Length size) { return is_near(*close, size); })[-1];
    throw InputError(
        fmt::format("the {} {} and {} may differ only by rounding",
                    axis == vertical ? "widths" : "heights", close->text(), last.text()),
        {}, {},
        {{"they are equal", {"allowance=" + (last - *close).text()}},
         {"they differ", {"allowance=0"}}});
  }

  [[noreturn]] void refuse(const Segment& segment, std::string_view noun,
                           std::string_view fault) const {
    throw InputError(fmt::format("the {} from {} to {} {}", noun, frame_.name(segment.from),
                                 frame_.name(segment.to), fault),
                     segment.place);
  }

  void add(const Segment& segment) {
    const auto from = frame_.upright(segment.from);
    const auto to = frame_.upright(segment.to);
    const std::array runs_along{std::abs(from[0] - to[0]) <= tolerance_,
                                std::abs(from[1] - to[1]) <= tolerance_};
    if (runs_along[vertical] && runs_along[horizontal]) return;
    if (segment.stroke == Stroke::cut)
      refuse(segment, "line", "is a cut, and only uncut paper can be folded");
    if (!runs_along[vertical] && !runs_along[horizontal]) {
      if (segment.stroke == Stroke::border)
        refuse(segment, "border", "is slanted, so the sheet is not a rectangle");
      refuse(segment, "crease",
             "is diagonal, and only creases parallel to the sheet's edges can be folded");
    }
    const Axis axis = runs_along[vertical] ? vertical : horizontal;
    const auto [low, high] = std::minmax(from[other(axis)], to[other(axis)]);
    pieces_[axis].push_back({&segment, (from[axis] + to[axis]) / 2, low, high});
  }

  void find_outline(Axis axis) {
    std::vector<double> borders;
    for (const Piece& piece : pieces_[axis])
      if (piece.segment->stroke == Stroke::border) borders.push_back(piece.across);
    borders = distinct_values(borders, tolerance_);
    if (borders.size() < 2) {
      // A side may be marked as a crease from end to end.
      for (const Piece& piece : pieces_[axis]) borders.push_back(piece.across);
      borders = distinct_values(borders, tolerance_);
      for (const Piece& piece : pieces_[other(axis)])
        if (piece.segment->stroke == Stroke::border && !borders.empty() &&
            (piece.low < borders.front() - tolerance_ || piece.high > borders.back() + tolerance_))
          borders.clear();
    }
    if (borders.size() < 2) throw InputError(no_border);
    lines_[axis] = {borders.front(), borders.back()};
  }

  /// Keeps the pieces that are creases. Whatever lies on the outline is border.
  void find_lines(Axis axis) {
    const double first = lines_[axis].front();
    const double last = lines_[axis].back();
    std::array<std::vector<Piece>, 2> edges;
    std::vector<Piece> creases;
    std::vector<double> places{first, last};
    for (const Piece& piece : pieces_[axis]) {
      const Segment& segment = *piece.segment;
      if (piece.across < first - tolerance_ || piece.across > last + tolerance_ ||
          piece.low < lines_[other(axis)].front() - tolerance_ ||
          piece.high > lines_[other(axis)].back() + tolerance_)
        refuse(segment, "line", "reaches outside the border, so the sheet is not a rectangle");
      if (piece.across <= first + tolerance_ || piece.across >= last - tolerance_) {
        edges[piece.across <= first + tolerance_ ? 0 : 1].push_back(piece);
        continue;
      }
      if (segment.stroke == Stroke::border)
        refuse(segment, "border",
               "lies inside the outline: the paper has a hole, a notch or a cut, and is not one "
               "rectangle");
      if (segment.stroke == Stroke::unassigned)
        has_open_creases_ = true;
      else if (segment.partial)
        refuse(segment, "crease",
               "is meant for less than 180 degrees, by its fold angle or its opacity, and only "
               "flat folds are counted");
      creases.push_back(piece);
      places.push_back(piece.across);
    }
    for (std::vector<Piece>& edge : edges)
      require_full_length(edge, axis, "border", ", so the sheet is not a rectangle");
    lines_[axis] = distinct_values(places, tolerance_);
    pieces_[axis] = std::move(creases);
  }

  /// Sorts the pieces of one line, which must together run from edge to edge with no M over a V.
  void require_full_length(std::vector<Piece>& line, Axis axis, std::string_view noun,
                           std::string_view advice) const {
    if (line.empty()) throw InputError(no_border);
    std::ranges::stable_sort(line, {}, &Piece::low);
    const auto stops_short = [&](const Piece& piece, double end) {
      refuse(
          *piece.segment, noun,
          fmt::format("stops short at {}{}", frame_.name_upright(axis, piece.across, end), advice));
    };
    if (line[0].low > lines_[other(axis)].front() + tolerance_) stops_short(line[0], line[0].low);
    const Piece* furthest = line.data();
    for (const Piece& piece : line) {
      if (piece.low > furthest->high + tolerance_) stops_short(*furthest, furthest->high);
      if (noun == "crease" && piece.low < furthest->high - tolerance_ &&
          piece.segment->stroke != furthest->segment->stroke)
        refuse(*piece.segment, noun,
               fmt::format("lies over {}, and one is {}", furthest->segment->place,
                           either_is_open(piece, *furthest) ? "unassigned and the other not"
                                                            : "a mountain and the other a valley"));
      if (piece.high > furthest->high) furthest = &piece;
    }
    if (furthest->high < lines_[other(axis)].back() - tolerance_)
      stops_short(*furthest, furthest->high);
  }

  /// A row for each inner line, set where it has that stroke.
  [[nodiscard]] BitMatrix creases_of(Axis axis, Stroke stroke) const {
    const std::vector<double>& crossings = lines_[other(axis)];
    std::vector<std::vector<Piece>> by_line(lines_[axis].size());
    for (const Piece& piece : pieces_[axis])
      by_line[nearest_index(lines_[axis], piece.across)].push_back(piece);
    BitMatrix found(by_line.size() - 2, crossings.size() - 1);
    for (std::size_t k = 1; k + 1 < by_line.size(); ++k) {
      require_full_length(by_line[k], axis, "crease", ": a crease must run from edge to edge");
      const Piece* furthest = by_line[k].data();
      for (const Piece& piece : by_line[k]) {
        if (piece.segment->stroke != furthest->segment->stroke &&
            std::abs(crossings[nearest_index(crossings, piece.low)] - piece.low) > 2 * tolerance_)
          refuse(*piece.segment, "crease",
                 fmt::format("changes between {} at {}, where no crease crosses it",
                             either_is_open(piece, *furthest) ? "assigned and unassigned"
                                                              : "mountain and valley",
                             frame_.name_upright(axis, piece.across, piece.low)));
        if (piece.high > furthest->high) furthest = &piece;
      }
      auto piece = by_line[k].begin();
      for (std::size_t band = 0; band + 1 < crossings.size(); ++band) {
        while (piece + 1 != by_line[k].end() &&
               piece->high < (crossings[band] + crossings[band + 1]) / 2)
          ++piece;
        found.put(k - 1, band, piece->segment->stroke == stroke);
      }
    }
    return found;
  }

  Frame frame_;
  double tolerance_;
  std::array<std::vector<Piece>, 2> pieces_;
  /// The outline and then, between its two edges, the creases.
  std::array<std::vector<double>, 2> lines_;
  bool has_open_creases_ = false;
};

}  // namespace

Sheet sheet_from_drawing(const Drawing& drawing, const std::optional<std::string>& allowance) {
  Sheet sheet = SheetFinder(drawing).read(allowance || drawing.is_unrounded);
  if (sheet.rows() == 1 && sheet.columns() == 1 && !drawing.left_out.empty())
    throw InputError("no crease is left to fold (" + drawing.left_out + ")");
  if (drawing.unit) sheet = sheet.with_unit(*drawing.unit);
  return allowance ? sheet.with_sizes({.allowance = allowance}) : sheet;
}

}  // namespace fewest::pattern
