// Turns a drawing upright and snaps its coordinates.
#pragma once

#include <array>
#include <fewest/length.hpp>
#include <vector>

#include "core/sheet_data.hpp"
#include "io/sheets/drawing.hpp"

namespace fewest::pattern {

class Frame {
 public:
  /// The sheet is turned by the smallest angle that makes its longest border upright.
  explicit Frame(const Drawing& drawing);

  /// Coordinates that differ by less than this are one. It scales with the sheet.
  [[nodiscard]] double tolerance() const { return tolerance_; }
  /// Indexed by axis: vertical lines are told apart by the first, horizontal ones by the second.
  [[nodiscard]] std::array<double, 2> upright(Spot spot) const {
    return {spot.x * cosine_ + spot.y * sine_, spot.y * cosine_ - spot.x * sine_};
  }

  /// In the file's own coordinates: "(0, 0.5)".
  [[nodiscard]] std::string name(Spot spot) const;
  [[nodiscard]] std::string name_upright(Axis axis, double across, double along) const;

 private:
  double cosine_ = 1;
  double sine_ = 0;
  double tolerance_ = 0;
  bool y_is_up_;
};

/// One value for each run of values that lie within `tolerance` of the run's first, in order.
std::vector<double> distinct_values(std::vector<double> values, double tolerance);
std::size_t nearest_index(const std::vector<double>& sorted, double value);

/// Positive sizes as the short decimals that they are meant to be. Those within `noise` of each
/// other become exactly equal.
std::vector<Length> snapped_sizes(const std::vector<double>& sizes, double noise);

}  // namespace fewest::pattern
