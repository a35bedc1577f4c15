// A line's colour is a hash of its values and of the colours of the lines that cross it there. A
// colour that is as common in both tables is trusted, and only trusted lines count towards the next
// colours. So a changed cell spoils the colours of its row or its column, and of nothing else.
#include "core/grid_data.hpp"
#include "core/random.hpp"
#include "rules/comparison.hpp"
#include "solve/explain/reasons.hpp"

namespace fewest {
namespace {

using Colour = std::uint64_t;
/// For the source and the target.
using Colours = std::array<std::vector<Colour>, 2>;
constexpr Colour untrusted = 0;

/// Lines of equal colour, in order; those of equal label first.
Partners partners_by(const Colours& colours, const LabelNumbers& labels) {
  Partners partners{std::vector(colours[0].size(), no_partner),
                    std::vector(colours[1].size(), no_partner)};
  for (const bool with_label : {true, false}) {
    if (with_label && labels[0].empty()) continue;
    const auto key = [&](std::size_t grid, std::size_t line) {
      return mix(colours[grid][line], with_label ? labels[grid][line] : 0);
    };
    std::unordered_map<Colour, std::vector<std::size_t>> waiting;
    for (std::size_t line = partners[1].size(); line-- > 0;)
      if (partners[1][line] == no_partner) waiting[key(1, line)].push_back(line);
    for (std::size_t line = 0; line < partners[0].size(); ++line)
      if (std::vector<std::size_t>& alike = waiting[key(0, line)];
          partners[0][line] == no_partner && !alike.empty()) {
        partners[1][partners[0][line] = alike.back()] = line;
        alike.pop_back();
      }
  }
  return partners;
}

Colours trusted_only(Colours colours) {
  std::unordered_map<Colour, std::ptrdiff_t> surplus;
  for (std::size_t grid = 0; grid < 2; ++grid)
    for (const Colour colour : colours[grid]) surplus[colour] += grid == 0 ? 1 : -1;
  for (std::vector<Colour>& of_grid : colours)
    std::ranges::replace_if(
        of_grid, [&](Colour colour) { return surplus[colour] != 0; }, untrusted);
  return colours;
}

/// A colour of its own for each pair.
Colours colours_of(const Partners& partners) {
  Colours colours;
  for (std::size_t grid = 0; grid < 2; ++grid)
    for (std::size_t line = 0; line < partners[grid].size(); ++line)
      colours[grid].push_back(partners[grid][line] == no_partner
                                  ? untrusted
                                  : mix(grid == 0 ? line : partners[grid][line], 1));
  return colours;
}

std::size_t unpaired(const Partners& partners) {
  return std::ranges::count(partners[0], no_partner) + std::ranges::count(partners[1], no_partner);
}

class Aligner {
 public:
  Aligner(const Grid& source, const Grid& target)
      : cells_{&cells_of(source), &cells_of(target)}, labels_(number_labels(source, target)) {
    for (std::size_t grid = 0; grid < 2; ++grid)
      for (Symbol symbol = 0; symbol < cells_[grid]->values.size(); ++symbol)
        hashes_[grid].push_back(mix(std::hash<std::string_view>{}(cells_[grid]->values[symbol])));
  }

  [[nodiscard]] bool has_labels(std::size_t axis) const { return !labels_[axis][0].empty(); }

  [[nodiscard]] Colours label_colours(std::size_t axis) const {
    Colours colours = one_colour(axis);
    for (std::size_t grid = 0; grid < 2; ++grid)
      for (std::size_t line = 0; line < labels_[axis][grid].size(); ++line)
        colours[grid][line] += labels_[axis][grid][line];
    return colours;
  }

  [[nodiscard]] Colours one_colour(std::size_t axis) const {
    return {std::vector<Colour>(lines(0, axis), 1), std::vector<Colour>(lines(1, axis), 1)};
  }

