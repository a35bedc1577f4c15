// Paper that is folded through all layers, always by its shorter side. What stays flat on the table
// is a rectangle of the sheet, and its creases stand for all those that lie on them.
#pragma once

#include "algo/budget.hpp"
#include "solve/folding/fold_task.hpp"
#include "solve/folding/leaf_order.hpp"
#include "solve/folding/letters.hpp"

namespace fewest {

using Rectangle = std::array<Span, 2>;

/// A fold that a rectangle's creases allow.
struct PacketFold {
  Axis axis;
  std::size_t line;
  bool low_moves;
  /// 0 while every crease on the line is open.
  Letter letter;
  /// How many half panels from the line the two sides' creases meet.
  std::size_t depth;

  [[nodiscard]] Rectangle leaves(Rectangle flat) const {
    (low_moves ? flat[axis].low : flat[axis].high) = line;
    return flat;
  }
  [[nodiscard]] Fold as_move() const {
    return {side_of(axis, low_moves), letter > 0 ? Direction::up : Direction::down, line};
  }
};

/// Those that take most off their axis come first. Of two equal sides, the low one moves. A stop
/// leaves none.
std::vector<PacketFold> allowed_folds(const SheetData& sheet, const Letters& letters,
                                      Rectangle flat, const math::Stop& stop);

class Packet {
 public:
  /// Only with `keeps_layers` can it be asked about a wanted stack.
  Packet(const SheetData& sheet, Letters letters, bool keeps_layers);

  [[nodiscard]] const Rectangle& flat() const { return flat_; }
  [[nodiscard]] std::vector<PacketFold> folds(const math::Stop& stop) const {
    return allowed_folds(*sheet_, letters_, flat_, stop);
  }
  /// The fold must have its letter.
  void fold(const PacketFold& fold);
  /// A fold that a player made, of either side. False if the letters forbid it.
  bool follow(const BandFold& made);

  [[nodiscard]] bool suits(const LeafOrder& order) const;
  /// Equal only for packets that fold on alike.
  [[nodiscard]] std::string key(const LeafOrder& order) const;
  /// For each panel of the rectangle, row by row, the panels on it from the bottom up.
  [[nodiscard]] std::vector<std::vector<std::uint16_t>> piles() const;

 private:
  [[nodiscard]] bool is_forward(Axis axis, std::size_t band) const {
    return places_[axis][band] < places_[axis][band + 1];
  }

  const SheetData* sheet_;
  Letters letters_;
  Rectangle flat_;
  /// The band of the rectangle on which each band lies.
  std::array<std::vector<std::size_t>, 2> lies_on_;
  LeafOrder::Places places_;
  /// Every panel, from the bottom up.
  std::vector<std::uint16_t> pile_;
};

}  // namespace fewest
