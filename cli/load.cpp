// The command line and its files to a puzzle.

#include "arguments.hpp"

namespace fewest::cli {
namespace {

template <class Kind>
Loaded<Kind> as_kind(Loaded<Puzzle> any) {
  return {std::get<Kind>(std::move(any.puzzle)), any.description, any.id, any.ways, any.notes};
}

}  // namespace

std::string main_input(const Arguments& arguments) {
  if (arguments.command == verb::leaflet) return "";
  if (!arguments.operand(0).empty()) return arguments.operand(0);
  return arguments.path(arguments.has("pages") ? "pages" : "order");
}

Call call_for(const Arguments& arguments, bool is_of_swaps) {
  Call call{arguments};
  if (arguments.command == verb::leaflet)
    call.settings.set("fold", arguments.operand(0));
  else if (!arguments.operand(0).empty())
    call.inputs.emplace(is_of_swaps ? "source" : "creases", Input::file(arguments.operand(0)));
  for (const std::string& name : arguments.list("to"))
    call.inputs.emplace("target", Target::named(name) ? CallInput(name) : Input::file(name));
  for (const char* part : {"pages", "order", "along", "targets"})
    if (arguments.has(part)) call.inputs.emplace(part, Input::file(arguments.path(part)));
  if (arguments.has("output")) call.settings.set("keep_text");
  return call;
}

Loaded<SwapPuzzle> load_swaps(const Arguments& arguments) {
  auto loaded = as_kind<SwapPuzzle>(puzzle_for(call_for(arguments, true)));
  if (loaded.puzzle.targets.empty())
    throw InputError("there is no target: give --to " + joined(target_names(), ", --to ") +
                     ", --to FILE, or --pair if it follows the source");
  return loaded;
}

Loaded<FoldPuzzle> load_folds(const Arguments& arguments) {
  return as_kind<FoldPuzzle>(puzzle_for(call_for(arguments, false)));
}

}  // namespace fewest::cli
