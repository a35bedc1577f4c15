// A source, its targets and the settings, to the puzzle that they pose together.
#include <fewest/read.hpp>
#include <filesystem>

#include "core/parallel.hpp"
#include "core/text.hpp"
#include "io/grid_file.hpp"
#include "io/halves.hpp"
#include "io/tables/choices.hpp"

namespace fewest {
namespace {

constexpr std::string_view target_prefix = "to_";

bool is_rule(std::string_view name) {
  return std::ranges::count(swap_rules(), name, &RuleDescription::name) > 0;
}

std::string extension_in(const GridInput& given) {
  const auto* input = std::get_if<Input>(&given);
  std::filesystem::path name = lower_case(input ? input->name : "");
  return (name.extension() == ".gz" ? name.stem() : name).extension().string();
}

/// The settings go on top of what a JSON puzzle has.
void apply(const Settings& settings, Terms& terms) {
  for (const auto& [name, value] : settings.entries(OptionRow::Use::reading)) {
    if (is_rule(name)) {
      set_rule(terms.rules, name, value);
      terms.rules.cells = terms.rules.swaps_cells();
      if (name == "symmetric") terms.symmetric = terms.rules.symmetric;
      if (name == "match_labels") terms.match_labels = terms.rules.match_labels;
    } else if (name == "digits") {
      terms.digits = parse_count(value);
      if (!terms.digits) throw InputError("expected a whole number from 1 up", name);
    } else if (name == "spelling") {
      const auto found = std::ranges::find(spelling_names, value);
      if (found == spelling_names.end())
        throw InputError("expected exact, loose or day-first", name);
      terms.spelling = static_cast<Spelling>(found - spelling_names.begin());
    } else if (!name.starts_with(target_prefix)) {
      set_option(terms.options, name, value);
    }
  }
}

/// The source's format and margins hold for a target whose name ends the same way. Its encoding,
/// and where in it to look, hold for no target.
ReadOptions target_options(const Settings& settings, const Terms& terms, bool is_alike) {
  ReadOptions options = terms.options;
  if (!is_alike) {
    options.format.clear();
    options.header = options.labels = {};
  }
  options.keep_text = options.pair = false;
  options.skip = options.graph = {};
  options.tab = options.encoding = {};
  options.wild = terms.rules.wild;
  for (const auto& [name, value] : settings.entries(OptionRow::Use::reading))
    if (name.starts_with(target_prefix))
      set_option(options, name.substr(target_prefix.size()), value);
  return options;
}

OpenedGrid opened(const GridInput& given, const ReadOptions& options) {
  if (const auto* grid = std::get_if<Grid>(&given)) return {{{}, {only_reading({*grid})}}};
  if (const auto* input = std::get_if<Input>(&given)) return open_grid(*input, options);
  throw InputError("a name such as " + in_quotes(std::get<std::string>(given)) +
                   " is only a target");
}

/// The options that a target's own errors name are those for targets.
GridFile opened_target(const GridInput& given, const ReadOptions& options) {
  try {
    OpenedGrid target = opened(given, options);
    if (target.puzzle && !target.puzzle->puzzle.targets.empty())
      throw InputError("a target must be a grid, not a whole puzzle", {}, target.file.name);
    target.file.is_target = true;
    return std::move(target.file);
  } catch (const InputError& error) {
    throw for_a_target(error);
  }
}

Loaded<SwapPuzzle> posed(const std::vector<Agreement>& agreements, const Terms& terms) {
  const auto fitting = std::ranges::find_if(agreements, &Agreement::fits);
  const Agreement& best = fitting == agreements.end() ? agreements[0] : *fitting;
  Loaded<SwapPuzzle> loaded{{best.source, {}}, best.descriptions[0]};
  loaded.puzzle.rules = terms.rules;
  loaded.puzzle.digits = terms.digits;
  loaded.puzzle.rules.symmetric = best.is_symmetric || terms.rules.symmetric;
  for (const Agreement& agreement : agreements) {
    loaded.puzzle.targets.push_back(agreement.target);
    loaded.puzzle.rules.match_labels = loaded.puzzle.rules.match_labels || agreement.names_travel;
  }
  return loaded;
}

Loaded<SwapPuzzle> read_against(GridFile source, const std::vector<GridInput>& targets,
                                const std::vector<GridFile>& files, const Terms& terms) {
  const auto judge = [&](std::size_t t) {
    const auto* name = std::get_if<std::string>(&targets[t]);
    if (name && !Target::named(*name)) throw InputError("no target is called " + in_quotes(*name));
    return name ? judge_alone(source, *name, terms) : judge_pair(source, files[t], terms);
  };
  // There is one source, so the first target that fits it settles how it is read.
  if (targets.size() > 1) {
    std::size_t t = 0;
    while (t < targets.size() && !judge(t).fits) ++t;
    source.readings = {judge(t % targets.size()).reading};
    source.readings[0].standing = Standing::plain;
  }
  std::vector<Agreement> agreements;
  for (std::size_t t = 0; t < targets.size(); ++t) agreements.push_back(judge(t));
  Loaded<SwapPuzzle> loaded = posed(agreements, terms);
  for (std::size_t t = 0; t < targets.size(); ++t)
    if (std::holds_alternative<Input>(targets[t]))
      loaded.description += "; target" + (files[t].name.empty() ? "" : " " + files[t].name) + ": " +
                            agreements[t].descriptions[1];
  if (loaded.puzzle.rules.match_labels && !terms.rules.match_labels)
    loaded.description += "; names move with their cells";
  return loaded;
}

Loaded<SwapPuzzle> read_on_terms(const GridInput& source, const std::vector<GridInput>& targets,
                                 const Settings& settings, Terms terms) {
  apply(settings, terms);
  std::optional<OpenedGrid> own;
  if (const auto* input = std::get_if<Input>(&source); input && terms.options.pair) {
    auto halves = read_halves(*input, terms);
    if (const auto* judged = std::get_if<Agreement>(&halves)) return posed({*judged}, terms);
    own = std::get<OpenedGrid>(std::move(halves));
  } else {
    // A grid that is read alone may be meant as a target.
    if (targets.empty() && terms.rules.wild) terms.options.wild = terms.rules.wild;
    own = opened(source, terms.options);
  }
  if (own->puzzle) {
    terms.rules = own->puzzle->puzzle.rules;
    terms.digits = own->puzzle->puzzle.digits;
    if (terms.rules.match_labels) terms.match_labels = true;
    apply(settings, terms);
  }
  if (targets.empty() && own->puzzle) {
    own->puzzle->puzzle.rules = terms.rules;
    own->puzzle->puzzle.digits = terms.digits;
    return std::move(*own->puzzle);
  }
  if (targets.empty()) {
    Loaded<SwapPuzzle> loaded = posed({judge_alone(own->file, "", terms)}, terms);
    loaded.puzzle.targets.clear();
    return loaded;
  }
  std::vector<GridFile> files(targets.size());
  for (std::size_t t = 0; t < targets.size(); ++t)
    if (!std::holds_alternative<std::string>(targets[t]))
      files[t] = opened_target(
          targets[t],
          target_options(settings, terms, extension_in(targets[t]) == extension_in(source)));
  Loaded<SwapPuzzle> loaded = read_against(std::move(own->file), targets, files, terms);
  if (own->puzzle) std::tie(loaded.id, loaded.ways) = std::tie(own->puzzle->id, own->puzzle->ways);
  return loaded;
}

}  // namespace

Loaded<SwapPuzzle> read_swap_puzzle(const GridInput& source, const std::vector<GridInput>& targets,
                                    const Settings& settings) {
  return read_on_terms(source, targets, settings, {});
}

Loaded<SwapPuzzle> read_swaps(const Input& input, const ReadOptions& options) {
  return read_on_terms(
      input, {}, {},
      {.rules = {.wild = options.pair ? options.wild : std::nullopt}, .options = options});
}

}  // namespace fewest
