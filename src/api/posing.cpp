// A call's inputs and settings, to the puzzle or the set of puzzles that they ask about.

#include <fewest/leaflet.hpp>

#include "api/inputs.hpp"
#include "core/names.hpp"
#include "core/units.hpp"

namespace fewest {
namespace {

template <class Kind>
Loaded<Puzzle> as_any(Loaded<Kind> loaded) {
  return {std::move(loaded.puzzle), std::move(loaded.description), std::move(loaded.id),
          loaded.ways};
}

GridInput as_grid_input(const CallInput& input) {
  return std::visit(
      [](const auto& given) -> GridInput {
        if constexpr (std::is_convertible_v<decltype(given), GridInput>)
          return given;
        else
          return std::get<SwapPuzzle>(given.puzzle).source;
      },
      input);
}

Loaded<Puzzle> swaps_for(const Call& request, const CallInput& source) {
  std::vector<GridInput> targets;
  for (auto [at, end] = request.inputs.equal_range("target"); at != end; ++at)
    targets.push_back(as_grid_input(at->second));
  const Input* graph = file_in(request, "along");
  Settings settings = request.settings;
  // The edges can be read only once the places are known.
  if (graph) settings.set("along", "[]");
  Loaded<SwapPuzzle> loaded = read_swap_puzzle(as_grid_input(source), targets, settings);
  const Grid& grid = loaded.puzzle.source;
  if (graph) {
    loaded.puzzle.rules.along =
        read_edges(*graph, settings.has("from_one") ? grid.counted_from_one() : grid);
    loaded.description += "; along " + counted(loaded.puzzle.rules.along->size(), "edge");
  }
  return as_any(std::move(loaded));
}

/// Runs `change`, and blames that option for any InputError.
template <class Change>
void blaming(const std::string& option, Change change) {
  try {
    change();
  } catch (const InputError& error) {
    const std::string name = error.place().empty() ? option : error.place();
    throw InputError("the option `" + name + "`: " + error.cause());
  }
}

std::optional<Binding> binding_in(const Settings& settings) {
  const auto found = std::ranges::find(binding_names, settings.text("binding").value_or(""));
  if (found == binding_names.end()) return std::nullopt;
  return static_cast<Binding>(found - binding_names.begin());
}

void set_paper(FoldPuzzle& puzzle, const Settings& settings) {
  if (const auto unit = settings.text("unit"))
    puzzle.sheet = puzzle.sheet.with_unit(unit_named(*unit).value(),
                                          unit_named(settings.text("shown_unit").value_or(*unit)));
  const auto sizes = [&](const char* name) {
    return settings.has(name) ? std::optional(settings.list(name)) : std::nullopt;
  };
  if (settings.has("widths") || settings.has("heights") || settings.has("allowance"))
    blaming("widths", [&] {
      puzzle.sheet =
          puzzle.sheet.with_sizes({sizes("widths"), sizes("heights"), settings.text("allowance")});
    });
  if (const auto cover = settings.text("cover"))
    blaming("cover", [&] {
      const std::size_t first = settings.has("from_one") ? 1 : 0;
      const std::size_t comma = cover->find(',');
      const auto row = parse_count(trimmed(cover->substr(0, comma)));
      const auto column = parse_count(trimmed(cover->substr(comma + 1)));
      if (comma == nowhere || row < first || column < first)
        refuse("{} is not a row and a column, each from {}", in_quotes(*cover), first);
      set_cover(puzzle, *row - first, *column - first);
    });
  if (const auto layers = settings.text("layers"))
    puzzle.layers = layers == "some" ? Layers::some : Layers::all;
  puzzle.binding = binding_in(settings).value_or(puzzle.binding);
}

Loaded<Puzzle> folds_for(const Call& request) {
  const auto numbers = [&](const char* part) {
    const Input* input = file_in(request, part);
    return input ? read_panel_numbers(*input) : PanelNumbers();
  };
  const PanelNumbers pages = numbers("pages");
  const PanelNumbers order = numbers("order");
  const PanelNumbers& shape = pages.empty() ? order : pages;
  const Input* creases = file_in(request, "creases");
  if (!creases && shape.empty())
    refuse("there is no sheet: give its creases, or a grid for `pages=FILE` or `order=FILE`");
  ReadOptions options{.allowance = request.settings.text("allowance")};
  for (const auto& [name, value] : request.settings.entries(OptionRow::Use::reading))
    set_option(options, name, value);
  Loaded<FoldPuzzle> loaded =
      creases ? read_folds(*creases, options)
              : Loaded<FoldPuzzle>{{Sheet::open(shape.size(), shape[0].size())},
                                   fmt::format("{} x {} panels, every crease open", shape.size(),
                                               shape[0].size())};
  if (!pages.empty()) loaded.puzzle.pages = pages;
  if (!order.empty()) loaded.puzzle.order = order;
  if (request.settings.has("from_one")) count_from_one(loaded.puzzle);
  set_paper(loaded.puzzle, request.settings);
  return as_any(std::move(loaded));
}

Loaded<Puzzle> any_puzzle_for(const Call& request) {
  const Settings& settings = request.settings;
  if (const auto puzzle = request.inputs.find("puzzle"); puzzle != request.inputs.end())
    return puzzle_from(puzzle->second);
  if (const auto source = request.inputs.find("source"); source != request.inputs.end())
    return swaps_for(request, source->second);
  if (!settings.has("fold")) return folds_for(request);
  Leaflet leaflet = make_leaflet(
      {settings.text("fold").value(), settings.text("sheet"), settings.text("finished"),
       settings.size("panels"), settings.text("allowance"),
       binding_in(settings).value_or(Binding::left), settings.text("numbering") == "spread"});
  return {.puzzle = leaflet.puzzle, .description = leaflet.description, .notes = leaflet.notes};
}

void set_size(Request& request, const std::string& size) {
  const auto number = [&](std::string_view text) {
    const std::size_t value = parse_count(text).value_or(0);
    if (value == 0) throw InputError(in_quotes(size) + " is not N or RxC, with numbers from 1 up");
    return value;
  };
  request.rows = number(size.substr(0, size.find('x')));
  request.columns = number(size.substr(size.find('x') + 1));
}

void set_pars(Request& request, std::string_view moves) {
  request.moves = parse_count(trimmed(moves.substr(0, moves.find('-'))));
  request.most_moves = parse_count(trimmed(moves.substr(moves.find('-') + 1)));
  if (!request.moves || request.most_moves < request.moves)
    throw InputError(in_quotes(moves) +
                     " is not a number from 0 up, or a rising range such as 1-5");
  request.number = *request.most_moves - *request.moves + 1;
}

Target target_to_shuffle(const CallInput& input, const SwapRules& rules) {
  if (const auto* name = std::get_if<std::string>(&input)) {
    if (auto named = Target::named(*name)) return *named;
    throw InputError("no target is called " + in_quotes(*name));
  }
  const auto* file = std::get_if<Input>(&input);
  if (!file) return std::get<Grid>(as_grid_input(input));
  const SwapPuzzle read = read_swaps(*file, {.wild = rules.wild}).puzzle;
  if (!read.targets.empty())
    throw InputError("a target must be a grid, not a whole puzzle", {}, file->name);
  return read.source;
}

}  // namespace

Loaded<Puzzle> puzzle_for(const Call& request) {
  Loaded<Puzzle> loaded = any_puzzle_for(request);
  if (request.settings.has("from_one"))
    std::visit([](auto& puzzle) { count_from_one(puzzle); }, loaded.puzzle);
  return loaded;
}

Options options_for(const Settings& settings) {
  constexpr std::size_t most_threads = 1024;
  return {.time_limit = settings.seconds("time_limit"),
          .threads =
              static_cast<unsigned>(std::min(settings.size("threads").value_or(0), most_threads)),
          .any = settings.has("any"),
          .most_listed_moves = settings.size("most_listed_moves").value(),
          .ways = settings.has("ways"),
          .plans = settings.size("plans").value(),
          .certify = settings.has("certificate") ? Certify::with_certificate : Certify::if_cheap};
}

PrintOptions print_options_for(const Settings& settings) {
  return {settings.text("bleed"), settings.text("safe"), settings.has("marks")};
}

std::vector<SetRequest> set_requests_for(const Call& request) {
  const Settings& settings = request.settings;
  SetRequest set{{.seed = settings.count("seed").value(),
                  .impossible = settings.has("impossible"),
                  .numbered = settings.has("numbered"),
                  .unique = settings.has("unique"),
                  .layers = settings.text("layers") == "some" ? Layers::some : Layers::all},
                 {},
                 {}};
  Request& wish = set.request;
  if (const auto size = settings.text("size"))
    blaming("size", [&] { set_size(wish, lower_case(*size)); });
  if (const auto moves = settings.text("moves")) blaming("moves", [&] { set_pars(wish, *moves); });
  wish.number = settings.size("number").value_or(wish.number);
  for (const RuleDescription& rule : swap_rules())
    if (const auto value = settings.text(rule.name)) set_rule(set.rules, rule.name, *value);
  std::vector<CallInput> targets;
  for (auto [at, end] = request.inputs.equal_range("target"); at != end; ++at)
    targets.push_back(at->second);
  if (const Input* list = file_in(request, "targets"))
    std::ranges::move(listed_targets(*list), std::back_inserter(targets));
  if (targets.empty() && settings.has("pin"))
    refuse("only the cells of a swap puzzle can be pinned");
  if (targets.empty()) return {set};

  std::vector<SetRequest> sets;
  for (const CallInput& target : targets) {
    SetRequest& own = sets.emplace_back(set);
    const auto* file = std::get_if<Input>(&target);
    own.name = file && !file->name.empty() ? file->name : fmt::format("target {}", sets.size());
    own.target = target_to_shuffle(target, set.rules);
    // With one seed, words of one length would all be shuffled alike.
    own.request.seed += sets.size() - 1;
    try {
      for (const std::string& what : settings.list("pin"))
        std::ranges::copy(pins_named(what, *own.target, wish.rows, wish.columns,
                                     settings.has("from_one") ? 1 : 0),
                          std::back_inserter(own.request.pins));
    } catch (const InputError& error) {
      throw targets.size() > 1 ? error.in(own.name) : error;
    }
  }
  return sets;
}

}  // namespace fewest
