// The libFuzzer target of each parser; FEWEST_FUZZ names which. Any input must be read or refused
// with InputError, and a small puzzle that is read must then be solved and shown.
#include <cstdint>
#include <cstdlib>
#include <fewest/fewest.hpp>

namespace {

template <class Puzzle>
void solve_and_show(const Puzzle& puzzle) {
  const auto answer = fewest::solve(puzzle, {.time_limit = 0.02, .threads = 1});
  fewest::to_text(puzzle, answer);
  fewest::to_json(puzzle, answer);
}

void read_as(const std::string& target, const fewest::Input& input) {
  constexpr std::size_t small = 400;
  const fewest::ReadOptions options{.format = target.substr(target.find('-') + 1),
                                    .keep_text = true};
  if (target == "plan") {
    const fewest::Sheet sheet = fewest::Sheet::from_creases({"uud", "uudd", "duu"});
    if (input.bytes->find("swap") != std::string::npos)
      fewest::check({fewest::Grid::from_rows({"01", "01"}), {fewest::Chessboard{}}},
                    fewest::read_swap_plan(input));
    else
      for (const auto layers : {fewest::Layers::all, fewest::Layers::some})
        fewest::check({sheet, layers}, fewest::read_fold_plan(input));
  } else if (target == "batch") {
    fewest::solve_batch(input, [](std::string_view) {}, {.time_limit = 0.02, .threads = 1});
  } else if (target.starts_with("sheet-")) {
    const fewest::FoldPuzzle puzzle = fewest::read_folds(input, options).puzzle;
    if (puzzle.sheet.rows() * puzzle.sheet.columns() < small) solve_and_show(puzzle);
  } else if (const fewest::Grid grid = fewest::read_swaps(input, options).puzzle.source;
             grid.rows() * grid.columns() < small) {
    fewest::to_table(grid, fewest::order_after(grid, {}));
    solve_and_show(fewest::SwapPuzzle{grid, {fewest::Chessboard{}, fewest::Prism{}, grid}});
  }
}

}  // namespace

// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  const char* target = std::getenv("FEWEST_FUZZ");
  try {
    read_as(target ? target : "grid-auto", fewest::Input::text(std::string(data, data + size)));
  } catch (const fewest::InputError&) {
    return 0;
  }
  return 0;
}
