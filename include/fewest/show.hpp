// Answers to text. Nothing here prints or writes a file.
#pragma once

#include <fewest/answer.hpp>
#include <fewest/puzzle.hpp>
#include <functional>
#include <stdexcept>
#include <string>

namespace fewest {

struct ShowOptions {
  /// JSON text to echo as the answer's `id`.
  std::string id = {};
  /// Terminal colours, in `to_text`.
  bool colour = false;
  /// For folds: add the finished stack from top to bottom, with page numbers.
  bool stack = false;
  /// Only the next move of a shortest plan, and how many remain.
  bool hint = false;
  /// For a puzzle as JSON: a grid that has labels becomes an object that holds them.
  bool labels = false;
  /// Asked while a large stack is worked out; true ends that with `ShowStopped`.
  std::function<bool()> should_stop = {};
  /// For the JSON of an answer from `solve_after`: leave out what is worked out from the start.
  bool from_the_middle = false;
  /// For the JSON of a fold answer: add the puzzle itself.
  bool with_puzzle = false;
  /// For pictures and pages: the puzzle, its goal and its par, but nothing of the plan.
  bool puzzle_only = false;
  /// For `to_text`: lines to put before the count, though after a verdict on two tables.
  std::string preface = {};
};

struct ShowStopped : std::runtime_error {
  ShowStopped() : std::runtime_error("stopped before the stack was worked out") {}
};

/// For a person: the count, the moves and the proof method, or the reason. A small puzzle is drawn
/// at each step. Folds are measured as the paper then lies, so a plan must start from the flat
/// sheet.
std::string to_text(const SwapPuzzle& puzzle, const SwapAnswer& answer,
                    const ShowOptions& options = {});
std::string to_text(const FoldPuzzle& puzzle, const FoldAnswer& answer,
                    const ShowOptions& options = {});

/// One answer object of format 1, on one line with no line end.
std::string to_json(const SwapPuzzle& puzzle, const SwapAnswer& answer,
                    const ShowOptions& options = {});
std::string to_json(const FoldPuzzle& puzzle, const FoldAnswer& answer,
                    const ShowOptions& options = {});

/// The `stack` of a JSON answer, for any plan that works.
std::string stack_to_json(const FoldPuzzle& puzzle, const std::vector<Fold>& moves,
                          const ShowOptions& options = {});

/// The puzzle itself, as `read_swaps`, `read_folds` and `solve_batch` take it.
std::string to_json(const SwapPuzzle& puzzle, const ShowOptions& options = {});
std::string to_json(const FoldPuzzle& puzzle, const ShowOptions& options = {});

/// A printable sheet of numbered steps. A large puzzle gets an overview of bounded size.
std::string to_svg(const SwapPuzzle& puzzle, const SwapAnswer& answer,
                   const ShowOptions& options = {});
std::string to_svg(const FoldPuzzle& puzzle, const FoldAnswer& answer,
                   const ShowOptions& options = {});

/// One page that needs no network, to watch the plan and to play against par.
std::string to_html(const SwapPuzzle& puzzle, const SwapAnswer& answer,
                    const ShowOptions& options = {});
std::string to_html(const FoldPuzzle& puzzle, const FoldAnswer& answer,
                    const ShowOptions& options = {});

/// What that page's player takes, as JSON. Its fields may change from one release to the next.
std::string to_scene(const SwapPuzzle& puzzle, const SwapAnswer& answer,
                     const ShowOptions& options = {});
std::string to_scene(const FoldPuzzle& puzzle, const FoldAnswer& answer,
                     const ShowOptions& options = {});

/// The grid in another order. A table read with `keep_text` comes back with its separator, labels
/// and cells as they were typed. Otherwise `extension` may ask for "csv" or "tsv"; "mtx" always
/// gives Matrix Market.
std::string to_table(const Grid& grid, const Order& order, std::string_view extension = {});

/// The same for the source as the answer's plan leaves it. Throws InputError without a plan.
std::string finished_table(const SwapPuzzle& puzzle, const SwapAnswer& answer,
                           std::string_view extension = {});

/// The steps as CSV, one a row, to tick off. Throws InputError without a listed plan.
std::string to_checklist(const SwapPuzzle& puzzle, const SwapAnswer& answer);

/// A FOLD 1.2 file: the crease pattern, and a frame for each step of the plan, if there is one.
/// Throws InputError if the sheet has too many layers to write their order.
std::string to_fold(const FoldPuzzle& puzzle, const FoldAnswer& answer);

}  // namespace fewest
