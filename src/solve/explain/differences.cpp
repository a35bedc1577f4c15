#include "core/grid_data.hpp"
#include "solve/explain/reasons.hpp"

namespace fewest {
namespace {

constexpr std::size_t most_differences = 4;
constexpr std::size_t most_named_cells = 2;
constexpr std::size_t most_compared_cells = 2'000'000;
constexpr std::array<std::string_view, 2> owners{"source", "target"};

/// The first column in which no two rows agree.
std::optional<std::size_t> key_column(const Grid& grid) {
  const Cells& cells = cells_of(grid);
  for (std::size_t column = 0; column < grid.column_labels().size(); ++column) {
    std::vector<bool> is_seen(cells.values.size());
    std::size_t row = 0;
    for (; row < cells.rows && !is_seen[cells.at(row, column)]; ++row)
      is_seen[cells.at(row, column)] = true;
    if (row == cells.rows) return column;
  }
  return std::nullopt;
}

class Differences {
 public:
  Differences(const Grid& source, const Grid& target, std::array<Partners, 2> partners)
      : grids_{&source, &target}, partners_(std::move(partners)) {
    if (source.row_labels().empty()) keys_[0] = key_column(source);
    if (keys_[0] && partners_[1][0][*keys_[0]] != no_partner) keys_[1] = partners_[1][0][*keys_[0]];
  }

  /// Lines that their labels paired may still differ.
  void name_lines(std::size_t axis, bool by_label, const Control& control) {
    std::array<std::vector<std::size_t>, 2> lone;
    for (std::size_t grid = 0; grid < 2; ++grid)
      for (std::size_t line = 0; line < partners_[axis][grid].size(); ++line)
        if (partners_[axis][grid][line] == no_partner) lone[grid].push_back(line);
    std::array odd{lone[0].size(), lone[1].size()};
    for (std::size_t row = 0;
         by_label && axis == 0 && row < partners_[0][0].size() && !control.stopped(); ++row)
      if (const std::size_t other = partners_[0][0][row];
          other != no_partner && !differing(0, row, other).empty()) {
        name_change(0, row, other);
        ++odd[0], ++odd[1];
      }
    for (std::size_t index = 0; index < lone[0].size() && said_++ < most_differences; ++index) {
      const std::size_t line = lone[0][index];
      const bool is_named =
          by_label && !(axis == 0 ? grids_[0]->row_labels() : grids_[0]->column_labels()).empty();
      if (const auto other = is_named ? std::nullopt : changed_into(axis, line, lone[1])) {
        --said_;
        name_change(axis, line, *other);
        std::erase(lone[1], *other);
        continue;
      }
      why.reason += fmt::format(" Only the source has {}.", name(0, axis, line));
      why.marks.push_back(axis == 0 ? Mark{Mark::Kind::row, line, 0}
                                    : Mark{Mark::Kind::column, 0, line});
    }
    for (std::size_t index = 0; index < lone[1].size() && said_++ < most_differences; ++index)
      why.reason += fmt::format(" Only the target has {}.", name(1, axis, lone[1][index]));
    if (said_ > most_differences && odd[0] + odd[1] > 0 && !control.stopped())
      why.reason += fmt::format(" In all, {} of the source and {} of the target differ.",
                                counted(odd[0], axis == 0 ? "row" : "column"), odd[1]);
  }

  Impossible why;

 private:
  [[nodiscard]] std::string name(std::size_t grid, std::size_t axis, std::size_t line) const {
    const Grid& table = *grids_[grid];
    if (axis == 1) return column_name(table, line);
    const std::optional<std::size_t> key = keys_[grid];
    return row_name(table, line) + (key ? " (" + in_quotes(table.cell(line, *key)) + ")" : "");
  }

  [[nodiscard]] std::string_view value(std::size_t grid, std::size_t axis, std::size_t line,
                                       std::size_t place) const {
    const Cells& cells = cells_of(*grids_[grid]);
    return cells.values[axis == 0 ? cells.at(line, place) : cells.at(place, line)];
  }

  /// The places along the source's `line` where it differs from the target's `other`.
  [[nodiscard]] std::vector<std::size_t> differing(std::size_t axis, std::size_t line,
                                                   std::size_t other) const {
    std::vector<std::size_t> places;
    const std::vector<std::size_t>& crossing = partners_[1 - axis][0];
    for (std::size_t place = 0; place < crossing.size(); ++place)
      if (crossing[place] != no_partner &&
          value(0, axis, line, place) != value(1, axis, other, crossing[place]))
        places.push_back(place);
    return places;
  }

  /// The one with the same key, or else the nearest if most of its cells are the same.
  [[nodiscard]] std::optional<std::size_t> changed_into(
      std::size_t axis, std::size_t line, const std::vector<std::size_t>& others) const {
    const auto [key, other_key] = keys_;
    for (const std::size_t other : others)
      if (axis == 0 && key && other_key &&
          value(0, 0, line, *key) == value(1, 0, other, *other_key))
        return other;
    const std::size_t length = partners_[1 - axis][0].size();
    std::pair nearest(length, no_partner);
    for (std::size_t index = 0; index < std::min(others.size(), most_compared_cells / length);
         ++index)
      nearest = std::min(nearest, {differing(axis, line, others[index]).size(), others[index]});
    return 2 * nearest.first < length ? std::optional(nearest.second) : std::nullopt;
  }

  void name_change(std::size_t axis, std::size_t line, std::size_t other) {
    const std::vector<std::size_t> places = differing(axis, line, other);
    if (places.empty() || said_++ >= most_differences) return;
    std::vector<std::string> parts;
    for (const std::size_t place :
         std::span(places).first(std::min(places.size(), most_named_cells))) {
      parts.push_back(fmt::format("{} goes from {} to {}", name(0, 1 - axis, place),
                                  in_quotes(value(0, axis, line, place)),
                                  in_quotes(value(1, axis, other, partners_[1 - axis][0][place]))));
      why.marks.push_back({Mark::Kind::cell, axis == 0 ? line : place, axis == 0 ? place : line});
    }
    if (places.size() > parts.size())
      parts.push_back("and " + counted(places.size() - parts.size(), "more cell") + " too");
    why.reason += fmt::format(" In {}, {}.", name(0, axis, line), joined(parts, ", "));
  }

  std::array<const Grid*, 2> grids_;
  std::array<Partners, 2> partners_;
  /// In the source and the target, the column that tells rows apart where they have no labels.
  std::array<std::optional<std::size_t>, 2> keys_;
  std::size_t said_ = 0;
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
  Differences differences(source, target, std::move(*partners));
  for (const std::size_t axis : {0, 1}) differences.name_lines(axis, rules.match_labels, control);
  why.reason += differences.why.reason;
  if (!differences.why.marks.empty()) why.marks = std::move(differences.why.marks);
}

}  // namespace fewest
