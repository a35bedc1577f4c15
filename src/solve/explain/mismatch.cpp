#include "core/grid_data.hpp"
#include "core/value.hpp"
#include "solve/explain/reasons.hpp"

namespace fewest {

namespace {

/// Programs write one binary float with different digits, which is hard to see in a long number.
std::string rounding_advice(std::string_view value, const Symbols& others) {
  const auto number = parse_real(value);
  constexpr std::size_t for_doubles = 12;
  constexpr std::size_t for_floats = 6;
  for (Symbol other = 0; number && other < others.size(); ++other) {
    const auto near = parse_real(others[other]);
    if (!near || others[other] == value || std::abs(*near - *number) > 1e-5 * std::abs(*number) ||
        (value.find_first_of(".e") == nowhere && others[other].find_first_of(".e") == nowhere &&
         std::abs(*number) < 0x1p24))
      continue;
    for (const std::size_t digits : {for_doubles, for_floats})
      if (rounded(value, digits) == rounded(others[other], digits))
        return fmt::format(
            " The source has {} and the target has {}, but numbers compare exactly, to their last "
            "digit. If that is rounding, give `digits={}`.",
            in_quotes(value), in_quotes(others[other]), digits);
  }
  return "";
}

}  // namespace

std::optional<Impossible> size_mismatch(const Grid& source, const Grid& target) {
  if (source.rows() == target.rows() && source.columns() == target.columns()) return std::nullopt;
  return Impossible{fmt::format("The source is {} x {}, but the target is {} x {}.", source.rows(),
                                source.columns(), target.rows(), target.columns())};
}

std::optional<Impossible> count_mismatch(const Grid& source, const Grid& target) {
  const Cells& have = cells_of(source);
  const std::vector<std::uint64_t> counts = have.counts();
  const std::vector<std::uint64_t> wanted_counts = cells_of(target).counts();
  const std::vector<Symbol> in_target = have.values.numbers_in(cells_of(target).values);
  const auto wanted = [&](Symbol symbol) {
    return in_target[symbol] == Symbols::absent ? 0 : wanted_counts[in_target[symbol]];
  };
  // The sizes are equal, so any difference shows in a value of the source. The rarest is easiest to
  // count.
  std::optional<Symbol> odd;
  for (Symbol symbol = 0; symbol < counts.size(); ++symbol)
    if (counts[symbol] != wanted(symbol) && (!odd || counts[symbol] < counts[*odd])) odd = symbol;
  if (!odd) return std::nullopt;
  Impossible why{fmt::format("The value {} fills {} of the source, but {} of the target.",
                             in_quotes(have.text(*odd)), counted(counts[*odd], "cell"),
                             wanted(*odd))};
  why.reason += rounding_advice(have.values[*odd], cells_of(target).values);
  constexpr std::size_t most_marks = 64;
  for (std::size_t row = 0; row < have.rows && counts[*odd] <= most_marks; ++row)
    have.for_each_in_row(row, *odd == 0 ? 1 : 0, [&](std::size_t column, Symbol symbol) {
      if (symbol == *odd) why.marks.push_back({Mark::Kind::cell, row, column});
    });
  return why;
}

std::optional<Impossible> line_mismatch(const Grid& source,
                                        const std::array<Signatures, 2>& signatures,
                                        const SwapRules& rules) {
  std::unordered_map<std::uint64_t, std::array<std::size_t, 2>> counts;
  for (std::size_t grid = 0; grid < 2; ++grid)
    for (const std::uint64_t signature : signatures[grid]) ++counts[signature][grid];
  std::optional<std::size_t> odd;
  std::array<std::size_t, 2> alike{};
  for (std::size_t point = 0; point < signatures[0].size() && (!odd || alike[1] > 0); ++point)
    if (const auto count = counts[signatures[0][point]];
        count[0] > count[1] && (!odd || count[1] == 0))
      std::tie(odd, alike) = std::pair(point, count);
  if (!odd) return std::nullopt;

  const bool is_row = *odd < source.rows();
  const std::size_t column = rules.symmetric ? *odd : *odd - source.rows();
  const std::string_view noun = is_row ? "row" : "column";
  const std::string name = is_row ? row_name(source, *odd) : column_name(source, column);
  const std::string_view same = rules.symmetric
                                    ? "the same values in it, in its column and on the diagonal"
                                    : "the same values, in any order";
  Impossible why{
      alike[1] == 0 ? fmt::format("The source's {} has no counterpart: no {} of the target has {}.",
                                  name, noun, same)
                    : fmt::format("The source's {} has too few counterparts: {} of the source have "
                                  "{}, but only {} of the target.",
                                  name, counted(alike[0], noun), same, alike[1])};
  if (is_row) why.marks.push_back({Mark::Kind::row, *odd, 0});
  if (!is_row || rules.symmetric) why.marks.push_back({Mark::Kind::column, 0, column});
  return why;
}

Impossible no_relabelling(const SwapRules& rules) {
  if (rules.match_labels)
    return {"No order gives the target with every row and column under its own label."};
  return {fmt::format(
      "Every row and column has a counterpart, but no relabelling exists: no {} gives the target.",
      rules.symmetric ? "one order for both rows and columns"
                      : "order of the rows and of the columns")};
}

}  // namespace fewest
