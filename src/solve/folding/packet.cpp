#include "solve/folding/packet.hpp"

namespace fewest {
namespace {

/// Calls `visit(a, b)` with the creases that meet `steps` half panels from a line, until it says
/// false.
template <class Visit>
bool for_each_meeting(const Letters& letters, const Rectangle& flat, Axis axis, std::size_t line,
                      std::size_t steps, Visit visit) {
  const Span along = flat[other(axis)];
  for (std::size_t place = 2 * along.low + 1 + steps % 2; place < 2 * along.high; place += 2)
    if (!visit(letters.index(axis, 2 * line - steps, place),
               letters.index(axis, 2 * line + steps, place)))
      return false;
  return true;
}

std::optional<PacketFold> fold_at(const SheetData& sheet, const Letters& letters,
                                  const Rectangle& flat, Axis axis, std::size_t line) {
  Letter letter = 0;
  if (!for_each_meeting(letters, flat, axis, line, 0, [&](std::size_t crease, std::size_t) {
        if (letter == 0) letter = letters[crease];
        return letters[crease] != -letter || letter == 0;
      }))
    return std::nullopt;
  const Length hinge = sheet.position(axis, line);
  const Length low_side = hinge - sheet.position(axis, flat[axis].low);
  const Length high_side = sheet.position(axis, flat[axis].high) - hinge;
  for (std::size_t steps = 1;; ++steps) {
    if (steps % 2 == 0) {
      const Length before = hinge - sheet.position(axis, line - steps / 2);
      const Length after = sheet.position(axis, line + steps / 2) - hinge;
      if (std::min(before, after) >= std::min(low_side, high_side))
        return PacketFold{axis, line, low_side <= high_side, letter, steps};
      if (before != after) return std::nullopt;
    }
    if (!for_each_meeting(letters, flat, axis, line, steps, [&](std::size_t a, std::size_t b) {
          return letters[a] * letters[b] <= 0;
        }))
      return std::nullopt;
  }
}

}  // namespace

std::vector<PacketFold> allowed_folds(const SheetData& sheet, const Letters& letters,
                                      Rectangle flat, const math::Stop& stop) {
  // Where creases are open, trying one line can take a look at every panel.
  constexpr std::uint64_t panels_worth_a_stop = 10'000;
  const bool is_large = std::uint64_t{flat[0].size()} * flat[1].size() > panels_worth_a_stop;
  std::vector<PacketFold> folds;
  for (const Axis axis : both_axes)
    for (std::size_t line = flat[axis].low + 1; line < flat[axis].high; ++line) {
      if (is_large && stop()) return {};
      if (const auto fold = fold_at(sheet, letters, flat, axis, line)) folds.push_back(*fold);
    }
  std::ranges::stable_sort(folds, {}, [&](const PacketFold& fold) {
    return static_cast<double>(fold.leaves(flat)[fold.axis].size()) /
           static_cast<double>(flat[fold.axis].size());
  });
  return folds;
}

Packet::Packet(const SheetData& sheet, Letters letters, bool keeps_layers)
    : sheet_(&sheet),
      letters_(std::move(letters)),
      flat_(sheet.whole()),
      pile_(keeps_layers ? sheet.panels() : 0) {
  std::iota(pile_.begin(), pile_.end(), std::uint16_t{0});
  for (const Axis axis : both_axes) {
    lies_on_[axis].resize(sheet.bands(axis));
    std::iota(lies_on_[axis].begin(), lies_on_[axis].end(), 0);
    for (std::size_t line = 0; line <= sheet.bands(axis); ++line)
      places_[axis].push_back(sheet.position(axis, line));
  }
}

void Packet::fold(const PacketFold& fold) {
  for (std::size_t steps = 1; steps < fold.depth; ++steps)
    for_each_meeting(letters_, flat_, fold.axis, fold.line, steps,
                     [&](std::size_t low, std::size_t high) {
                       Letter& stays = letters_[fold.low_moves ? high : low];
                       if (stays == 0)
                         stays = static_cast<Letter>(-letters_[fold.low_moves ? low : high]);
                       return true;
                     });
  flat_ = fold.leaves(flat_);

  std::vector<std::size_t>& lies_on = lies_on_[fold.axis];
  const auto moves = [&](std::size_t band) {
    return (lies_on[band] < fold.line) == fold.low_moves;
  };
  const std::size_t columns = sheet_->bands(vertical);
  const bool up = fold.letter > 0;
  const auto upper = std::stable_partition(pile_.begin(), pile_.end(), [&](std::uint16_t panel) {
    return moves(fold.axis == vertical ? panel % columns : panel / columns) != up;
  });
  std::reverse(up ? upper : pile_.begin(), up ? pile_.end() : upper);
  const Length hinge = sheet_->position(fold.axis, fold.line);
  for (Length& place : places_[fold.axis])
    if ((place < hinge) == fold.low_moves) place = hinge + hinge - place;
  for (std::size_t band = 0; band < lies_on.size(); ++band)
    if (moves(band)) lies_on[band] = 2 * fold.line - 1 - lies_on[band];
}

bool Packet::follow(const BandFold& made) {
  const std::size_t hinge = made.first_hinge();
  const std::vector<std::size_t>& lies_on = lies_on_[made.axis];
  const std::size_t line = std::max(lies_on[hinge - 1], lies_on[hinge]);
  std::optional<PacketFold> found = fold_at(*sheet_, letters_, flat_, made.axis, line);
  const bool faces_up = is_forward(made.axis, hinge) == is_forward(other(made.axis), 0);
  const Letter letter = made.valley == faces_up ? valley_letter : -valley_letter;
  if (!found || found->letter == -letter) return false;
  found->letter = letter;
  if (sheet_->is_halfway(made.axis, flat_[made.axis], line))
    found->low_moves = lies_on[made.moving[0].low] < line;
  fold(*found);
  return true;
}

std::vector<std::vector<std::uint16_t>> Packet::piles() const {
  const auto& [across, down] = flat_;
  std::vector<std::vector<std::uint16_t>> piles(pile_.empty() ? 0 : across.size() * down.size());
  const std::size_t columns = sheet_->bands(vertical);
  for (const std::uint16_t panel : pile_)
    piles[(lies_on_[horizontal][panel / columns] - down.low) * across.size() +
          lies_on_[vertical][panel % columns] - across.low]
        .push_back(panel);
  return piles;
}

bool Packet::suits(const LeafOrder& order) const {
  return all_of(piles(), [&](const auto& pile) { return order.allows(pile, places_); });
}

std::string Packet::key(const LeafOrder& order) const {
  std::string key;
  const auto add = [&](std::size_t number) {
    key.append({static_cast<char>(number), static_cast<char>(number >> 8)});
  };
  for (const Span span : flat_) add(span.low), add(span.high);
  std::size_t count = 0;
  for (std::size_t y = 2 * flat_[horizontal].low + 1; y < 2 * flat_[horizontal].high; ++y)
    for (std::size_t x = 2 * flat_[vertical].low + 1 + y % 2; x < 2 * flat_[vertical].high;
         x += 2) {
      if (count++ % 4 == 0) key += '\0';
      key.back() = static_cast<char>(key.back() * 4 + 1 + letters_[letters_.index(vertical, x, y)]);
    }
  // A panel's face and place follow from the pile that it is in. Equal free panels are all alike.
  for (const std::vector<std::uint16_t>& pile : piles()) {
    add(pile.size());
    for (const std::uint16_t panel : pile)
      add(order.has_equal_panels() && order.of(panel).leaf == 0 ? 0 : panel + 1);
  }
  return key;
}

}  // namespace fewest
