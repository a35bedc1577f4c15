

#include "core/cell_builders.hpp"
#include "core/grid_data.hpp"
#include "rules/move_rule.hpp"
#include "rules/named_target.hpp"

namespace fewest {

extern const NamedTarget chessboard_target;
extern const NamedTarget prism_target;

namespace {

constexpr std::array named_targets{&chessboard_target, &prism_target};

Grid pattern_of(const NamedTarget& target, std::size_t rows, std::size_t columns) {
  SparseBuilder builder(rows, columns);
  const Symbol one = builder.symbol("1");
  for (std::size_t row = 0; row < rows; ++row)
    for (const std::size_t column : target.ones_in_row(row, rows, columns))
      builder.add(row, column, one);
  return grid_of(builder.finish());
}

}  // namespace

std::vector<std::string> target_names() {
  std::vector<std::string> names;
  for (const NamedTarget* target : named_targets) names.emplace_back(target->name);
  return names;
}

std::optional<Target> Target::named(std::string_view name) {
  const auto found = std::ranges::find(named_targets, name, &NamedTarget::name);
  if (found == named_targets.end()) return std::nullopt;
  Target target;
  target.name_ = (*found)->name;
  return target;
}

const NamedTarget* definition_of(const Target& target) {
  const auto found = std::ranges::find(named_targets, target.name(), &NamedTarget::name);
  return found == named_targets.end() ? nullptr : *found;
}

std::string_view size_fault_of(const Target& target, std::size_t rows, std::size_t columns) {
  const NamedTarget* named = definition_of(target);
  return named && named->size_fault ? named->size_fault(rows, columns) : "";
}

Grid grid_of(const Target& target, std::size_t rows, std::size_t columns) {
  const NamedTarget* named = definition_of(target);
  return named ? pattern_of(*named, rows, columns) : *target.grid();
}

SwapRules rules_towards(const Target& target, SwapRules rules) {
  rules.cells = rules.swaps_cells();
  if (const NamedTarget* named = definition_of(target); named && !named->forced_rule.empty())
    set_rule(rules, named->forced_rule, {});
  return rules;
}

void require_playable_towards(const Target& target, const SwapRules& rules, std::size_t rows,
                              std::size_t columns) {
  const NamedTarget* named = definition_of(target);
  if (!named || named->forced_rule.empty()) return require_playable(rules, rows, columns);
  // A target that brings its own rule says for itself which sizes it has.
  try {
    require_compatible(rules_towards(target, rules));
  } catch (const InputError& error) {
    refuse("the target {} brings `{}`, and {}", named->name, named->forced_rule, error.cause());
  }
}

std::vector<std::vector<Symbol>> readings_of(const Target& target, const Cells& cells,
                                             const Cells& source) {
  const NamedTarget* named = definition_of(target);
  if (!named || !named->takes_any_two_symbols) return {cells.values.numbers_in(source.values)};
  std::vector<Symbol> present;
  const std::vector<std::uint64_t> counts = source.counts();
  for (Symbol symbol = 0; symbol < counts.size(); ++symbol)
    if (counts[symbol] != 0) present.push_back(symbol);
  present.resize(2, Symbols::absent);
  return {present, {present[1], present[0]}};
}

}  // namespace fewest
