// A line can be folded only while it has one letter along its whole length, and while such a line
// remains, no line that crosses it can be folded. So folding goes in phases, one axis at a time,
// and each phase is a strip. See docs/methods/all-layers.md.
#include "core/names.hpp"
#include "solve/folding/fold_task.hpp"
#include "solve/folding/strip.hpp"

namespace fewest {
namespace {

class Phases {
 public:
  Phases(const SheetData& sheet, std::array<Span, 2> part, const Control& control)
      : sheet_(sheet), control_(control), remainder_(part) {
    for (const Axis axis : both_axes) changes_[axis].assign(sheet.bands(axis), unknown);
  }

  Finding<Fold> run() {
    Axis axis = vertical;
    for (int idle_phases = 0; remainder_[vertical].size() * remainder_[horizontal].size() > 1;
         axis = other(axis)) {
      const std::vector<std::uint32_t> bounds = segment_bounds(axis);
      idle_phases = bounds.size() == 2 ? idle_phases + 1 : 0;
      if (idle_phases == 2) return Finding<Fold>::none(every_line_is_mixed());
      if (idle_phases > 0) continue;
      if (auto why = fold_phase(axis, bounds)) return Finding<Fold>::none(std::move(*why));
      control_.report(lower_bound_, std::nullopt);
    }
    return {std::move(moves_), {lower_bound_, Bound::Kind::fold_phases}};
  }

 private:
  static constexpr std::uint32_t unknown = ~std::uint32_t{0};

  /// A change of letter that was found earlier usually still lies in the remainder, the more so
  /// if it was looked for from the middle. That keeps a sheet of many phases from being read often.
  bool is_mixed(Axis axis, std::size_t line) {
    const Span along = remainder_[other(axis)];
    std::uint32_t& known = changes_[axis][line];
    if (known >= along.low && known < along.high - 1) return true;
    const std::size_t middle = along.low + along.size() / 2;
    auto change = first_change(sheet_.line_bits(axis, line), {middle, along.high});
    if (!change) change = first_change(sheet_.line_bits(axis, line), {along.low, middle + 1});
    if (change) known = static_cast<std::uint32_t>(*change);
    return change.has_value();
  }

  /// The remainder's edges and, between them, its lines of one letter.
  std::vector<std::uint32_t> segment_bounds(Axis axis) {
    const Span bands = remainder_[axis];
    std::vector<std::uint32_t> bounds;
    for (auto line = static_cast<std::uint32_t>(bands.low); line <= bands.high; ++line)
      if (line == bands.low || line == bands.high || !is_mixed(axis, line)) bounds.push_back(line);
    return bounds;
  }

  [[nodiscard]] bool is_valley(Axis axis, std::size_t line) const {
    return sheet_.is_valley({axis, line, remainder_[other(axis)].low});
  }

  [[nodiscard]] Strip strip_of(Axis axis, const std::vector<std::uint32_t>& bounds) const {
    const std::size_t segments = bounds.size() - 1;
    Strip strip{std::vector<Length>(segments), std::vector<std::uint8_t>(segments)};
    for (std::size_t k = 0; k < segments; ++k) {
      strip.sizes[k] = sheet_.position(axis, bounds[k + 1]) - sheet_.position(axis, bounds[k]);
      strip.valley[k] = k > 0 && is_valley(axis, bounds[k]) ? 1 : 0;
    }
    return strip;
  }

  /// The strip sees only sizes and whole lines. What the segments hold is compared afterwards:
  /// all plans for a phase bring the same points together, so a clash in one is a clash in all.
  std::optional<Impossible> fold_phase(Axis axis, const std::vector<std::uint32_t>& bounds) {
    const StripPlan plan = fold_strip(strip_of(axis, bounds), control_);
    lower_bound_ += plan.lower_bound;
    if (moves_.empty()) moves_.reserve(plan.folds.size());
    for (const StripFold& fold : plan.folds) {
      const std::size_t line = bounds[fold.line];
      if (const auto clash = find_clash(sheet_, remainder_, axis, line))
        return explain(fmt::format("{} line {} must be folded, but that", name(axis), line), *clash,
                       "No other order of folds avoids this.");
      moves_.push_back({side_of(axis, fold.low_end_moves),
                        is_valley(axis, line) ? Direction::up : Direction::down, line});
      (fold.low_end_moves ? remainder_[axis].low : remainder_[axis].high) = line;
    }
    if (plan.finishes) return std::nullopt;
    const std::size_t line = *std::ranges::upper_bound(bounds, remainder_[axis].low);
    return explain(fmt::format("no line can be folded: {} line {}, for one,", name(axis), line),
                   find_clash(sheet_, remainder_, axis, line).value(),
                   "No other order of folds gets further.");
  }

  [[nodiscard]] std::string preamble() const {
    std::string model = "With every fold going through all layers, ";
    if (moves_.empty()) return model;
    constexpr std::size_t most_listed = 8;
    std::vector<std::string> listed;
    for (std::size_t i = 0; i < std::min(moves_.size(), most_listed); ++i)
      listed.push_back(describe(moves_[i]));
    if (moves_.size() > most_listed)
      listed.push_back(fmt::format(
          "and so on, down to rows {} to {} and columns {} to {}",
          sheet_.shown(remainder_[horizontal].low), sheet_.shown(remainder_[horizontal].high - 1),
          sheet_.shown(remainder_[vertical].low), sheet_.shown(remainder_[vertical].high - 1)));
    return fmt::format("{}after {} ({}), ", model, counted(moves_.size(), "fold"),
                       joined(listed, "; "));
  }

  [[nodiscard]] Impossible explain(const std::string& subject, const Clash& clash,
                                   std::string_view closing) const {
    const std::string meets =
        clash.other ? sheet_.name(*clash.other) + ", and creases that meet must be opposite"
                    : "paper with no crease";
    Impossible why{fmt::format("{}{} lays {} against {}. {}", preamble(), subject,
                               sheet_.name(clash.crease), meets, closing),
                   {mark_of(clash.crease)}};
    if (clash.other) why.marks.push_back(mark_of(*clash.other));
    return why;
  }

  [[nodiscard]] Impossible every_line_is_mixed() const {
    const std::size_t line = remainder_[vertical].low + 1;
    const Crease upper{vertical, line, changes_[vertical][line]};
    const Crease lower{vertical, line, upper.along + 1};
    return {
        fmt::format(
            "{}no line can be folded, because each is both valley and mountain: vertical line {}, "
            "for one, has {} and {}.",
            preamble(), line, sheet_.name(upper), sheet_.name(lower)),
        {mark_of(upper), mark_of(lower)}};
  }

  const SheetData& sheet_;
  const Control& control_;
  Remainder remainder_;
  /// For each line, a place where its letter changes.
  std::array<std::vector<std::uint32_t>, 2> changes_;
  std::vector<Fold> moves_;
  std::size_t lower_bound_ = 0;
};

}  // namespace

Finding<Fold> solve_all_layers(const SheetData& sheet, std::array<Span, 2> part,
                               const Control& control) {
  return Phases(sheet, part, control).run();
}

}  // namespace fewest
