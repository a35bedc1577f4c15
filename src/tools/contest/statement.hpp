#pragma once

#include <string>
#include <string_view>

#include "tools/contest/kit/problem.hpp"

namespace fewest {

/// What the tests hold, beyond what the rules say.
struct TestFacts {
  std::size_t longest_word = 0;
  bool has_quoted_words = false;
};

/// A problem's statement in LaTeX, as the Kattis format wants it.
std::string problem_statement(const contest::Problem& problem, const TestFacts& facts,
                              std::string_view title);

}  // namespace fewest
