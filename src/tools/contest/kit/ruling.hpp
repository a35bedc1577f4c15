// The verdict on an output. No solver is needed, since the answer file starts with the minimum.
#pragma once

#include "tools/contest/kit/problem.hpp"

namespace contest {

struct Ruling {
  /// Each has the value of testlib's exit code.
  enum Kind : unsigned char { accepted, wrong_answer, badly_formed, faulty_test } kind;
  std::string reason;
};

/// Empty for -1.
inline std::optional<std::size_t> take_count(Words& words) {
  const std::string word = words.take();
  require(word == "-1" || number_in(word), "expected a count of moves, or -1");
  return number_in(word);
}

/// Throws BadForm for the output.
template <class Game>
Ruling rule_on_plan(const Problem& problem, Game game, std::optional<std::size_t> minimum,
                    std::string_view output) {
  if (output.substr(0, 3) == "\xEF\xBB\xBF") output.remove_prefix(3);
  Words words(output);
  const auto count = take_count(words);
  const bool has_moves = count && (*count == 0 || !words.at_end());
  const bool is_too_long = count && minimum && *count > *minimum;
  std::string fault;
  for (std::size_t made = 0; has_moves && made < *count; ++made) {
    const auto move = game.read_move(words);
    if (const char* why = fault.empty() && !is_too_long ? game.play(move) : nullptr)
      fault = "move " + std::to_string(made + 1) + " cannot be made: " + why;
  }
  require(words.at_end(), "there is more after the end");

  const std::string truth =
      minimum ? "the minimum is " + std::to_string(*minimum) : "there is no way";
  if (has_moves && !is_too_long) {
    if (!fault.empty()) return {Ruling::wrong_answer, fault};
    if (!game.is_done()) return {Ruling::wrong_answer, "the moves do not finish the puzzle"};
    if (count != minimum)
      return {Ruling::faulty_test, "a plan of " + std::to_string(*count) +
                                       " works, but the answer file says that " + truth};
  }
  if (count != minimum)
    return {Ruling::wrong_answer,
            (count ? std::to_string(*count) : "-1") + " is claimed, but " + truth};
  if (count && !has_moves && problem.requires_moves)
    return {Ruling::wrong_answer, "the moves are missing"};
  return {Ruling::accepted, truth};
}

template <class Game>
Ruling rule_on(const Problem& problem, std::string_view input, std::string_view output,
               std::string_view answer) {
  Ruling if_badly_formed{Ruling::faulty_test, "in the input, "};
  try {
    const Game game(problem, input);
    if_badly_formed.reason = "in the answer file, ";
    Words words(answer);
    const auto minimum = take_count(words);
    if_badly_formed = {Ruling::badly_formed, ""};
    return rule_on_plan(problem, game, minimum, output);
  } catch (const BadForm& error) {
    return {if_badly_formed.kind, if_badly_formed.reason + error.what()};
  }
}

}  // namespace contest
