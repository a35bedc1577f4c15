// Reads a test from standard input. It exits 42 if the test is as the statement says, and otherwise
// 43; with --testlib, 0 and 3.
#pragma once

#include "tools/contest/kit/problem.hpp"

namespace contest {

/// Throws BadForm.
template <class Game>
void require_valid(const Problem& problem, std::string_view input) {
  std::string tidy;
  for (const std::vector<std::string>& line : lines_of(input))
    for (const std::string& word : line) tidy += word + (&word == &line.back() ? '\n' : ' ');
  require(tidy == input, "words must be parted by one space, and each line ended by one line feed");
  const Game game(problem, input);
  require(game.rows() <= problem.most_rows && game.columns() <= problem.most_columns,
          "it is larger than the statement allows");
}

template <class Game>
int validate(const Problem& problem, const std::vector<std::string>& arguments) {
  const bool is_testlib = std::count(arguments.begin(), arguments.end(), "--testlib") > 0;
  try {
    require_valid<Game>(problem, all_of_file(stdin));
    return is_testlib ? 0 : 42;
  } catch (const BadForm& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return is_testlib ? 3 : 43;
  }
}

}  // namespace contest
