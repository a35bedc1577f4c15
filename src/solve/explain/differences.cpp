#include "solve/explain/differences.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <numeric>

#include "core/text.hpp"
#include "core/grid_data.hpp"
#include "solve/explain/alignment.hpp"

namespace fewest {
namespace {

constexpr std::size_t most_named_lines = 8;
constexpr std::size_t most_named_cells = 4;
constexpr std::size_t most_compared_cells = 2'000'000;
constexpr std::array<std::string_view, 2> owners{"source", "target"};

class Differences {
 public:
  Differences(const Grid& source, const Grid& target, std::array<Partners, 2> partners,
              Impossible& why)
      : grids_{&source, &target}, partners_(std::move(partners)), why_(why) {}

  void name_lone_lines(std::size_t axis) {
    std::array<std::vector<std::size_t>, 2> lone;
    for (std::size_t grid = 0; grid < 2; ++grid)
      for (std::size_t line = 0; line < partners_[axis][grid].size(); ++line)
        if (partners_[axis][grid][line] == no_partner) lone[grid].push_back(line);
    std::size_t named = 0;
    for (std::size_t grid = 0; grid < 2; ++grid)
      for (; !lone[grid].empty() && named < most_named_lines; ++named) {
        const std::size_t line = lone[grid].front();
        lone[grid].erase(lone[grid].begin());
        why_.reason +=
            fmt::format(" The {}'s {} has no partner", owners[grid], name(grid, axis, line));
        if (grid == 0)
          why_.marks.push_back(axis == 0 ? Mark{Mark::Kind::row, line, 0}
                                         : Mark{Mark::Kind::column, 0, line});
        // As many lone lines on both sides are changed ones. A line beyond those was added.
        const bool was_changed = lone[1 - grid].size() > lone[grid].size();
        std::optional<std::size_t> other = nearest(grid, axis, line, lone[1 - grid]);
        if (other && (was_changed || 2 * differing(grid, axis, line, *other).size() <=
                                         partners_[1 - axis][grid].size()))
          std::erase(lone[1 - grid], *other);
        else
          other = nearest(grid, axis, line, every_line(1 - grid, axis));
        why_.reason += other ? fmt::format("; nearest is the {}'s {}, {}.", owners[1 - grid],
                                           name(1 - grid, axis, *other),
                                           cells_in_words(grid, axis, line, *other))
                             : ".";
      }
    if (const std::size_t left = lone[0].size() + lone[1].size(); left > 0)
      why_.reason += fmt::format(" Not listed: {} more without a partner.",
                                 counted(left, axis == 0 ? "row" : "column"));
  }

  /// Rows that their labels paired may still differ.
  void name_changed_rows(const Control& control) {
    std::size_t named = 0;
    for (std::size_t row = 0;
         row < partners_[0][0].size() && named < most_named_lines && !control.stopped(); ++row)
      if (const std::size_t other = partners_[0][0][row];
          other != no_partner && !differing(0, 0, row, other).empty()) {
        why_.reason +=
            fmt::format(" The source's {} belongs with the target's {}, {}.", name(0, 0, row),
                        name(1, 0, other), cells_in_words(0, 0, row, other));
        ++named;
      }
  }

 private:
  [[nodiscard]] std::string name(std::size_t grid, std::size_t axis, std::size_t line) const {
    return axis == 0 ? row_name(*grids_[grid], line) : column_name(*grids_[grid], line);
  }

  [[nodiscard]] std::string_view value(std::size_t grid, std::size_t axis, std::size_t line,
                                       std::size_t place) const {
    const Cells& cells = cells_of(*grids_[grid]);
    return cells.values[axis == 0 ? cells.at(line, place) : cells.at(place, line)];
  }

  [[nodiscard]] std::vector<std::size_t> every_line(std::size_t grid, std::size_t axis) const {
    std::vector<std::size_t> lines(partners_[axis][grid].size());
    std::iota(lines.begin(), lines.end(), 0);
    return lines;
  }

  /// The places along `line` where it differs from line `other` of the other grid.
  [[nodiscard]] std::vector<std::size_t> differing(std::size_t grid, std::size_t axis,
                                                   std::size_t line, std::size_t other) const {
    std::vector<std::size_t> places;
    const std::vector<std::size_t>& crossing = partners_[1 - axis][grid];
    for (std::size_t place = 0; place < crossing.size(); ++place)
      if (crossing[place] != no_partner &&
          value(grid, axis, line, place) != value(1 - grid, axis, other, crossing[place]))
        places.push_back(place);
    return places;
  }

  /// Empty where there are none to choose from, or too many to compare.
  [[nodiscard]] std::optional<std::size_t> nearest(std::size_t grid, std::size_t axis,
                                                   std::size_t line,
                                                   const std::vector<std::size_t>& others) const {
    if (others.empty() || others.size() > most_compared_cells / partners_[1 - axis][grid].size())
      return std::nullopt;
    std::pair least(no_partner, no_partner);
    for (const std::size_t other : others)
      least = std::min(least, {differing(grid, axis, line, other).size(), other});
    return least.second;
  }

  std::string cells_in_words(std::size_t grid, std::size_t axis, std::size_t line,
                             std::size_t other) {
    const std::vector<std::size_t> places = differing(grid, axis, line, other);
    if (places.empty()) return "which has the same cells";
    std::string count = "which differs in " + counted(places.size(), "cell");
    if (places.size() > most_named_cells) return count;
    std::vector<std::string> parts;
    for (const std::size_t place : places) {
      parts.push_back(
          fmt::format("{} against {} in {}", in_quotes(value(grid, axis, line, place)),
                      in_quotes(value(1 - grid, axis, other, partners_[1 - axis][grid][place])),
                      name(grid, 1 - axis, place)));
      if (grid == 0)
        why_.marks.push_back(
            {Mark::Kind::cell, axis == 0 ? line : place, axis == 0 ? place : line});
    }
    return count + ": " + joined(parts, ", ");
  }

  std::array<const Grid*, 2> grids_;
  std::array<Partners, 2> partners_;
  Impossible& why_;
};

}  // namespace

void add_differences(const Grid& source, const Grid& target, const SwapRules& rules,
                     const Control& control, Impossible& why) {
  // A small puzzle is taken in at a glance, and a row of cells has no lines to compare.
  constexpr std::uint64_t fewest_cells = 36;
  const bool has_labels = !source.row_labels().empty() || !source.column_labels().empty();
  if (!rules.match_labels && (std::min(source.rows(), source.columns()) == 1 ||
                              (!has_labels && cells_of(source).area() < fewest_cells)))
    return;
  auto partners = align(source, target, rules.match_labels, control);
  if (!partners) return;
  Impossible found;
  Differences differences(source, target, std::move(*partners), found);
  differences.name_lone_lines(0);
  differences.name_lone_lines(1);
  if (rules.match_labels) differences.name_changed_rows(control);
  why.reason += found.reason;
  if (!found.marks.empty()) why.marks = std::move(found.marks);
}

}  // namespace fewest
