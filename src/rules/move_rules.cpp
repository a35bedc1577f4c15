

#include "core/names.hpp"
#include "rules/move_rule.hpp"

namespace fewest {

namespace {

void require_square(std::size_t rows, std::size_t columns) {
  if (rows != columns)
    refuse("symmetric moves need a square grid, and this one is {} x {}{}", rows, columns,
           columns == 2 || columns == 3 ? "; if it is a list of edges, give `format=edges`" : "");
}

void require_few_enough_lines(std::size_t rows, std::size_t columns) {
  limits::require_at_most(std::max(rows, columns), limits::adjacent_lines,
                          "rows or columns for adjacent swaps");
}

void set_only(SwapRules& rules, std::string_view value) {
  const auto* const found = std::find(only_names.data() + 1, only_names.data() + only_names.size(),
                                      lower_case(trimmed(value)));
  if (found == only_names.data() + only_names.size())
    throw InputError("expected rows, columns or flips, but found " + in_quotes(value), "only");
  rules.only = static_cast<Only>(found - only_names.data());
}

std::optional<std::string> only_in(const SwapRules& rules) {
  if (rules.only == Only::any) return std::nullopt;
  return std::string(only_names.at(static_cast<std::size_t>(rules.only)));
}

void keep_only(const SwapRules& rules, AllowedMoves& moves) {
  if (rules.only == Only::flips)
    moves.lines = {Lines::row_flip, Lines::column_flip};
  else
    std::erase_if(moves.lines, [&](Lines lines) { return name(lines) != only_in(rules); });
}

void set_wild(SwapRules& rules, std::string_view value) {
  if (!is_utf8(value)) refuse_at("wild", "the symbol is not UTF-8");
  rules.wild = value;
}

/// From JSON's own form, "[[0,1],[1,2]]".
void set_along(SwapRules& rules, std::string_view value) {
  std::string text(value);
  std::erase_if(text, is_space);
  std::vector<Edge> edges;
  bool is_sound = text.starts_with('[') && text.ends_with(']');
  for (std::size_t at = 1; is_sound && at + 1 < text.size();) {
    const std::size_t end = text.find(']', at);
    const std::string_view pair = std::string_view(text).substr(at + 1, end - at - 1);
    const auto a = parse_count(pair.substr(0, pair.find(',')));
    const auto b = parse_count(pair.substr(pair.find(',') + 1));
    is_sound = text[at] == '[' && contains(pair, ',') && a && b;
    edges.push_back({a.value_or(0), b.value_or(0)});
    at = end + 2;
  }
  if (!is_sound) refuse_at("along", "expected a list of pairs of places, such as [[0, 1], [1, 2]]");
  rules.along = std::move(edges);
}

std::optional<std::string> along_in(const SwapRules& rules) {
  if (!rules.along) return std::nullopt;
  std::vector<std::string> pairs;
  for (const auto& [a, b] : *rules.along) pairs.push_back(fmt::format("[{},{}]", a, b));
  return "[" + joined(pairs, ",") + "]";
}

constexpr auto rule_table = std::to_array<MoveRule>({
    {.name = "symmetric",
     .summary = "Each move swaps two rows and the same two columns",
     .flag = &SwapRules::symmetric,
     .follows_files = true,
     .excludes = " flips only ",
     .narrow = [](const SwapRules&, AllowedMoves& moves) { moves.lines = {Lines::both}; },
     .require_size = require_square},
    {.name = "adjacent",
     .summary = "Only neighbours are swapped",
     .flag = &SwapRules::adjacent,
     .narrow = [](const SwapRules&, AllowedMoves& moves) { moves.neighbours_only = true; },
     .require_size = require_few_enough_lines},
    {.name = "cells",
     .summary = "Each move swaps two cells, not two rows or columns",
     .flag = &SwapRules::cells,
     .excludes = " symmetric flips only match_labels ",
     .narrow = [](const SwapRules&, AllowedMoves& moves) { moves.lines = {Lines::cells}; },
     .require_size = require_few_enough_to_write_out},
    {.name = "along",
     .summary = "Cells swap only along the edges of this graph, whose vertices are their places",
     .takes = "GRAPH",
     .set = set_along,
     .value = along_in,
     .excludes = " symmetric adjacent flips only match_labels ",
     .narrow = [](const SwapRules&, AllowedMoves& moves) { moves = {{Lines::cells}, true}; },
     .require_size = require_few_enough_to_write_out},
    {.name = "fixed",
     .summary = "Where cells swap, those that hold this symbol never move",
     .takes = "SYMBOL",
     .set = [](SwapRules& rules, std::string_view value) { rules.fixed = value; },
     .value = [](const SwapRules& rules) { return rules.fixed; }},
    {.name = "flips",
     .summary = "A move may also flip a row or column: exchange two values, or negate numbers",
     .flag = &SwapRules::flips,
     .narrow =
         [](const SwapRules&, AllowedMoves& moves) {
           moves.lines.insert(moves.lines.end(), {Lines::row_flip, Lines::column_flip});
         },
     .require_size = require_few_enough_to_write_out},
    {.name = "only",
     .summary = "Only rows move, only columns, or they only flip",
     .takes = "rows|columns|flips",
     .set = set_only,
     .value = only_in,
     .narrow = keep_only},
    {.name = "wild",
     .summary = "This symbol in a target matches any cell",
     .takes = "SYMBOL",
     .set = set_wild,
     .value = [](const SwapRules& rules) { return rules.wild; },
     .require_size = require_few_enough_to_write_out},
    {.name = "match_labels",
     .summary = "Every row and column must also end under the target's label",
     .flag = &SwapRules::match_labels,
     .follows_files = true},
});

}  // namespace

std::span<const MoveRule> move_rules() { return rule_table; }

std::vector<RuleDescription> swap_rules() {
  std::vector<RuleDescription> descriptions;
  for (const MoveRule& rule : move_rules())
    descriptions.push_back({std::string(rule.name), std::string(rule.summary),
                            std::string(rule.takes), rule.follows_files});
  return descriptions;
}

void set_rule(SwapRules& rules, std::string_view name, std::string_view value) {
  const auto found = std::ranges::find(move_rules(), name, &MoveRule::name);
  if (found == move_rules().end()) throw InputError(in_quotes(name) + " is not a rule for swaps");
  const MoveRule& rule = *found;
  if (rule.flag && !value.empty() && value != "true" && value != "false")
    refuse("the rule `{}` takes no value but true or false", name);
  if (rule.flag)
    rules.*rule.flag = value != "false";
  else
    rule.set(rules, value);
}

AllowedMoves allowed_moves(const SwapRules& rules) {
  AllowedMoves moves;
  for (const MoveRule& rule : move_rules())
    if (rule.is_on(rules) && rule.narrow) rule.narrow(rules, moves);
  return moves;
}

std::string AllowedMoves::how_to_play() const {
  const auto kinds = [&](Lines rows, Lines columns, const std::string& row,
                         const std::string& column, std::string_view both) {
    return has(rows) && has(columns) ? fmt::format(fmt::runtime(both), row, column)
                                     : (has(rows) ? row : column);
  };
  const std::string two = neighbours_only ? "two neighbouring " : "two ";
  if (has(Lines::cells)) return "Pick " + two + "cells to swap them.";
  if (has(Lines::both)) return "Pick " + two + "lines; the rows and the columns swap together.";
  std::vector<std::string> sentences;
  if (has(Lines::rows) || has(Lines::columns))
    sentences.push_back(
        "Pick " + kinds(Lines::rows, Lines::columns, two + "rows", two + "columns", "{}, or {},") +
        " to swap them.");
  if (has(Lines::row_flip) || has(Lines::column_flip))
    sentences.push_back((sentences.empty() ? "Flip a " : "Or flip a ") +
                        kinds(Lines::row_flip, Lines::column_flip, "row", "column", "{} or {}") +
                        ", which turns each of its cells into its opposite.");
  return joined(sentences, " ");
}

void require_compatible(const SwapRules& rules) {
  if (rules.fixed && !rules.swaps_cells())
    refuse("the rule `fixed` is for swaps of cells, so give `cells` too");
  const auto as_option = [&](const MoveRule& rule) {
    return rule.flag || rule.name == "along"
               ? fmt::format("`{}`", rule.name)
               : fmt::format("`{}={}`", rule.name, rule.value(rules).value_or(""));
  };
  for (const MoveRule& rule : move_rules())
    for (const MoveRule& other : move_rules())
      if (rule.is_on(rules) && other.is_on(rules) &&
          rule.excludes.find(fmt::format(" {} ", other.name)) != nowhere)
        refuse("the rule {} cannot be combined with {}", as_option(rule), as_option(other));
}

void require_playable(const SwapRules& rules, std::size_t rows, std::size_t columns) {
  require_compatible(rules);
  for (std::size_t i = 0; rules.along && i < rules.along->size(); ++i)
    if (const std::size_t place = std::ranges::max((*rules.along)[i]);
        place >= limits::product(rows, columns))
      refuse_at(fmt::format("along[{}]", i), "there is no place {} in a grid of {} x {}", place,
                rows, columns);
  for (const MoveRule& rule : move_rules())
    if (rule.is_on(rules) && rule.require_size) rule.require_size(rows, columns);
}

void require_few_enough_to_write_out(std::size_t rows, std::size_t columns) {
  limits::require_at_most(limits::product(rows, columns), limits::written_out_cells,
                          "cells under these rules");
}

}  // namespace fewest