  [[nodiscard]] Partners partners(std::size_t axis, const Colours& colours) const {
    return partners_by(colours, labels_[axis]);
  }

  /// The colours of the lines of `axis`, from those of the lines that cross them.
  [[nodiscard]] Colours recolour(std::size_t axis, const Colours& crossing) const {
    Colours colours = one_colour(axis);
    for (std::size_t grid = 0; grid < 2; ++grid) {
      const Symbol zero = cells_[grid]->values.find("0").value_or(Symbols::absent);
      for (std::size_t row = 0; row < cells_[grid]->rows; ++row)
        cells_[grid]->for_each_in_row(row, zero, [&](std::size_t column, Symbol symbol) {
          if (const Colour other = crossing[grid][axis == 0 ? column : row]; other != untrusted)
            colours[grid][axis == 0 ? row : column] += mix(other + hashes_[grid][symbol]);
        });
    }
    return colours;
  }

  /// Lays the blame on the lines of `axis`: the others are paired first, from the colours given.
  [[nodiscard]] std::array<Partners, 2> blaming(std::size_t axis, Colours crossing,
                                                int rounds) const {
    for (; rounds > 0; --rounds)
      crossing =
          recolour(1 - axis, trusted_only(recolour(axis, trusted_only(std::move(crossing)))));
    std::array<Partners, 2> found;
    found[1 - axis] = partners(1 - axis, crossing);
    found[axis] = partners(axis, recolour(axis, colours_of(found[1 - axis])));
    return found;
  }

 private:
  [[nodiscard]] std::size_t lines(std::size_t grid, std::size_t axis) const {
    return axis == 0 ? cells_[grid]->rows : cells_[grid]->columns;
  }

  std::array<const Cells*, 2> cells_;
  std::array<LabelNumbers, 2> labels_;
  std::array<std::vector<std::uint64_t>, 2> hashes_;
};

bool is_too_large(const Cells& cells) {
  constexpr std::uint64_t most_cells = 20'000'000;
  constexpr std::size_t most_aligned_lines = 1'100'000;
  const auto* sparse = std::get_if<SparseCells>(&cells.storage);
  return (sparse ? sparse->entries.size() : cells.area()) > most_cells ||
         cells.rows + cells.columns > most_aligned_lines;
}

}  // namespace

std::optional<std::array<Partners, 2>> align(const Grid& source, const Grid& target, bool by_label,
                                             const Control& control) {
  if (is_too_large(cells_of(source)) || is_too_large(cells_of(target))) return std::nullopt;
  const Aligner aligner(source, target);
  std::optional<std::array<Partners, 2>> best;
  double least_share = 0;
  // The share of the lines left out, so that one column of five is worse than one row of a hundred.
  const auto consider = [&](std::array<Partners, 2> found) {
    double share = 0;
    for (const Partners& partners : found)
      share += static_cast<double>(unpaired(partners)) /
               static_cast<double>(partners[0].size() + partners[1].size());
    if (!best || share < least_share)
      std::tie(best, least_share) = std::pair(std::move(found), share);
  };
  for (std::size_t axis = 0; axis < 2 && !control.stopped(); ++axis) {
    if (aligner.has_labels(1 - axis))
      consider(aligner.blaming(axis, aligner.label_colours(1 - axis), 0));
    if (by_label) continue;
    if (!control.stopped()) consider(aligner.blaming(axis, aligner.one_colour(1 - axis), 2));
    if (!control.stopped()) consider(aligner.blaming(axis, aligner.one_colour(1 - axis), 0));
  }
  for (std::size_t axis = 0; best && by_label && axis < 2; ++axis)
    if (aligner.has_labels(axis))
      (*best)[axis] = aligner.partners(axis, aligner.label_colours(axis));
  constexpr double too_unlike = 0.5;
  return control.stopped() || (!by_label && least_share > too_unlike) ? std::nullopt : best;
}

}  // namespace fewest
