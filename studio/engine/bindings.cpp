// The library's calls for studio/module/fewest.js. Each takes one object, and gives `{value}` or
// `{error}`.
#include <emscripten/bind.h>

#include "core/limits.hpp"
#include "values.hpp"

namespace fewest::engine {
namespace {

template <class Work>
val with_puzzle(const val& request, Work work) {
  Loaded<Puzzle> loaded = read_json_puzzle(Input::text(request["puzzle"].as<std::string>()));
  return std::visit(
      [&](auto& puzzle) -> val {
        if (field<bool>(request, "fromOne").value_or(false)) count_from_one(puzzle);
        return work(puzzle, loaded);
      },
      loaded.puzzle);
}

val solve_call(const val& request) {
  return with_puzzle(request, [&](const auto& puzzle, const Loaded<Puzzle>& loaded) {
    const auto made = plan_for(puzzle, field<val>(request, "after").value_or(val::array()));
    Options options = options_from(request);
    options.ways = options.ways || loaded.ways;
    auto answer = solve_after(puzzle, made, options);
    for (const std::string& warning : loaded.warnings) answer.warn(warning);
    spell_options(answer, spelling_from(request));
    return parsed(to_json(puzzle, answer,
                          {.id = loaded.id,
                           .stack = field<bool>(request, "stack").value_or(false),
                           .from_the_middle = !made.empty()}));
  });
}

val check_call(const val& request) {
  return with_puzzle(request, [&](const auto& puzzle, const Loaded<Puzzle>& /*loaded*/) {
    const auto plan = plan_for(puzzle, request["plan"]);
    const Verdict verdict = check(puzzle, plan);
    val result = val::object();
    result.set("works", verdict.works);
    result.set("count", plan.size());
    if (verdict.works) return result;
    result.set("bad_move", verdict.bad_move ? val(*verdict.bad_move) : val::null());
    result.set("reason", verdict.reason);
    return result;
  });
}

Input input_from(const val& file) {
  return Input::text(file["content"].as<std::string>(),
                     field<std::string>(file, "name").value_or(""));
}

/// From the file that the source came from, if that is given, so that cells stay as they were
/// typed.
std::string saved_form(SwapPuzzle puzzle, const SwapAnswer& answer, const std::string& form,
                       const val& request) {
  if (form != "csv" && form != "tsv" && form != "mtx")
    throw InputError("a swap puzzle has no such form", "form");
  if (const auto file = field<val>(request, "file")) {
    ReadOptions options = read_options_from(field<val>(*file, "options").value_or(val::object()));
    options.keep_text = true;
    puzzle.source = read_swaps(input_from(*file), options).puzzle.source;
  }
  return finished_table(puzzle, answer, form);
}

std::string saved_form(const FoldPuzzle& puzzle, const FoldAnswer& answer, const std::string& form,
                       const val& /*request*/) {
  for (const auto& [name, faces] :
       {std::pair("template", Faces::both), std::pair("template-front", Faces::front),
        std::pair("template-back", Faces::back)})
    if (form == name) {
      if (!answer.moves()) throw InputError("there is no plan to make a template from");
      return to_template_svg(puzzle, *answer.moves(), faces);
    }
  if (form != "fold") throw InputError("a fold puzzle has no such form", "form");
  return to_fold(puzzle, answer);
}

val show_call(const val& request) {
  return with_puzzle(request, [&](const auto& puzzle, const Loaded<Puzzle>& /*loaded*/) {
    const auto answer = answer_for(puzzle, request["answer"]);
    const auto form = request["form"].as<std::string>();
    const ShowOptions options{.stack = field<bool>(request, "stack").value_or(false),
                              .puzzle_only = field<bool>(request, "puzzleOnly").value_or(false)};
    if (form == "text") return val(to_text(puzzle, answer, options));
    if (form == "svg") return val(to_svg(puzzle, answer, options));
    if (form == "html") return val(to_html(puzzle, answer, options));
    if (form == "scene") return val(to_scene(puzzle, answer, options));
    return val(saved_form(puzzle, answer, form, request));
  });
}

template <class Kind>
val reading(const Loaded<Kind>& loaded, const val& request) {
  val result = val::object();
  result.set("puzzle", parsed(to_json(loaded.puzzle, {.labels = true})));
  result.set("description", loaded.description);
  result.set("warnings", val::array());
  for (const std::string& warning : loaded.warnings)
    result["warnings"].call<void>("push", spell_options(warning, spelling_from(request)));
  return result;
}

val read_call(const val& request) {
  const ReadOptions options = read_options_from(request["options"]);
  if (request["kind"].as<std::string>() == "folds")
    return reading(read_folds(input_from(request), options), request);
  const Loaded<SwapPuzzle> loaded = read_swaps(input_from(request), options);
  // JSON writes every cell out, even of a sparse grid.
  constexpr std::uint64_t most_cells = 25'000'000;
  limits::require_at_most(
      limits::product(loaded.puzzle.source.rows(), loaded.puzzle.source.columns()), most_cells,
      "cells for the browser");
  return reading(loaded, request);
}

Target target_from(const val& target, const Request& wish) {
  if (!target.isString())
    return read_swaps(Input::text("{\"source\":" + json_of(target) + "}")).puzzle.source;
  if (auto named = named_target(target.as<std::string>(), wish.rows, wish.columns)) return *named;
  throw InputError("no target has this name", "target");
}

val generate_call(const val& request) {
  Request wish{request["rows"].as<std::size_t>(),
               request["columns"].as<std::size_t>(),
               field<std::size_t>(request, "moves"),
               field<std::size_t>(request, "number").value_or(1),
               static_cast<std::uint64_t>(field<double>(request, "seed").value_or(0)),
               field<bool>(request, "impossible").value_or(false),
               field<bool>(request, "numbered").value_or(false),
               field<std::size_t>(request, "mostMoves"),
               field<bool>(request, "unique").value_or(false)};
  if (field<std::string>(request, "layers") == "some") wish.layers = Layers::some;
  const SwapRules rules = rules_from(request);
  val puzzles = val::array();
  const auto take = [&](const auto& puzzle) {
    puzzles.call<void>("push", parsed(to_json(puzzle)));
  };
  std::optional<Target> target;
  if (const auto given = field<val>(request, "target")) target = target_from(*given, wish);
  for (const auto& what : emscripten::vecFromJSArray<std::string>(request["pins"])) {
    if (!target) throw InputError("only cells of a grid can be pinned", "pins");
    for (const Pin& pin : pins_named(what, *target, wish.rows, wish.columns))
      wish.pins.push_back(pin);
  }
  if (field<bool>(request, "printable").value_or(false)) require_printable(wish, target);
  const auto shortfall =
      target ? generate_swaps_under(rules, *target, wish, take, options_from(request))
             : generate_folds(wish, take, options_from(request));
  if (shortfall) throw InputError(shortfall->reason);
  return puzzles;
}

val worksheet_call(const val& request) {
  Worksheet worksheet(
      {field<std::string>(request, "title").value_or(""), field<std::string>(request, "link")});
  for (const std::string& json : emscripten::vecFromJSArray<std::string>(request["puzzles"])) {
    try {
      std::visit([&](const auto& puzzle) { worksheet.add(puzzle, options_from(request)); },
                 read_json_puzzle(Input::text(json)).puzzle);
    } catch (const InputError& error) {
      throw InputError(error.what(), "puzzle " + std::to_string(worksheet.size() + 1));
    }
  }
  return val(worksheet.html());
}

val leaflet_call(const val& request) {
  const Leaflet leaflet =
      make_leaflet({request["fold"].as<std::string>(), field<std::string>(request, "sheet"),
                    field<std::string>(request, "finished"), field<std::size_t>(request, "panels"),
                    field<std::string>(request, "allowance")});
  val result = val::object();
  result.set("puzzle", parsed(to_json(leaflet.puzzle)));
  result.set("description", leaflet.description);
  result.set("notes", val::array(leaflet.notes));
  return result;
}

val leaflet_folds_call(const val& /*request*/) {
  val folds = val::array();
  for (const LeafletFold& fold : leaflet_folds()) {
    val entry = val::object();
    entry.set("name", fold.name);
    entry.set("summary", fold.summary);
    entry.set("otherNames", val::array(fold.other_names));
    if (fold.panels) entry.set("panels", *fold.panels);
    entry.set("catalogue", fold.in_catalogue);
    folds.call<void>("push", entry);
  }
  return folds;
}

val link_call(const val& request) {
  return val(to_link(request["puzzle"].as<std::string>(), request["address"].as<std::string>()));
}

/// Written anew, not just parsed, so that it is checked and its long numbers stay exact.
val open_link_call(const val& request) {
  const Input json = Input::text(json_in_link(request["link"].as<std::string>()), "the link");
  return std::visit([](const auto& puzzle) { return parsed(to_json(puzzle, {.labels = true})); },
                    read_json_puzzle(json).puzzle);
}

val about_call(const val& /*request*/) {
  val about = val::object();
  about.set("version", std::string(version()));
  about.set("targets", val::array(target_names()));
  about.set("gridFormats", val::array(grid_formats()));
  about.set("sheetFormats", val::array(sheet_formats()));
  about.set("rules", val::object());
  for (const RuleDescription& rule : swap_rules()) about["rules"].set(rule.name, rule.summary);
  return about;
}

template <val (*call)(const val&)>
val guarded(const val& request) {
  val result = val::object();
  try {
    result.set("value", call(request));
  } catch (const InputError& error) {
    result.set("error", spell_options(error.what(), spelling_from(request)));
  } catch (const std::bad_alloc&) {
    result.set("error", std::string("out of memory"));
  } catch (const std::exception& error) {
    result.set("error",
               std::string("internal error, please report it with this puzzle: ") + error.what());
    result.set("internal", true);
  }
  return result;
}

}  // namespace

EMSCRIPTEN_BINDINGS(fewest) {
  emscripten::function("solve", guarded<solve_call>);
  emscripten::function("check", guarded<check_call>);
  emscripten::function("show", guarded<show_call>);
  emscripten::function("read", guarded<read_call>);
  emscripten::function("generate", guarded<generate_call>);
  emscripten::function("worksheet", guarded<worksheet_call>);
  emscripten::function("leaflet", guarded<leaflet_call>);
  emscripten::function("leafletFolds", guarded<leaflet_folds_call>);
  emscripten::function("link", guarded<link_call>);
  emscripten::function("openLink", guarded<open_link_call>);
  emscripten::function("about", guarded<about_call>);
}

}  // namespace fewest::engine
