// Tests for a contest, and a whole problem in the Kattis package format. docs/setters.md has the
// files.
#pragma once

#include <fewest/generate.hpp>
#include <map>
#include <string>
#include <vector>

namespace fewest {

struct ContestRules {
  /// Empty for one that names the kind of puzzle.
  std::string title = {};
  /// A bare count is a wrong answer.
  bool require_moves = false;
  /// Plans count rows and columns from 1.
  bool from_one = false;
};

/// A generated puzzle's `.in` file.
std::string test_input(const Puzzle& puzzle);
/// Its `.ans` file: the minimum or -1, and a plan where moves are required.
std::string test_answer(const Generated<Puzzle>& test, const ContestRules& rules,
                        const Options& options = {});

struct ContestTest {
  Generated<Puzzle> made;
  /// Its kind, as `EdgeCases` names it; empty for an ordinary puzzle.
  std::string edge_case = {};
};

struct Package {
  /// The text of each file, by its path.
  std::map<std::string, std::string> files;
  /// What it lacks, for the setter to add.
  std::vector<std::string> notes = {};
};

/// The tests must be generated under the same rules. Of `samples`, a few that are no test are used.
/// Throws InputError for tests that are too large, or that the package's own programs cannot read.
Package problem_package(const std::vector<ContestTest>& tests,
                        const std::vector<Generated<Puzzle>>& samples, const ContestRules& rules,
                        const Options& options = {});

}  // namespace fewest
