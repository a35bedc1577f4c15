#include "values.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "core/text.hpp"
#include "verify/swaps.hpp"
#include "core/value.hpp"
#include "core/names.hpp"
#include "rules/comparison.hpp"

namespace fewest::engine {

std::string json_of(const val& value) {
  return val::global("JSON").call<std::string>("stringify", value);
}

val parsed(std::string_view json) {
  std::string exact;
  for (std::size_t length = 1; !json.empty(); json.remove_prefix(length), length = 1) {
    const bool is_number = json[0] == '-' || is_digit(json[0]);
    if (is_number) length = json.find_first_not_of("+-.0123456789eE");
    if (json[0] == '"')
      while (json[length++] != '"') length += json[length - 1] == '\\' ? 1 : 0;
    const std::string_view token = json.substr(0, length);
    constexpr std::size_t always_kept = 15;
    const bool would_change =
        is_number && length > always_kept &&
        value_of(fmt::format("{}", parse_real(token).value_or(0))) != value_of(token);
    exact.append(would_change ? 1 : 0, '"').append(token).append(would_change ? 1 : 0, '"');
  }
  return val::global("JSON").call<val>("parse", exact);
}

Options options_from(const val& settings) {
  Options options{
      .time_limit = field<double>(settings, "timeLimit"),
      .threads = 1,
      .any = field<bool>(settings, "any").value_or(false),
      // Each listed move is held several times over: as text, parsed, and in JavaScript.
      .most_listed_moves = 200'000,
      .ways = field<bool>(settings, "ways").value_or(false),
      .plans = field<std::size_t>(settings, "plans").value_or(0)};
  if (const auto should_stop = field<val>(settings, "shouldStop"))
    options.should_stop = [ask = *should_stop] { return ask().as<bool>(); };
  if (const auto on_progress = field<val>(settings, "onProgress"))
    options.on_progress = [tell = *on_progress](const Progress& progress) {
      val report = val::object();
      report.set("lower_bound", progress.lower_bound);
      report.set("count", progress.best ? val(*progress.best) : val::null());
      tell(report);
    };
  return options;
}

ReadOptions read_options_from(const val& options) {
  ReadOptions result{.threads = 1};
  for (const std::string& name :
       emscripten::vecFromJSArray<std::string>(val::global("Object").call<val>("keys", options)))
    if (const auto value = field<val>(options, name.c_str()))
      set_option(result, name, value->call<std::string>("toString"));
  return result;
}

OptionSpelling spelling_from(const val& settings) {
  return [spell = settings["spell"]](std::string_view name, std::string_view value) {
    return spell(std::string(name), std::string(value)).as<std::string>();
  };
}

SwapRules rules_from(const val& request) {
  SwapRules rules;
  for (const RuleDescription& rule : swap_rules()) {
    const auto value = field<val>(request, rule.name.c_str());
    if (!value) continue;
    if (!rule.takes.empty())
      set_rule(rules, rule.name, value->call<std::string>("toString"));
    else if (value->as<bool>())
      switch_on(rules, rule.name);
  }
  return rules;
}

UnlistedPlan unlisted_in(const SwapPuzzle& puzzle, const val& answer) {
  const auto require = [](bool fits) {
    if (!fits) throw InputError("this answer is not for this puzzle");
  };
  const auto numbers = [&](const char* name, std::uint64_t things) {
    auto list =
        emscripten::vecFromJSArray<std::size_t>(field<val>(answer, name).value_or(val::array()));
    require(list.empty() || std::ranges::max(list) < things);
    return list;
  };
  const auto flipped = [&](const char* name, std::size_t lines) {
    std::vector<bool> is_flipped;
    for (const std::size_t line : numbers(name, lines)) {
      is_flipped.resize(lines);
      is_flipped[line] = true;
    }
    return is_flipped;
  };
  const std::size_t rows = puzzle.source.rows();
  const std::size_t columns = puzzle.source.columns();
  UnlistedPlan plan{.count = answer["count"].as<std::size_t>(),
                    .end = {{numbers("row_order", rows), numbers("column_order", columns)},
                            numbers("cell_order", std::uint64_t{rows} * columns),
                            flipped("flipped_rows", rows),
                            flipped("flipped_columns", columns)}};
  // JSON does not hold the first move. Its kind says whether the plan is one of swaps alone.
  if (!plan.end.flipped_rows.empty() || !plan.end.flipped_columns.empty())
    plan.first.lines = Lines::row_flip;
  const SwapPuzzle compared = as_compared(puzzle);
  const std::size_t target = field<std::size_t>(answer, "target").value_or(0);
  require(
      target < compared.targets.size() &&
      check_unlisted(compared.source, compared.targets[target], puzzle.rules, plan, {}).works);
  return plan;
}

std::optional<Impossible> reason_in(const val& answer) {
  const auto reason = field<std::string>(answer, "reason");
  if (!reason) return std::nullopt;
  Impossible why{*reason};
  for (const val& mark :
       emscripten::vecFromJSArray<val>(field<val>(answer, "marks").value_or(val::array()))) {
    const auto kind = std::ranges::find(mark_names, mark["kind"].as<std::string>());
    if (kind == mark_names.end()) throw InputError("this is no known kind of mark", "marks");
    why.marks.push_back({static_cast<Mark::Kind>(kind - mark_names.begin()),
                         mark["row"].as<std::size_t>(), mark["column"].as<std::size_t>()});
  }
  return why;
}

}  // namespace fewest::engine
