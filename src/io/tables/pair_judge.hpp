// Picks the readings of a source and a target that fit each other. Where those pose several
// puzzles, or only a doubtful one fits, it throws an InputError with the choices.
#pragma once

#include "io/tables/reading.hpp"
#include "io/tables/terms.hpp"

namespace fewest {

struct GridFile {
  /// For messages; empty for a grid in memory.
  std::string name;
  std::vector<Reading> readings;
  bool is_target = false;
};

struct Agreement {
  /// The source's, so that further targets can be judged beside it.
  Reading reading;
  Grid source;
  Target target;
  /// "4 x 4, header row", of the source and of the target.
  std::array<std::string, 2> descriptions = {};
  bool names_travel = false;
  bool is_symmetric = false;
  /// If not, these are the plain readings, and no moves turn one into the other.
  bool fits = false;
};

Agreement judge_pair(const GridFile& source, const GridFile& target, const Terms& terms);

/// Beside a named target or, with no name, alone. The `target` of the result is then the source.
Agreement judge_alone(const GridFile& source, std::string_view target_name, const Terms& terms);

}  // namespace fewest
