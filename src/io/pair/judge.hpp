// Picks the readings of a source and a target that fit each other. Where those pose several
// puzzles, or only a doubtful one fits, an InputError has the choices.
#pragma once

#include "io/formats.hpp"

namespace fewest {

/// `exact` joins only what loses nothing: one double in more digits, and a date with or without
/// midnight. `loose` also joins dates, per cent, currency, zeros in front, words for "missing", and
/// rounding. Under `day_first`, 3/4/2024 is in April.
enum class Spelling : std::uint8_t { exact, loose, day_first };

/// What the user has said of the question.
struct Terms {
  SwapRules rules = {};
  /// The source's.
  ReadOptions options = {};
  /// These two rules follow from the files unless they are given.
  std::optional<bool> symmetric = {};
  std::optional<bool> match_labels = {};
  std::optional<std::size_t> digits = {};
  std::optional<Spelling> spelling = {};
};

struct GridPair {
  std::array<Grid, 2> grids;
  bool names_travel = false;
};

struct Agreement {
  /// The source's, so that further targets can be judged beside it.
  Reading reading;
  Grid source;
  Target target;
  /// "4 x 4, header row", of the source and of the target.
  std::array<std::string, 2> descriptions = {};
  /// If not, these are the plain readings, and no moves turn one into the other.
  bool fits = false;
  bool is_symmetric = false;
  bool names_travel = false;
};

Agreement judge_pair(const GridFile& source, const GridFile& target, const Terms& terms);
/// Beside a named target or, with no name, alone. The `target` of the result is then the source.
Agreement judge_alone(const GridFile& source, std::string_view target_name, const Terms& terms);
/// One text that holds a source and then its target.
Agreement judge_halves(std::string_view text, const std::string& name, const Terms& terms);

/// What a reading sets aside as names must be accounted for by the other file.
struct Account {
  /// Whether the names move with their lines. Otherwise they are cells, or name places.
  bool names_travel = false;
  /// They are the same names, as another program writes them.
  bool is_respelt = false;
  /// Where single cells move, they name places, which the target lists in another order.
  bool needs_lining_up = false;
  bool is_doubtful = false;
  /// Another account poses the same puzzle, so there is no need to try this one.
  bool is_redundant = false;
};

/// Whether only one has a name above its row labels, so that as cells the two would differ there.
inline bool fills_a_corner(const Margin& source, const Margin& target) {
  return source.is_taken && target.is_taken && source.title.empty() != target.title.empty();
}
/// The ways to account for the row labels (axis 0) or the header of two readings.
std::vector<Account> accounts_for(const Margin& source, const Margin& target, std::size_t axis,
                                  const Terms& terms);
/// The target's places go in the source's order, and it keeps the labels that travel.
GridPair accounted(const std::array<Grid, 2>& grids, const std::array<Account, 2>& accounts);

/// A reading of each file, and what their names mean. A file alone is its own target.
struct Candidate {
  std::array<const Reading*, 2> readings;
  std::array<Account, 2> accounts = {};
  Standing standing = Standing::plain;
  /// Whether it would be a guess to take it, even if nothing else fits.
  bool needs_consent = false;
};

/// Each candidate, told by what sets it apart from the others. `twins` pose a puzzle that an
/// earlier candidate does, and the last choice must rule them out too.
std::vector<Choice> choices_among(std::span<const Candidate> candidates,
                                  std::span<const Candidate> twins, bool has_target);
/// The same error, in which the options for one file are those for a target.
InputError for_a_target(const InputError& error);

/// Whether each could be the other, rearranged: they hold each value equally often and, if
/// `by_lines`, in lines that are alike. A "no" is certain; the solver judges a "yes".
bool could_match(const GridPair& pair, const Terms& terms, bool by_lines);

/// The one way to write a value that this spelling allows.
std::string plainly(std::string_view value, Spelling spelling);

struct Respelt {
  GridPair pair;
  /// One value, as the source and as the target had it.
  std::array<std::string, 2> example = {};
};

/// With each value that only one grid has spelt as the source does. Empty if that matches none.
std::optional<Respelt> respelt(const GridPair& pair, Spelling spelling);
/// With one mark for all such values, if the two write them in wholly different forms.
std::optional<Respelt> masked(const GridPair& pair);

/// Lines up two graphs, one of which may be a table, so that the puzzle is to relabel vertices.
GridPair paired_graphs(const GridReading& source, const GridReading& target,
                       const ReadOptions& options);
/// Two adjacency matrices, with their columns in the order of their rows, and with 0 for the blanks
/// of one that has no 0. Empty if that changes nothing, or their labels do not show them to be
/// such.
std::optional<GridPair> aligned_matrices(const GridReading& source, const GridReading& target);
/// Whether it is a graph or a square matrix in which some edge goes one way only.
bool has_direction(const GridReading& reading);

}  // namespace fewest
