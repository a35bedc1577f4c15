// Opens one panel out, flap by flap. A map so made can be folded in as many folds as it had flaps,
// and often in fewer, so the number of flaps is steered until the minimum comes out right.

#include "core/sheet_data.hpp"
#include "tools/generate/maker.hpp"

namespace fewest {
namespace {

class MapMaker final : public Maker<FoldPuzzle> {
 public:
  MapMaker(std::size_t rows, std::size_t columns)
      : bands_{columns, rows}, stride_(4 * columns + 1), lattice_(stride_ * (4 * rows + 1), 'd') {}

  [[nodiscard]] Range range() const override {
    return {least_on(vertical) + least_on(horizontal), bands_[0] + bands_[1] - 2, true};
  }
  [[nodiscard]] std::string_view why_no_near_miss() const override {
    return bands_[0] > 1 && bands_[1] > 1 ? "" : with_one_line;
  }
  [[nodiscard]] std::size_t area() const override { return bands_[0] * bands_[1]; }

  void propose(std::size_t moves, Random& random) override {
    std::array<std::size_t, 2> flaps{least_on(vertical), least_on(horizontal)};
    const std::size_t total = std::min(range().most, moves + extra_ / 2);
    while (flaps[0] + flaps[1] < total)
      ++flaps[random.below(range().most - flaps[0] - flaps[1]) < bands_[0] - 1 - flaps[0] ? 0 : 1];
    const std::size_t care = moves + extra_ / 2 - total;
    for (const Axis axis : both_axes) open_[axis] = {2 * bands_[axis], 2 * bands_[axis] + 2};
    while (flaps[0] + flaps[1] > 0) {
      const Axis axis = random.below(flaps[0] + flaps[1]) < flaps[0] ? vertical : horizontal;
      // Compilers differ in the order in which they work out arguments.
      const bool careful = random.below(full_care) < care;
      unfold(axis, arm_for(axis, --flaps[axis], random), careful, random);
    }
  }

  void learn(std::size_t wanted, std::size_t found) override {
    if (found < wanted && wanted + extra_ / 2 < range().most + full_care) extra_ += wanted - found;
    if (found > wanted) extra_ -= std::min(extra_, found - wanted);
  }

  /// Turning over the creases around one panel changes two at each crossing, which leaves three of
  /// a kind.
  void spoil(Random& random) override {
    const std::size_t x = open_[vertical].low + 1 + 2 * random.below(bands_[vertical]);
    const std::size_t y = open_[horizontal].low + 1 + 2 * random.below(bands_[horizontal]);
    for (const auto [across, along] : {std::array{x - 1, y}, {x + 1, y}, {x, y - 1}, {x, y + 1}})
      at(vertical, across, along) ^= opposite;
  }

  [[nodiscard]] FoldPuzzle puzzle() const override { return {Sheet::from_creases(strings())}; }

  [[nodiscard]] std::uint64_t fingerprint() const override {
    std::uint64_t hash = 0;
    for (const std::string& line : strings())
      for (const char letter : line) hash = mix(hash + letter);
    return hash;
  }

  /// Of a picture with the creases between blank panels and crossings.
  [[nodiscard]] std::uint64_t likeness() const override {
    DenseCells picture;
    for (std::size_t y = open_[horizontal].low + 1; y < open_[horizontal].high; ++y)
      for (std::size_t x = open_[vertical].low + 1; x < open_[vertical].high; ++x)
        picture.push_back((x + y) % 2 == 0 ? 0 : (lattice_[y * stride_ + x] == 'u' ? 1 : 2));
    return likeness_of(2 * bands_[horizontal] - 1, 2 * bands_[vertical] - 1, picture, true);
  }

 private:
  static constexpr char opposite = 'u' ^ 'd';
  static constexpr std::size_t full_care = 12;

  [[nodiscard]] std::size_t least_on(Axis axis) const { return std::bit_width(bands_[axis] - 1); }
  /// In half panels: lines are at even places, and the middles of bands at odd ones.
  char& at(Axis axis, std::size_t across, std::size_t along) {
    return lattice_[axis == vertical ? along * stride_ + across : across * stride_ + along];
  }

  /// Such that the flaps still to come can make up the size exactly.
  std::size_t arm_for(Axis axis, std::size_t flaps_to_come, Random& random) const {
    const std::size_t size = open_[axis].size() / 2;
    const std::size_t missing = bands_[axis] - size;
    const std::size_t needed =
        flaps_to_come >= word_bits ? 1 : ((bands_[axis] - 1) >> flaps_to_come) + 1;
    const std::size_t least = needed > size ? needed - size : 1;
    const std::size_t most = std::max(
        least, std::min({size, missing - flaps_to_come, 2 * missing / (flaps_to_come + 1)}));
    return least + random.below(most - least + 1);
  }

  /// A careful hinge differs from its neighbour, as in an accordion, which leaves no shortcut.
  void unfold(Axis axis, std::size_t arm, bool careful, Random& random) {
    const bool forward = random.coin();
    const std::size_t hinge = forward ? open_[axis].high : open_[axis].low;
    const Span along = open_[other(axis)];
    const auto beyond = [&](std::size_t steps, bool outward) {
      return forward == outward ? hinge + steps : hinge - steps;
    };
    char letter = random.coin() ? 'u' : 'd';
    if (careful && open_[axis].size() > 2)
      letter =
          static_cast<char>(at(axis, beyond(2, false), 2 * bands_[other(axis)] + 1) ^ opposite);
    for (std::size_t steps = 0; steps < 2 * arm; ++steps)
      for (std::size_t place = along.low + 1 + steps % 2; place < along.high; place += 2)
        at(axis, beyond(steps, true), place) =
            steps == 0 ? letter
                       : static_cast<char>(at(axis, beyond(steps, false), place) ^ opposite);
    (forward ? open_[axis].high : open_[axis].low) = beyond(2 * arm, true);
  }

  [[nodiscard]] std::vector<std::string> strings() const {
    std::vector<std::string> lines;
    for (std::size_t y = open_[horizontal].low + 1; y < open_[horizontal].high; ++y) {
      std::string& line = lines.emplace_back();
      for (std::size_t x = open_[vertical].low + 1 + y % 2; x < open_[vertical].high; x += 2)
        line += lattice_[y * stride_ + x];
    }
    return lines;
  }

  std::array<std::size_t, 2> bands_;
  std::size_t stride_;
  std::string lattice_;
  std::array<Span, 2> open_;
  /// Half flaps beyond the wanted folds; past the most flaps that fit, it turns into care.
  std::size_t extra_ = 0;
};

}  // namespace

std::unique_ptr<Maker<FoldPuzzle>> map_maker(std::size_t rows, std::size_t columns) {
  if (rows == 0 || columns == 0) refuse("a size is needed, such as 4x6");
  limits::require_shape(rows, columns, limits::generated_cells);
  return std::make_unique<MapMaker>(rows, columns);
}

}  // namespace fewest
