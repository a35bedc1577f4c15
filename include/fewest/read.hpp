// Files and text to puzzles and plans. Every function throws InputError for bad input.
// docs/formats.md describes the formats.
#pragma once

#include <cstddef>
#include <fewest/answer.hpp>
#include <fewest/puzzle.hpp>
#include <fewest/settings.hpp>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <variant>
#include <vector>

namespace fewest {

/// Where bytes come from.
struct Input {
  /// `-` is standard input.
  static Input file(std::string path) { return {std::move(path), std::nullopt}; }
  /// `name` stands in errors, and its extension helps to tell the format.
  static Input text(std::string bytes, std::string name = {}) {
    return {std::move(name), std::move(bytes)};
  }

  std::string name;
  std::optional<std::string> bytes;
};

/// Whatever is left empty is told from the content and the name.
struct ReadOptions {
  /// One of `grid_formats()` or `sheet_formats()`.
  std::string format = {};
  std::optional<bool> header = {};
  std::optional<bool> labels = {};
  /// Lines to drop from the top of a text. With it, no title is guessed.
  std::optional<std::size_t> skip = {};
  /// Whether 1,234 is a little over one.
  std::optional<bool> decimal_comma = {};
  /// What becomes of empty rows and columns: "keep", "trim" at the edges, or "drop".
  std::optional<std::string> blanks = {};
  /// Which graph of a file that holds several, from 0.
  std::optional<std::size_t> graph = {};
  /// Keep each cell of a table as it was typed, for `to_table`.
  bool keep_text = false;
  /// 0 means every core.
  unsigned threads = 0;
  /// Which sheet of a workbook that has several, by name.
  std::optional<std::string> tab = {};
  /// Which pattern of a FOLD file that has several, from 0.
  std::optional<std::size_t> frame = {};
  /// The text holds a source and then its target. The format `sized` insists on a size line above.
  bool pair = false;
  /// For a target: its wild symbol, which is then never taken for a name or a comment.
  std::optional<std::string> wild = {};
  /// Of a text that is not UTF-8, by a name that iconv knows, such as "windows-1252".
  std::optional<std::string> encoding = {};
  /// For a crease pattern, as in `TypedSizes`. Without it, nearly equal sizes are asked about.
  std::optional<std::string> allowance = {};
  /// Whether a graph's vertices go in the order of its file, or of their names: n2 before n10.
  enum class Vertices : unsigned char { listed, natural };
  std::optional<Vertices> vertices = {};
  /// The attribute of a graph's edges that fills the cells, or "none".
  std::optional<std::string> weight = {};
  /// The attribute of a graph's vertices that a relabelling must keep, or "none".
  std::optional<std::string> colour = {};
  /// For edges whose file does not say.
  std::optional<bool> directed = {};
  /// Whether an edge that is given several times adds up, or counts once.
  std::optional<bool> add_repeats = {};
};

/// Sets an option by the name and value that messages give it: see advice.hpp.
void set_option(ReadOptions& options, std::string_view name, std::string_view value);

template <class Content>
struct Loaded {
  Content puzzle;
  /// What was read, for a person: "4 x 4, header row, row labels".
  std::string description;
  /// The `id` of a JSON puzzle, as JSON; else empty.
  std::string id = {};
  /// Whether a JSON puzzle asks for `Options::ways`.
  bool ways = false;
  /// Sentences to show with any answer, as a leaflet has.
  std::vector<std::string> notes = {};
};

/// A file or text, a grid in memory, or the name of a target.
using GridInput = std::variant<Input, Grid, std::string>;

/// Reads a source and its targets together, since each shows how the other is meant. Names that
/// both have move with their lines, and two graphs are relabelled. `settings` holds any of the
/// rules, `digits`, `spelling`, and the options for reading, with `to_` in front for the targets'.
/// Where the files could pose several puzzles, the InputError has the choices.
Loaded<SwapPuzzle> read_swap_puzzle(const GridInput& source, const std::vector<GridInput>& targets,
                                    const Settings& settings = {});

/// A grid alone, or a JSON puzzle. Only the latter, and a `pair`, bring targets.
Loaded<SwapPuzzle> read_swaps(const Input& input, const ReadOptions& options = {});
/// A map, a crease pattern or a JSON puzzle.
Loaded<FoldPuzzle> read_folds(const Input& input, const ReadOptions& options = {});

/// For `SwapRules::along`: a graph in any format, or a list of pairs. Its vertices are the names
/// that the grid's labels give its places, or else their numbers.
std::vector<Edge> read_edges(const Input& input, const Grid& grid);

/// For `FoldPuzzle::pages` or `order`: a grid in any format, of whole numbers and `?`.
PanelNumbers read_panel_numbers(const Input& input);
/// A whole JSON puzzle of either kind.
Loaded<Puzzle> read_json_puzzle(const Input& input);

/// An answer object, a bare list of moves, or plain text as `read_claim` takes it.
std::vector<Swap> read_plan(const Input& input, const SwapPuzzle& puzzle);
std::vector<Fold> read_plan(const Input& input, const FoldPuzzle& puzzle);

/// A whole JSON answer, to show or to verify. Nothing in it is checked but its form.
SwapAnswer read_answer(const Input& input, const SwapPuzzle& puzzle);
FoldAnswer read_answer(const Input& input, const FoldPuzzle& puzzle);

std::vector<std::string> grid_formats();
std::vector<std::string> sheet_formats();

}  // namespace fewest
