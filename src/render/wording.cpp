#include "render/wording.hpp"

#include "core/grid_data.hpp"
#include "core/names.hpp"
#include "verify/fold_line.hpp"
#include "verify/stack.hpp"

namespace fewest {
namespace {

std::string span_text(std::string_view noun, std::size_t first, std::size_t count) {
  return count == 1 ? fmt::format("{} {}", noun, first)
                    : fmt::format("{}s {} to {}", noun, first, first + count - 1);
}

/// Follows one axis of the paper through a plan, both as the plan has it and at its true sizes.
class Ruler {
 public:
  /// Unless `by_band`, the paper is one piece, which is enough for folds through all layers.
  Ruler(const SheetData& sheet, Axis axis, bool by_band)
      : axis_(axis), whole_{Length(), sheet.position(axis, sheet.bands(axis))} {
    Length edge;
    for (std::size_t band = 0; by_band && band < sheet.bands(axis); ++band) {
      const Length size =
          sheet.given_sizes[axis].empty() ? Length(1) : sheet.given_sizes[axis][band];
      planned_.push_back({sheet.position(axis, band), sheet.position(axis, band + 1)});
      real_.push_back({edge, edge + size});
      edge = edge + size;
    }
  }

  /// Makes the fold, and returns how far its line was from the edge on the side that moves.
  Length fold(const Fold& move, Length line) {
    const bool low = is_low(move.side);
    if (planned_.empty()) {
      const Length distance = low ? line - whole_.from : whole_.to - line;
      whole_ = low ? Stack::Extent{line, std::max(whole_.to, line + distance)}
                   : Stack::Extent{std::min(whole_.from, line - distance), line};
      return distance;
    }
    const std::vector<bool> moving = moving_bands(move, line);
    const Length hinge = real_hinge(moving).value_or(line);
    Length distance;
    for (std::size_t band = 0; band < moving.size(); ++band) {
      distance = std::max(distance, low ? hinge - real_[band].low() : real_[band].high() - hinge);
      if (!moving[band]) continue;
      planned_[band] = {line + line - planned_[band].from, line + line - planned_[band].to};
      real_[band] = {hinge + hinge - real_[band].from, hinge + hinge - real_[band].to};
    }
    return distance;
  }

 private:
  [[nodiscard]] std::vector<bool> moving_bands(const Fold& move, Length line) const {
    std::vector<bool> moving(planned_.size());
    for (std::size_t band = 0; move.panels.empty() && band < moving.size(); ++band)
      moving[band] = is_low(move.side) ? planned_[band].low() < line : planned_[band].high() > line;
    for (const Block& block : move.panels) {
      const std::size_t first = axis_ == vertical ? block.column : block.row;
      const std::size_t end = first + (axis_ == vertical ? block.columns : block.rows);
      for (std::size_t band = first; band < std::min(end, moving.size()); ++band)
        moving[band] = true;
    }
    return moving;
  }

  /// Of creases that only the allowance brings together, the one between the widest panels.
  [[nodiscard]] std::optional<Length> real_hinge(const std::vector<bool>& moving) const {
    std::optional<Length> hinge;
    Length widest;
    for (std::size_t k = 1; k < moving.size(); ++k) {
      const Length width =
          real_[k].high() - real_[k].low() + real_[k - 1].high() - real_[k - 1].low();
      if (moving[k] == moving[k - 1] || width <= widest) continue;
      widest = width;
      hinge = real_[k].from;
    }
    return hinge;
  }

