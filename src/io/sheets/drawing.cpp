#include "io/sheets/drawing.hpp"

#include <numbers>

#include "core/sheet_builders.hpp"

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

class SheetFinder {
 public:
  explicit SheetFinder(const Drawing& drawing) : y_is_up_(drawing.y_is_up) {
    find_turn(drawing.segments);
    for (const bool borders : {true, false})
      for (const Segment& segment : drawing.segments)
        if (segment.stroke != Stroke::flat && (segment.stroke == Stroke::border) == borders)
          add(segment);
    for (const Axis axis : both_axes) find_outline(axis);
    for (const Axis axis : both_axes) find_lines(axis);
  }

  Sheet read(bool sizes_are_settled) {
    limits::require_shape(lines_[horizontal].size(), lines_[vertical].size(), limits::dense_cells);
    const std::array letters{letters_of(vertical), letters_of(horizontal)};
    const Sheet sheet = Sheet::from_creases(
        crease_strings(lines_[horizontal].size() - 1, lines_[vertical].size() - 1,
                       [&](Crease at) { return letters[at.axis][at.line][at.along]; }));
    const auto sizes = [&](Axis axis, const char* noun) {
      std::vector<double> gaps;
      for (std::size_t k = 1; k < lines_[axis].size(); ++k)
        gaps.push_back(lines_[axis][k] - lines_[axis][k - 1]);
      // A gap has the noise of both its ends.
      std::vector<Length> snapped = snapped_sizes(gaps, 2 * tolerance_);
      if (!sizes_are_settled) ask_if_nearly_equal(snapped, tolerance_, noun);
      return snapped;
    };
    return sheet.with_widths(sizes(vertical, "widths")).with_heights(sizes(horizontal, "heights"));
  }

 private:
  /// The smallest that makes the longest border upright. With no border, the creases must tell.
  void find_turn(const std::vector<Segment>& segments) {
    const bool has_border = std::ranges::count(segments, Stroke::border, &Segment::stroke) > 0;
    const auto guides = [&](const Segment& s) {
      return has_border ? s.stroke == Stroke::border : s.stroke != Stroke::flat;
    };
    Spot longest;
    for (const Segment& s : segments) {
      if (!(std::abs(s.from) + std::abs(s.to) < 1e11))
        refuse_at(s.place, "a coordinate is not a number below 10^11");
      if (guides(s) && std::abs(s.to - s.from) > std::abs(longest)) longest = s.to - s.from;
    }
    if (std::abs(longest) < 1e-9)
      refuse("the pattern has no border, so the sheet's outline is not known");
    // One short piece gives a noisy angle, so all pieces that are nearly parallel to an edge vote.
    const auto tilt = [](double angle) { return std::remainder(angle, std::numbers::pi / 2); };
    const double rough = tilt(std::arg(longest));
    double weight = 0;
    double correction = 0;
    for (const Segment& s : segments)
      if (const double off = tilt(std::arg(s.to - s.from) - rough);
          guides(s) && std::abs(off) < 0.02) {
        weight += std::abs(s.to - s.from);
        correction += off * std::abs(s.to - s.from);
      }
    turn_ = std::polar(1.0, rough + correction / weight);
    for (const Axis axis : both_axes) {
      std::vector<double> reach;
      for (const Segment& s : segments)
        if (guides(s) || (s.stroke != Stroke::flat && std::abs(s.to - s.from) > std::abs(longest)))
          reach.insert(reach.end(), {upright(s.from)[axis], upright(s.to)[axis]});
      // Drawing programs keep about five digits.
      tolerance_ = std::max(tolerance_, 1e-4 * (std::ranges::max(reach) - std::ranges::min(reach)));
    }
  }

  /// Indexed by axis: vertical lines are told apart by the first, horizontal ones by the second.
  [[nodiscard]] std::array<double, 2> upright(Spot spot) const {
    spot *= std::conj(turn_);
    return {spot.real(), spot.imag()};
  }

