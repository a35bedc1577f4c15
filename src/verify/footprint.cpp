#include "verify/footprint.hpp"

#include "verify/fold_line.hpp"

namespace fewest {
namespace {

/// The first bit from `low` up to `high` that is 0 in `a` xor `b`, where an empty `b` is all
/// `fill`.
std::optional<std::size_t> first_agreement(std::span<const Word> a, std::span<const Word> b,
                                           Word fill, std::size_t low, std::size_t high) {
  for (std::size_t bit = low; bit < high;) {
    const std::size_t w = bit / word_bits;
    const std::size_t count = std::min(word_bits - bit % word_bits, high - bit);
    const Word same = (~(a[w] ^ (b.empty() ? fill : b[w])) >> (bit % word_bits)) & low_bits(count);
    if (same != 0) return bit + std::countr_zero(same);
    bit += count;
  }
  return std::nullopt;
}

}  // namespace

Footprint::Footprint(const SheetData& sheet)
    : sheet_(sheet),
      axes_{Placement{{0, sheet.bands(vertical)}}, Placement{{0, sheet.bands(horizontal)}}} {}

std::optional<Crease> Footprint::unfolded_crease() const {
  for (const Axis axis : both_axes)
    if (bands(axis).size() > 1) return Crease{axis, bands(axis).low + 1, bands(other(axis)).low};
  return std::nullopt;
}

Fold Footprint::on_table(Fold move) const {
  const Axis axis = axis_of(move.side);
  const Placement& placement = axes_[axis];
  if (axes_[vertical].reversed != axes_[horizontal].reversed)
    move.direction = move.direction == Direction::up ? Direction::down : Direction::up;
  if (!placement.reversed && placement.origin == Length()) return move;
  const Length flat = std::get<Length>(table_position(sheet_, move));
  return {side_of(axis, is_low(move.side) != placement.reversed), move.direction, std::nullopt,
          placement.reversed ? placement.origin - flat : placement.origin + flat};
}

std::optional<std::size_t> Footprint::line_at(Axis axis, Length position,
                                              std::optional<std::int64_t> guess) const {
  const Placement& placement = axes_[axis];
  const Length wanted =
      placement.reversed ? placement.origin - position : position - placement.origin;
  std::size_t first = placement.bands.low + 1;
  std::size_t end = placement.bands.high;
  for (auto line = static_cast<std::size_t>(guess.value_or(0)); first < end;
       line = (first + end) / 2) {
    if (line < first || line >= end) continue;
    const Length found = sheet_.position(axis, line);
    if (found == wanted) return line;
    if (found < wanted)
      first = line + 1;
    else
      end = line;
  }
  return std::nullopt;
}

std::string Footprint::wrong_direction(Axis axis, std::size_t line, Direction direction) const {
  const bool face_up = axes_[vertical].reversed == axes_[horizontal].reversed;
  const Word unwanted = (direction == Direction::up) == face_up ? 0 : ~Word{0};
  const Span along = bands(other(axis));
  std::optional<std::size_t> bad;
  if (!sheet_.has_open_creases())
    bad = first_agreement(sheet_.line_bits(axis, line), {}, unwanted, along.low, along.high);
  for (std::size_t band = along.high; sheet_.has_open_creases() && band-- > along.low;)
    if (letter({axis, line, band}) == (unwanted == 0 ? 'd' : 'u')) bad = band;
  return bad ? sheet_.name({axis, line, *bad}) + " would be folded the wrong way" : "";
}

char Footprint::letter(Crease crease) const {
  const auto taken = taken_letters_.find({crease.axis, crease.line, crease.along});
  return taken == taken_letters_.end() ? sheet_.letter(crease) : taken->second;
}

template <class Meet>
std::string Footprint::bad_landing(Axis axis, std::size_t line, Meet meet) const {
  const Span across = bands(axis);
  const Span along = bands(other(axis));
  const Length hinge = sheet_.position(axis, line);
  const Length overlap = std::min(hinge - sheet_.position(axis, across.low),
                                  sheet_.position(axis, across.high) - hinge);
  // `pair_at(bit)` gives the two creases that a bit of `a` and of `b` stands for.
  const auto clash = [&](std::span<const Word> a, std::span<const Word> b, std::size_t end,
                         auto pair_at) {
    std::optional<std::size_t> bit;
    if (!sheet_.has_open_creases()) bit = first_agreement(a, b, 0, along.low, end);
    for (std::size_t at = along.low; sheet_.has_open_creases() && at < end && !bit; ++at) {
      const auto [first, second] = pair_at(at);
      if (letter(first) == letter(second) && letter(first) != '?') bit = at;
      meet(first, second);
    }
    return bit ? fmt::format("{} would meet {}, and they want opposite folds",
                             sheet_.name(pair_at(*bit)[0]), sheet_.name(pair_at(*bit)[1]))
               : "";
  };
  for (std::size_t step = 1;; ++step) {
    const std::size_t before = line - step;
    const std::size_t after = line + step;
    std::string fault = clash(sheet_.band_bits(axis, before), sheet_.band_bits(axis, after - 1),
                              along.high - 1, [&](std::size_t bit) {
                                return std::array{Crease{other(axis), bit + 1, before},
                                                  Crease{other(axis), bit + 1, after - 1}};
                              });
    if (!fault.empty()) return fault;
    const Length to_before = hinge - sheet_.position(axis, before);
    const Length to_after = sheet_.position(axis, after) - hinge;
    if (std::min(to_before, to_after) >= overlap) return {};
    if (to_before != to_after)
      return sheet_.name({axis, to_before < to_after ? before : after, along.low}) +
             " would meet paper with no crease";
    fault = clash(sheet_.line_bits(axis, before), sheet_.line_bits(axis, after), along.high,
                  [&](std::size_t bit) {
                    return std::array{Crease{axis, before, bit}, Crease{axis, after, bit}};
                  });
    if (!fault.empty()) return fault;
  }
}

std::string Footprint::fold(const Fold& move) {
  const auto place = table_position(sheet_, move);
  if (const auto* fault = std::get_if<std::string>(&place)) return *fault;
  const Length position = std::get<Length>(place);
  const Axis axis = axis_of(move.side);
  const auto line = line_at(axis, position, move.line);
  if (!line) return "no unfolded crease lies on that line";
  if (std::string fault = wrong_direction(axis, *line, move.direction); !fault.empty())
    return fault;
  std::vector<std::pair<Crease, char>> taken;
  const auto pass_letters_on = [&](Crease a, Crease b) {
    for (const auto& [open, other_one] : {std::pair(a, b), std::pair(b, a)})
      if (letter(open) == '?' && letter(other_one) != '?')
        taken.emplace_back(open, letter(other_one) == 'u' ? 'd' : 'u');
  };
  if (std::string fault = bad_landing(axis, *line, pass_letters_on); !fault.empty()) return fault;
  for (const auto& [crease, its_letter] : taken)
    taken_letters_[{crease.axis, crease.line, crease.along}] = its_letter;

  Placement& placement = axes_[axis];
  Span moving{placement.bands.low, *line};
  Span still{*line, placement.bands.high};
  if (is_low(move.side) == placement.reversed) std::swap(moving, still);
  const auto length = [&](Span span) {
    return sheet_.position(axis, span.high) - sheet_.position(axis, span.low);
  };
  if (length(moving) <= length(still))
    placement.bands = still;
  else
    placement = {moving, !placement.reversed, position + position - placement.origin};
  return {};
}

}  // namespace fewest
