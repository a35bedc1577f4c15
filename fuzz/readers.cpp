// The libFuzzer target of each parser; FEWEST_FUZZ names which. Any input must be read or refused
// with InputError, and a small puzzle that is read must then be solved and shown.
#include <zlib.h>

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

/// Mends the checksums of an archive's stored parts, so that changes to them reach the parsers.
std::string with_right_checksums(std::string zip) {
  const auto number = [&](std::size_t at, std::size_t size) {
    std::size_t value = 0;
    while (size-- > 0) value = value << 8 | static_cast<unsigned char>(zip[at + size]);
    return value;
  };
  for (std::size_t at = 0; (at = zip.find("PK\x01\x02", at)) < zip.size() && at + 46 <= zip.size();
       ++at) {
    const std::size_t local = number(at + 42, 4);
    if (number(at + 10, 2) != 0 || local + 30 > zip.size()) continue;
    const std::size_t start = local + 30 + number(local + 26, 2) + number(local + 28, 2);
    if (start + number(at + 20, 4) > zip.size()) continue;
    const auto sum =
        crc32_z(0, reinterpret_cast<const Bytef*>(zip.data() + start), number(at + 20, 4));
    for (std::size_t i = 0; i < 4; ++i) zip[at + 16 + i] = static_cast<char>(sum >> 8 * i);
  }
  return zip;
}

/// Whatever a contestant writes, the fault is never the test's, and nothing is thrown.
void judge_under_each_rule(const fewest::Input& output) noexcept {
  const auto rule_on = [&](auto puzzle) {
    fewest::count_from_one(puzzle);
    if (fewest::judge(puzzle, output, {}, {.threads = 1}).ruling == fewest::Ruling::faulty_test)
      std::abort();
  };
  const fewest::SwapPuzzle board{fewest::Grid::from_rows({"01", "01"}), {fewest::Chessboard{}}};
  rule_on(fewest::SwapPuzzle{
      .source = board.source, .targets = board.targets, .rules = {.flips = true}});
  rule_on(fewest::SwapPuzzle{
      .source = board.source, .targets = board.targets, .rules = {.cells = true}});
  for (const auto layers : {fewest::Layers::all, fewest::Layers::some})
    rule_on(fewest::FoldPuzzle{fewest::Sheet::from_creases({"ud"}), layers});
}

void read_as(const std::string& target, const fewest::Input& input) {
  constexpr std::size_t small = 400;
  const fewest::ReadOptions options{.format = target.substr(target.find('-') + 1),
                                    .keep_text = true};
  if (target == "plan") {
    const fewest::Sheet sheet = fewest::Sheet::from_creases({"uud", "uudd", "duu"});
    const auto replay = [&](const auto& puzzle) {
      fewest::check(puzzle, fewest::read_plan(input, puzzle));
    };
    if (input.bytes->find("swap") != std::string::npos)
      replay(fewest::SwapPuzzle{fewest::Grid::from_rows({"01", "01"}), {fewest::Chessboard{}}});
    else
      for (const auto layers : {fewest::Layers::all, fewest::Layers::some})
        replay(fewest::FoldPuzzle{sheet, layers});
  } else if (target == "judge") {
    judge_under_each_rule(input);
  } else if (target == "pair") {
    const fewest::SwapPuzzle pair = fewest::read_swaps(input, {.pair = true, .wild = "?"}).puzzle;
    if (pair.source.rows() * pair.source.columns() < small) solve_and_show(pair);
  } else if (target == "certificate") {
    // A puzzle, and on the next line its answer.
    const std::size_t end = std::min(input.bytes->find('\n'), input.bytes->size());
    const auto confirm = [&](const auto& puzzle) {
      const fewest::Input answer = fewest::Input::text(input.bytes->substr(end));
      if (fewest::verify(puzzle, answer).result != fewest::Verification::Result::verified) return;
      const auto claimed = fewest::read_answer(answer, puzzle).lower_bound();
      const auto found = fewest::solve(puzzle, {.time_limit = 0.02, .threads = 1}).count();
      if (found && (!claimed || *found < *claimed)) std::abort();
    };
    std::visit(confirm,
               fewest::read_json_puzzle(fewest::Input::text(input.bytes->substr(0, end))).puzzle);
  } else if (target == "wild") {
    for (const char* wild : {"?", "#", "x"}) fewest::read_swaps(input, {.wild = wild});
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
    read_as(target ? target : "grid-auto",
            fewest::Input::text(with_right_checksums(std::string(data, data + size))));
  } catch (const fewest::InputError&) {
    return 0;
  }
  return 0;
}
