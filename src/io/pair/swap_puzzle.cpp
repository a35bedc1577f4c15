// A source, its targets and the settings, to the puzzle that they pose together.
#include "io/pair/judge.hpp"

namespace fewest {
namespace {

/// The settings go on top of what a JSON puzzle has.
void apply(const Settings& settings, Terms& terms) {
  for (const auto& [name, value] : settings.entries(OptionRow::Use::reading))
    if (std::ranges::count(swap_rules(), name, &RuleDescription::name) > 0) {
      set_rule(terms.rules, name, value);
      terms.rules.cells = terms.rules.swaps_cells();
      if (name == "symmetric") terms.symmetric = terms.rules.symmetric;
      if (name == "match_labels") terms.match_labels = terms.rules.match_labels;
    } else if (name == "digits") {
      terms.digits = settings.size(name);
    } else if (name == "spelling") {
      terms.spelling = Spelling(index_in(std::array{"exact", "loose", "day-first"}, value));
    } else if (!name.starts_with("to_")) {
      set_option(terms.options, name, value);
    }
}

GridFile opened(const GridInput& given, const ReadOptions& options) {
  if (const auto* grid = std::get_if<Grid>(&given)) return {readings_of({*grid})};
  if (const auto* input = std::get_if<Input>(&given)) return open_grid(*input, options);
  refuse("a name such as {} is only a target", in_quotes(std::get<std::string>(given)));
}

/// The source's format and margins hold for a target whose name ends the same way. Its encoding,
/// and where in it to look, hold for no target.
GridFile opened_target(const GridInput& source, const GridInput& target, const Settings& settings,
                       const Terms& terms) {
  if (const auto* name = std::get_if<std::string>(&target)) {
    if (!Target::named(*name)) refuse("no target is called {}", in_quotes(*name));
    return {};
  }
  const auto extension = [](const GridInput& given) {
    return std::holds_alternative<Input>(given) ? extension_of(std::get<Input>(given)) : "";
  };
  ReadOptions options = terms.options;
  if (extension(source) != extension(target)) {
    options.format.clear();
    options.header = options.labels = {};
  }
  options.keep_text = options.pair = false;
  options.skip = options.graph = {};
  options.tab = options.encoding = {};
  options.wild = terms.rules.wild;
  for (const auto& [name, value] : settings.entries(OptionRow::Use::reading))
    if (name.starts_with("to_")) set_option(options, name.substr(3), value);
  try {
    GridFile file = opened(target, options);
    if (file.puzzle && !file.puzzle->puzzle.targets.empty())
      throw InputError("a target must be a grid, not a whole puzzle", {}, file.name);
    file.is_target = true;
    return file;
  } catch (const InputError& error) {
    throw for_a_target(error);
  }
}

Loaded<SwapPuzzle> posed(const std::vector<Agreement>& agreements, const Terms& terms) {
  const Agreement& best = *std::ranges::max_element(agreements, {}, &Agreement::fits);
  SwapPuzzle puzzle{best.source, mapped(agreements, std::mem_fn(&Agreement::target)), terms.rules,
                    terms.digits};
  puzzle.rules.symmetric |= best.is_symmetric;
  puzzle.rules.match_labels |= any_of(agreements, &Agreement::names_travel);
  return {std::move(puzzle), best.descriptions[0]};
}

Loaded<SwapPuzzle> read_on_terms(const GridInput& source, const std::vector<GridInput>& targets,
                                 const Settings& settings, Terms terms) {
  apply(settings, terms);
  GridFile own;
  if (const auto* input = std::get_if<Input>(&source); input && terms.options.pair) {
    const std::string text =
        with_file_name(*input, [&] { return as_text(Source(*input).bytes(), &terms.options); });
    const auto halves = [&] { return judge_halves(with_plain_spaces(text), input->name, terms); };
    if (!looks_like_json_object(text)) return posed({with_file_name(*input, halves)}, terms);
    own = open_grid(Input::text(text, name_of(*input)), {});
  } else {
    // A grid that is read alone may be meant as a target.
    if (targets.empty() && terms.rules.wild) terms.options.wild = terms.rules.wild;
    own = opened(source, terms.options);
  }
  if (own.puzzle) {
    SwapPuzzle& puzzle = own.puzzle->puzzle;
    std::tie(terms.rules, terms.digits) = std::tie(puzzle.rules, puzzle.digits);
    if (terms.rules.match_labels) terms.match_labels = true;
    apply(settings, terms);
    std::tie(puzzle.rules, puzzle.digits) = std::tie(terms.rules, terms.digits);
  }
  if (targets.empty()) {
    Loaded<SwapPuzzle> alone =
        own.puzzle ? *own.puzzle : posed({judge_alone(own, "", terms)}, terms);
    if (!own.puzzle) alone.puzzle.targets.clear();
    return alone;
  }

  const auto files =
      mapped(targets, [&](auto& target) { return opened_target(source, target, settings, terms); });
  const auto judge = [&](std::size_t t) {
    const auto* name = std::get_if<std::string>(&targets[t]);
    return name ? judge_alone(own, *name, terms) : judge_pair(own, files[t], terms);
  };
  // There is one source, so the first target that fits it settles how it is read.
  if (std::size_t t = 0; targets.size() > 1) {
    while (t < targets.size() && !judge(t).fits) ++t;
    own.readings = {judge(t % targets.size()).reading};
    own.readings[0].standing = Standing::plain;
  }
  const std::vector<Agreement> agreements = mapped(numbers_below(targets.size()), judge);
  Loaded<SwapPuzzle> loaded = posed(agreements, terms);
  for (std::size_t t = 0; t < targets.size(); ++t)
    if (std::holds_alternative<Input>(targets[t]))
      loaded.description += fmt::format("; {}: {}", trimmed("target " + files[t].name),
                                        agreements[t].descriptions[1]);
  if (loaded.puzzle.rules.match_labels && !terms.rules.match_labels)
    loaded.description += "; names move with their cells";
  if (own.puzzle) std::tie(loaded.id, loaded.ways) = std::tie(own.puzzle->id, own.puzzle->ways);
  return loaded;
}

}  // namespace

Loaded<SwapPuzzle> read_swap_puzzle(const GridInput& source, const std::vector<GridInput>& targets,
                                    const Settings& settings) {
  return read_on_terms(source, targets, settings, {});
}

Loaded<SwapPuzzle> read_swaps(const Input& input, const ReadOptions& options) {
  return read_on_terms(input, {}, {},
                       {{.wild = options.pair ? options.wild : std::nullopt}, options});
}

}  // namespace fewest
