#include "load.hpp"

#include <fewest/error.hpp>

#include "output.hpp"

namespace fewest::cli {

namespace {

/// Options such as `--header` speak of the source and of every target alike.
Target load_target(const std::string& name, const Arguments& arguments, std::string& description) {
  if (name == "chessboard") return Chessboard{};
  if (name == "prism") return Prism{};
  ReadOptions options = arguments.read;
  options.keep_text = false;
  Loaded<SwapPuzzle> target = read_swaps(Input::file(name), options);
  if (!target.puzzle.targets.empty())
    throw InputError("a target must be a grid, not a whole puzzle", {}, display_name(name));
  description += "; target " + display_name(name) + ": " + target.description;
  return std::move(target.puzzle.source);
}

}  // namespace

Loaded<SwapPuzzle> load_swaps(const Arguments& arguments) {
  Loaded<SwapPuzzle> loaded = read_swaps(Input::file(arguments.input), arguments.read);
  SwapPuzzle& puzzle = loaded.puzzle;
  if (!arguments.targets.empty()) puzzle.targets.clear();
  for (const std::string& name : arguments.targets)
    puzzle.targets.push_back(load_target(name, arguments, loaded.description));
  if (puzzle.targets.empty())
    throw InputError("there is no target: give --to chessboard, --to prism or --to FILE");
  puzzle.symmetric = puzzle.symmetric || arguments.symmetric;
  return loaded;
}

Loaded<FoldPuzzle> load_folds(const Arguments& arguments) {
  return read_folds(Input::file(arguments.input), arguments.read);
}

}  // namespace fewest::cli