  /// In the file's own coordinates: "(0, 0.5)".
  [[nodiscard]] std::string name(Spot spot) const {
    const auto tidy = [&](double value) { return std::abs(value) < tolerance_ ? 0 : value; };
    return fmt::format("({:.6g}, {:.6g})", tidy(spot.real()),
                       tidy(y_is_up_ ? -spot.imag() : spot.imag()));
  }
  [[nodiscard]] std::string name(Axis axis, const Piece& piece, double along) const {
    return name(turn_ * (axis == vertical ? Spot(piece.across, along) : Spot(along, piece.across)));
  }

  [[noreturn]] void fail(const Segment& s, std::string_view fault) const {
    refuse_at(s.place, "the {} from {} to {} {}",
              is_crease(s.stroke)          ? "crease"
              : s.stroke == Stroke::border ? "border"
                                           : "line",
              name(s.from), name(s.to), fault);
  }

  void add(const Segment& segment) {
    const auto from = upright(segment.from);
    const auto to = upright(segment.to);
    const auto runs_along = [&](Axis axis) {
      return std::abs(from[axis] - to[axis]) <= tolerance_;
    };
    if (all_of(both_axes, runs_along)) return;
    if (segment.stroke == Stroke::cut)
      fail(segment, "is a cut, and only uncut paper can be folded");
    if (none_of(both_axes, runs_along))
      fail(segment,
           segment.stroke == Stroke::border
               ? "is slanted, so the sheet is not a rectangle"
               : "is diagonal, and only creases parallel to the sheet's edges can be folded");
    const Axis axis = runs_along(vertical) ? vertical : horizontal;
    const auto [low, high] = std::minmax(from[other(axis)], to[other(axis)]);
    pieces_[axis].push_back({&segment, (from[axis] + to[axis]) / 2, low, high});
  }

  [[nodiscard]] bool is_within(double low, double high, Axis axis) const {
    return low >= lines_[axis].front() - tolerance_ && high <= lines_[axis].back() + tolerance_;
  }

  void find_outline(Axis axis) {
    const auto is_border = [](const Piece& piece) {
      return piece.segment->stroke == Stroke::border;
    };
    // A side may be marked as a crease from end to end.
    for (const bool takes_creases : {false, true}) {
      std::vector<double> places;
      for (const Piece& piece : pieces_[axis])
        if (takes_creases || is_border(piece)) places.push_back(piece.across);
      if ((places = distinct_values(places, tolerance_)).size() < 2) continue;
      lines_[axis] = {places.front(), places.back()};
      const auto overshoots = [&](auto& piece) {
        return is_border(piece) && !is_within(piece.low, piece.high, axis);
      };
      if (!takes_creases || none_of(pieces_[other(axis)], overshoots)) return;
    }
    refuse(no_border);
  }

  /// Keeps the pieces that are creases. Whatever lies on the outline is border.
  void find_lines(Axis axis) {
    std::array<std::vector<Piece>, 2> edges;
    std::vector<double> places = lines_[axis];
    for (const Piece& piece : std::exchange(pieces_[axis], {})) {
      const Segment& segment = *piece.segment;
      if (!is_within(piece.across, piece.across, axis) ||
          !is_within(piece.low, piece.high, other(axis)))
        fail(segment, "reaches outside the border, so the sheet is not a rectangle");
      if (const bool is_first = piece.across <= places[0] + tolerance_;
          is_first || piece.across >= places[1] - tolerance_) {
        edges[is_first ? 0 : 1].push_back(piece);
        continue;
      }
      if (segment.stroke == Stroke::border)
        fail(segment,
             "lies inside the outline: the paper has a hole, a notch or a cut, and is not one "
             "rectangle");
      if (segment.partial && segment.stroke != Stroke::unassigned)
        fail(segment,
             "is meant for less than 180 degrees, by its fold angle or its opacity, and only "
             "flat folds are counted");
      pieces_[axis].push_back(piece);
      places.push_back(piece.across);
    }
    for (std::vector<Piece>& edge : edges) require_full_length(edge, axis, false);
    lines_[axis] = distinct_values(places, tolerance_);
  }

