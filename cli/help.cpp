

#include <fewest/settings.hpp>

#include "output.hpp"

namespace fewest::cli {
namespace {

constexpr auto command_table = std::to_array<Command>({
    {verb::swaps, "swaps", "Swap rows, columns or cells until a grid becomes its target", "SOURCE",
     R"(SOURCE is a grid or a JSON puzzle; - is standard input.

Examples:
  fewest swaps board.txt --to chessboard
  fewest swaps graph.mtx --to other.mtx --symmetric --count
  fewest swaps waffle.txt --to solved.txt --cells --draw play.html)"},
    {verb::folds, "folds", "Fold a creased map or leaflet back up", "[SHEET]",
     R"(SHEET is a map, a crease pattern or a JSON puzzle; - is standard input.
A map has a line for each row of panels and one between each two rows, with a letter for each
crease: u for a valley, d for a mountain, ? for either. With --pages or --order the map may be left out.

Examples:
  printf 'uud\nuudd\nduu\n' | fewest folds -
  echo ud | fewest folds - --widths 100,99,100 --layers some --stack
  fewest folds pattern.svg --output steps.fold
  fewest folds map.txt --check plan.json)"},
    {verb::leaflet, "leaflet", "Work out a named fold's panels, pages and steps", "[FOLD]",
     R"(FOLD is a name such as tri-fold, or a catalogue code such as F16-7.
A SIZE is a paper name (A4, "A4 portrait", letter, SRA3, DL) or width x height in mm, cm, in or pt.

Examples:
  fewest leaflet tri-fold --sheet A4 --template leaflet.pdf
  fewest leaflet tri-fold --sheet A4 --impose pages.pdf --output sheet.pdf
  fewest leaflet z --panels 4 --finished '3 5/8 x 8 1/2 in'
  fewest leaflet F16-7 --finished A5 --bleed 3mm --marks --template signature.svg)"},
    {verb::generate_swaps, "generate swaps", "Make swap puzzles with an exact par", "",
     R"(Examples:
  fewest generate swaps --to prism --size 12 --moves 5 --number 10
  fewest generate swaps --to chessboard --size 6 --adjacent --moves 1-5 --worksheet class.html
  fewest generate swaps --to goal.txt --moves 2-6 --require-moves --package swaps
  fewest generate swaps --targets words.txt --cells --moves 3 --solutions)"},
    {verb::generate_folds, "generate folds", "Make maps with an exact par", "",
     R"(Examples:
  fewest generate folds --size 2x4 --moves 3-4 --numbered --worksheet class.html
  fewest generate folds --size 4x6 --impossible --number 20 --judge tests)"},
    {verb::judge, "judge", "Rule on a contestant's output, as a testlib checker",
     "INPUT OUTPUT [ANSWER]",
     R"(INPUT is the test: a pair, a grid, a sheet or a JSON puzzle. OUTPUT is a count, a count and its moves,
or -1. ANSWER is the test's own answer, which is confirmed too.

Examples:
  fewest judge 01.in contestant.out 01.ans --from-one
  fewest judge 01.in contestant.out --to chessboard --adjacent

Exit codes: 0 accepted, 1 wrong answer, 2 badly formed output, 3 a fault in the test itself.
The time limit is 60 seconds unless one is given.)"},
    {verb::verify, "verify", "Check an answer and its certificate, with no solver", "PUZZLE ANSWER",
     R"(PUZZLE is a JSON puzzle, such as --save-puzzle writes, and ANSWER is what --json --certificate printed for it.

Example:
  fewest swaps puzzle.json --json --certificate > answer.json
  fewest verify puzzle.json answer.json

Exit codes: 0 its moves, count, status and bound are true, 1 rejected, 2 bad input, 3 the moves are right, but it has no certificate.)"},
    {verb::batch, "batch", "Answer one JSON puzzle a line, in order", "FILE",
     R"(FILE holds the puzzles; - is standard input.

Example:
  echo '{"id": 1, "creases": ["uud"]}' | fewest batch -)"},
});

constexpr std::string_view first_steps = R"(To do this:                run this:
  make a chessboard          fewest swaps board.txt --to chessboard
  compare two tables         fewest swaps a.csv --to b.csv
  fold a map                 fewest folds map.txt
  print a leaflet            fewest leaflet tri-fold --sheet A4 --impose pages.pdf --output sheet.pdf
  give a class a worksheet   fewest generate swaps --to chessboard --size 8 --moves 1-4 --worksheet w.html
  set a contest              fewest generate swaps --to chessboard --size 8 --moves 1-4 --package board

Exit codes: 0 solved, 1 impossible, 2 bad input or usage, 3 stopped before a proof.
Each command has its own --help, and --version gives the version.)";

std::string help_line(const std::string& left, std::string_view right) {
  constexpr std::size_t column = 28;
  if (right.empty()) return "  " + left + "\n";
  return left.size() < column ? fmt::format("  {:{}}{}\n", left, column, right)
                              : fmt::format("  {}\n  {:{}}{}\n", left, "", column, right);
}

}  // namespace

std::span<const Command> commands() { return command_table; }

std::string help_for(const Command& command) {
  std::string text = fmt::format("{}\nUsage: fewest {} [OPTIONS] {}\n\n{}\n", command.summary,
                                 command.name, command.operands, command.guide);
  std::string_view task;
  for (const OptionRow& row : option_table()) {
    if ((row.verbs & command.verb) == 0 || row.use == OptionRow::Use::library_only) continue;
    if (row.task != task) text += fmt::format("\n{}:\n", task = row.task);
    const bool has_opposite = row.type == OptionRow::Type::yes_or_no;
    const bool has_default = !row.fallback.empty() && row.fallback != "0";
    text += help_line(
        as_flag(row.name, row.takes) + (has_opposite ? ", " + as_flag(row.name, "false") : ""),
        row.help + (has_default ? " (default: " + row.fallback + ")" : ""));
  }
  return text;
}

std::string overview(std::string_view group) {
  std::string text =
      "Finds the provably fewest moves for grid puzzles, or says why there is no way.\n"
      "Usage: fewest COMMAND [OPTIONS]\n\n";
  if (group.empty()) text.append(first_steps).append("\n\n");
  text += "Commands:\n";
  for (const Command& command : commands())
    if (command.name.starts_with(group))
      text += help_line(std::string(command.name), command.summary);
  return text;
}

}  // namespace fewest::cli