  Axis axis_;
  Stack::Extent whole_;
  std::vector<Stack::Extent> planned_;
  std::vector<Stack::Extent> real_;
};

std::string fold_sentence(const SheetData& sheet, const Fold& move, Length distance) {
  const Axis axis = axis_of(move.side);
  const std::string place =
      fmt::format("{} from the {} edge",
                  sheet.given_sizes[axis].empty()
                      ? distance.text() + (distance == Length(1) ? " panel" : " panels")
                      : sheet.size_text(distance),
                  name(move.side));
  // Blocks side by side are parts of the same bands.
  std::set<std::pair<std::size_t, std::size_t>> spans;
  for (const Block& block : move.panels)
    spans.insert(axis == vertical ? std::pair(block.column, block.column + block.columns)
                                  : std::pair(block.row, block.row + block.rows));
  std::vector<std::string> parts;
  for (auto span = spans.begin(); span != spans.end();) {
    auto [first, end] = *span;
    for (; span != spans.end() && span->first <= end; ++span) end = std::max(end, span->second);
    parts.push_back(
        span_text(axis == vertical ? "column" : "row", sheet.shown(first), end - first));
  }
  return fmt::format(
      "Fold {} {}, {}",
      parts.empty() ? fmt::format("the {} side", name(move.side)) : joined(parts, " and "),
      name(move.direction), place);
}

}  // namespace

std::string count_of(const SwapAnswer& answer) {
  const bool has_flips =
      answer.unlisted ? is_flip(answer.unlisted->first.lines)
                      : any_of(*answer.moves(), [](Swap move) { return is_flip(move.lines); });
  return counted(*answer.count(), has_flips ? "move" : "swap");
}

std::vector<Mark> marks_of(const Grid& grid, const Swap& move) {
  using enum Mark::Kind;
  if (move.lines == Lines::row_flip) return {{row, move.i, 0}};
  if (move.lines == Lines::column_flip) return {{column, 0, move.i}};
  std::vector<Mark> marks;
  for (const std::size_t place : {move.i, move.j}) {
    if (move.lines == Lines::cells)
      marks.push_back({cell, place / grid.columns(), place % grid.columns()});
    if (move.lines == Lines::rows || move.lines == Lines::both) marks.push_back({row, place, 0});
    if (move.lines == Lines::columns || move.lines == Lines::both)
      marks.push_back({column, 0, place});
  }
  return marks;
}

std::vector<std::string_view> moved_labels(const Grid& grid, const Order& order, const Swap& move) {
  const bool by_rows = move.lines == Lines::rows || move.lines == Lines::row_flip ||
                       (move.lines == Lines::both && !grid.row_labels().empty());
  const auto& labels = by_rows ? grid.row_labels() : grid.column_labels();
  const auto& lines = by_rows ? order.rows : order.columns;
  if (labels.empty() || move.lines == Lines::cells) return {};
  if (is_flip(move.lines)) return {labels[lines[move.i]]};
  return {labels[lines[move.i]], labels[lines[move.j]]};
}

std::string place_in_words(const Grid& grid, std::size_t place) {
  if (std::string name = place_name(grid, place); !name.empty()) return name;
  if (grid.rows() == 1) return std::to_string(shown(grid, place));
  return fmt::format("{}, {}", shown(grid, place / grid.columns()),
                     shown(grid, place % grid.columns()));
}

std::array<Moved, 2> moved_by(const Grid& grid, const Arrangement& before, const Swap& move) {
  const std::vector<std::string_view> labels = moved_labels(grid, before.order, move);
  const auto at = [&](std::size_t place, std::size_t which) -> Moved {
    if (move.lines != Lines::cells)
      return {std::string(which < labels.size() ? labels[which] : ""),
              std::to_string(shown(grid, place))};
    const std::size_t origin = before.cells.empty() ? place : before.cells[place];
    const std::string thing = grid.cell(origin / grid.columns(), origin % grid.columns());
    return {thing == "NA" || trimmed(thing).empty() ? "" : thing, place_in_words(grid, place)};
  };
  return {at(move.i, 0), at(move.j, 1)};
}

std::string instruction(const Grid& grid, const Arrangement& before, const Swap& move) {
  // In a grid of two values, every swap is of the same two.
  if (move.lines == Lines::cells &&
      (cells_of(grid).values.size() > 2 || !place_name(grid, 0).empty())) {
    auto [a, b] = moved_by(grid, before, move);
    if (a.thing.empty()) std::swap(a, b);
    if (b.thing.empty())
      return fmt::format("Move {} ({}) to the empty place ({})", a.thing, a.place, b.place);
    return fmt::format("Swap {} ({}) with {} ({})", a.thing, a.place, b.thing, b.place);
  }
  const std::vector<std::string_view> labels = moved_labels(grid, before.order, move);
  const auto thing = [&](std::size_t place, std::size_t which) {
    if (move.lines == Lines::cells)
      return cell_name(grid, place / grid.columns(), place % grid.columns());
    return labels.empty() ? std::to_string(shown(grid, place))
                          : fmt::format("{} ({})", shown(grid, place), labels[which]);
  };
  if (is_flip(move.lines))
    return fmt::format("Flip {} {}", move.lines == Lines::row_flip ? "row" : "column",
                       thing(move.i, 0));
  return fmt::format("Swap {} {} and {}",
                     move.lines == Lines::both ? "rows and columns" : name(move.lines),
                     thing(move.i, 0), thing(move.j, 1));
}

std::vector<std::string> instructions(const SheetData& sheet, std::span<const Fold> moves) {
  constexpr std::size_t most_measured_bands = 4096;
  const bool in_parts = any_of(moves, [](const Fold& move) { return !move.panels.empty(); });
  const auto ruler_for = [&](Axis axis) {
    return Ruler(
        sheet, axis,
        in_parts || (sheet.allowance > Length() && sheet.bands(axis) <= most_measured_bands));
  };
  std::array rulers{ruler_for(vertical), ruler_for(horizontal)};
  std::vector<std::string> sentences;
  for (const Fold& move : moves) {
    const auto place = table_position(sheet, move);
    if (const auto* fault = std::get_if<std::string>(&place))
      throw InputError("the plan does not fit the puzzle: " + *fault);
    sentences.push_back(
        fold_sentence(sheet, move, rulers[axis_of(move.side)].fold(move, std::get<Length>(place))));
  }
  return sentences;
}

}  // namespace fewest