  /// Sorts the pieces of one line, which must together run from edge to edge. A crease may change
  /// only where another crosses it.
  void require_full_length(std::vector<Piece>& line, Axis axis, bool is_inner) const {
    if (line.empty()) refuse(no_border);
    std::ranges::stable_sort(line, {}, &Piece::low);
    const std::vector<double>& crossings = lines_[other(axis)];
    const auto stops_short = [&](const Piece& piece, double end) {
      fail(*piece.segment, "stops short at " + name(axis, piece, end) +
                               (is_inner ? ": a crease must run from edge to edge"
                                         : ", so the sheet is not a rectangle"));
    };
    if (line[0].low > crossings.front() + tolerance_) stops_short(line[0], line[0].low);
    const Piece* furthest = line.data();
    for (const Piece& piece : line) {
      if (piece.low > furthest->high + tolerance_) stops_short(*furthest, furthest->high);
      if (const auto [a, b] = std::minmax(piece.segment->stroke, furthest->segment->stroke);
          is_inner && a != b) {
        const bool is_open = b == Stroke::unassigned;
        if (piece.low < furthest->high - tolerance_)
          fail(*piece.segment, "lies over " + furthest->segment->place +
                                   (is_open ? ", and one is unassigned and the other not"
                                            : ", and one is a mountain and the other a valley"));
        if (std::abs(crossings[nearest_index(crossings, piece.low)] - piece.low) > 2 * tolerance_)
          fail(*piece.segment,
               fmt::format("changes between {} at {}, where no crease crosses it",
                           is_open ? "assigned and unassigned" : "mountain and valley",
                           name(axis, piece, piece.low)));
      }
      if (piece.high > furthest->high) furthest = &piece;
    }
    if (furthest->high < crossings.back() - tolerance_) stops_short(*furthest, furthest->high);
  }

  /// For each line, a letter for each band that it crosses.
  [[nodiscard]] std::vector<std::string> letters_of(Axis axis) const {
    const std::vector<double>& crossings = lines_[other(axis)];
    std::vector<std::vector<Piece>> by_line(lines_[axis].size());
    for (const Piece& piece : pieces_[axis])
      by_line[nearest_index(lines_[axis], piece.across)].push_back(piece);
    std::vector<std::string> letters(by_line.size());
    for (std::size_t k = 1; k + 1 < by_line.size(); ++k) {
      require_full_length(by_line[k], axis, true);
      auto piece = by_line[k].begin();
      for (std::size_t band = 0; band + 1 < crossings.size(); ++band) {
        while (piece + 1 != by_line[k].end() &&
               piece->high < (crossings[band] + crossings[band + 1]) / 2)
          ++piece;
        letters[k] += "  du?"[static_cast<std::size_t>(piece->segment->stroke)];
      }
    }
    return letters;
  }

  bool y_is_up_;
  Spot turn_;
  /// Coordinates that differ by less than this are one.
  double tolerance_ = 0;
  std::array<std::vector<Piece>, 2> pieces_;
  /// The outline and then, between its two edges, the creases.
  std::array<std::vector<double>, 2> lines_;
};

}  // namespace

double area_of(std::span<const Spot> corners) {
  double area = 0;
  for (std::size_t i = 2; i < corners.size(); ++i)
    area += cross(corners[i - 1] - corners[0], corners[i] - corners[0]);
  return area / 2;
}

Sheet sheet_from_drawing(const Drawing& drawing, const std::optional<std::string>& allowance) {
  Sheet sheet = SheetFinder(drawing).read(allowance || drawing.is_unrounded);
  if (sheet.rows() == 1 && sheet.columns() == 1 && !drawing.left_out.empty())
    refuse("no crease is left to fold ({})", drawing.left_out);
  if (drawing.unit) sheet = sheet.with_unit(*drawing.unit);
  return allowance ? sheet.with_sizes({.allowance = allowance}) : sheet;
}

}  // namespace fewest::pattern
