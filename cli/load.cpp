#include "load.hpp"

#include <fewest/error.hpp>

namespace fewest::cli {

Loaded<SwapPuzzle> load_swaps(const Arguments& arguments) {
  Loaded<SwapPuzzle> loaded = read_swaps(Input::file(arguments.input), arguments.read);
  SwapPuzzle& puzzle = loaded.puzzle;
  if (!arguments.targets.empty()) puzzle.targets.clear();
  for (const std::string& target : arguments.targets)
    puzzle.targets.push_back(target == "prism" ? Target(Prism{}) : Target(Chessboard{}));
  if (puzzle.targets.empty())
    throw InputError("there is no target: give --to chessboard or --to prism");
  puzzle.symmetric = puzzle.symmetric || arguments.symmetric;
  return loaded;
}

Loaded<FoldPuzzle> load_folds(const Arguments& arguments) {
  return read_folds(Input::file(arguments.input), arguments.read);
}

}  // namespace fewest::cli
