#include "verify/stack.hpp"

#include "core/names.hpp"
#include "verify/fold_line.hpp"

namespace fewest {
namespace {

/// Cuts the table at every edge of a band, and gives the strips that each band covers.
std::vector<Span> covered_strips(const std::vector<Stack::Extent>& extents) {
  std::vector<Length> edges;
  for (const auto& extent : extents) edges.insert(edges.end(), {extent.from, extent.to});
  std::ranges::sort(edges);
  edges.erase(std::unique(edges.begin(), edges.end()), edges.end());
  const auto strip_at = [&](Length edge) {
    return static_cast<std::size_t>(std::ranges::lower_bound(edges, edge) - edges.begin());
  };
  std::vector<Span> spans;
  for (const auto& extent : extents)
    spans.push_back({strip_at(extent.low()), strip_at(extent.high())});
  return spans;
}

}  // namespace

Stack::Stack(const SheetData& sheet, Layers layers)
    : sheet_(sheet), layers_(layers), pile_(sheet.panels()) {
  std::iota(pile_.begin(), pile_.end(), 0);
  for (const Axis axis : both_axes) {
    folded_[axis].resize(sheet.bands(axis));
    made_valleys_[axis].resize(sheet.has_open_creases() ? sheet.bands(axis) : 0);
    for (std::size_t band = 0; band < sheet.bands(axis); ++band)
      extents_[axis].push_back({sheet.position(axis, band), sheet.position(axis, band + 1)});
  }
}

bool Stack::faces_up(std::size_t panel) const {
  const auto forward = [&](Axis axis) {
    return panel_extent(panel, axis).from < panel_extent(panel, axis).to;
  };
  return forward(vertical) == forward(horizontal);
}

bool Stack::overlap(std::size_t a, std::size_t b) const {
  return all_of(both_axes, [&](Axis axis) {
    return panel_extent(a, axis).low() < panel_extent(b, axis).high() &&
           panel_extent(b, axis).low() < panel_extent(a, axis).high();
  });
}

std::optional<Crease> Stack::unfolded_crease() const {
  for (const Axis axis : both_axes)
    for (std::size_t line = 1; line < sheet_.bands(axis); ++line)
      if (!folded_[axis][line]) return Crease{axis, line, 0};
  return std::nullopt;
}

/// A crease of the other axis never lies on the fold's line, so a band can only move whole.
std::string Stack::choose_bands(const Fold& move, Length line) {
  const Axis axis = axis_of(move.side);
  const std::size_t columns = sheet_.bands(vertical);
  const std::size_t rows = sheet_.bands(horizontal);
  std::vector<bool> listed(move.panels.empty() ? 0 : pile_.size());
  std::vector<std::size_t> listed_in_band(sheet_.bands(axis));
  for (const Block& block : move.panels) {
    if (block.row >= rows || block.rows > rows - block.row || block.column >= columns ||
        block.columns > columns - block.column)
      return fmt::format(
          "the sheet has no panel {}",
          sheet_.panel_name(block.row + block.rows - 1, block.column + block.columns - 1));
    for (std::size_t r = block.row; r < block.row + block.rows; ++r)
      for (std::size_t c = block.column; c < block.column + block.columns; ++c) {
        listed_in_band[axis == vertical ? c : r] += listed[r * columns + c] ? 0 : 1;
        listed[r * columns + c] = true;
      }
  }
  moving_.assign(sheet_.bands(axis), false);
  const std::string_view noun = axis == vertical ? "column" : "row";
  for (std::size_t band = 0; band < moving_.size(); ++band) {
    const Extent& place = extents_[axis][band];
    const bool reaches_side = is_low(move.side) ? place.low() < line : place.high() > line;
    moving_[band] = move.panels.empty() ? reaches_side : listed_in_band[band] > 0;
    if (!moving_[band] && reaches_side && layers_ == Layers::all)
      return fmt::format("{} {} stays behind, but the fold must go through all layers", noun,
                         sheet_.shown(band));
    if (!moving_[band]) continue;
    if (is_low(move.side) ? place.high() > line : place.low() < line)
      return fmt::format("{} {} does not lie wholly on the {} side of the line", noun,
                         sheet_.shown(band), name(move.side));
    if (!move.panels.empty() && listed_in_band[band] != sheet_.bands(other(axis)))
      return fmt::format("only a part of {} {} moves, which would tear it", noun,
                         sheet_.shown(band));
  }
  return {};
}

bool Stack::makes_a_valley(const Fold& move, Crease crease) const {
  const Mark after = mark_of(crease);
  return faces_up(after.row * sheet_.bands(vertical) + after.column) ==
         (move.direction == Direction::up);
}

char Stack::letter(Crease crease) const {
  if (!sheet_.is_open(crease) || !folded_[crease.axis][crease.line]) return sheet_.letter(crease);
  return made_valleys_[crease.axis][crease.line][crease.along] ? 'u' : 'd';
}

std::string Stack::bad_hinge(const Fold& move, Length line) const {
  const Axis axis = axis_of(move.side);
  bool hinged = false;
  for (std::size_t k = 1; k < moving_.size(); ++k) {
    if (moving_[k - 1] == moving_[k]) continue;
    if (folded_[axis][k] || extents_[axis][k].from != line)
      return sheet_.name({axis, k, 0}) + " joins the moving part to the rest, but is " +
             (folded_[axis][k] ? "already folded" : "not on the line");
    for (std::size_t along = 0; along < sheet_.bands(other(axis)); ++along) {
      const Crease crease{axis, k, along};
      if (!sheet_.is_open(crease) && sheet_.is_valley(crease) != makes_a_valley(move, crease))
        return sheet_.name({axis, k, along}) + " would be folded the wrong way";
    }
    hinged = true;
  }
  return hinged ? "" : "no unfolded crease lies on that line";
}

/// Goes through the pile in the fold's direction, noting where a moving panel has been met.
std::string Stack::blocked(const Fold& move) const {
  constexpr std::uint32_t none = ~std::uint32_t{0};
  const std::array strips{covered_strips(extents_[vertical]), covered_strips(extents_[horizontal])};
  const std::size_t width = strips[vertical].size() + 1;
  std::vector<std::uint32_t> mover(width * (strips[horizontal].size() + 1), none);
  const bool up = move.direction == Direction::up;
  for (std::size_t i = 0; i < pile_.size(); ++i) {
    const std::uint32_t panel = pile_[up ? i : pile_.size() - 1 - i];
    const bool moves = moving_[band_of(panel, axis_of(move.side))];
    const Span across = strips[vertical][band_of(panel, vertical)];
    const Span down = strips[horizontal][band_of(panel, horizontal)];
    for (std::size_t y = down.low; y < down.high; ++y)
      for (std::uint32_t& met : std::span(mover).subspan(y * width + across.low, across.size())) {
        if (moves)
          met = panel;
        else if (met != none)
          return fmt::format(
              "panel {} stays, but lies {} the moving panel {}",
              sheet_.panel_name(band_of(panel, horizontal), band_of(panel, vertical)),
              up ? "above" : "below",
              sheet_.panel_name(band_of(met, horizontal), band_of(met, vertical)));
      }
  }
  return {};
}

std::string Stack::fold(const Fold& move) {
  const auto place = table_position(sheet_, move);
  if (const auto* fault = std::get_if<std::string>(&place)) return *fault;
  const Length line = std::get<Length>(place);
  std::string fault = choose_bands(move, line);
  if (fault.empty()) fault = bad_hinge(move, line);
  if (fault.empty() && layers_ == Layers::some) fault = blocked(move);
  if (!fault.empty()) return fault;

  const Axis axis = axis_of(move.side);
  for (std::size_t band = 0; band < moving_.size(); ++band) {
    if (band > 0 && moving_[band] != moving_[band - 1]) {
      folded_[axis][band] = true;
      for (std::size_t along = 0; sheet_.has_open_creases() && along < sheet_.bands(other(axis));
           ++along)
        made_valleys_[axis][band].push_back(makes_a_valley(move, {axis, band, along}));
    }
    Extent& extent = extents_[axis][band];
    if (moving_[band]) extent = {line + line - extent.from, line + line - extent.to};
  }
  const bool up = move.direction == Direction::up;
  const auto upper = std::stable_partition(pile_.begin(), pile_.end(), [&](std::uint32_t panel) {
    return moving_[band_of(panel, axis)] != up;
  });
  std::reverse(up ? upper : pile_.begin(), up ? pile_.end() : upper);
  return {};
}

}  // namespace fewest
