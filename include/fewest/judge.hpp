// For contests: what a contestant claims, the verdict on it, and tests for the unusual cases.
// docs/setters.md describes the plain text of a plan.
#pragma once

#include <cstdint>
#include <fewest/answer.hpp>
#include <fewest/generate.hpp>
#include <fewest/read.hpp>

namespace fewest {

template <class Move>
struct Claim {
  /// Empty for -1, which says that there is no way.
  std::optional<std::size_t> count = {};
  /// Empty for a bare count.
  std::optional<std::vector<Move>> moves = {};
  /// JSON gave a count that is not the number of its moves.
  bool is_miscounted = false;
};

/// Plain text, which counts lines as the puzzle does (see `count_from_one`), or JSON. Throws
/// InputError.
Claim<Swap> read_claim(const Input& input, const SwapPuzzle& puzzle);
Claim<Fold> read_claim(const Input& input, const FoldPuzzle& puzzle);

/// The answer as a claim in plain text; empty if it is `stopped`.
std::string to_plain(const SwapPuzzle& puzzle, const SwapAnswer& answer);
std::string to_plain(const FoldPuzzle& puzzle, const FoldAnswer& answer);

/// Each has the value of testlib's exit code.
enum class Ruling : std::uint8_t { accepted, wrong_answer, badly_formed, faulty_test };

struct Judgement {
  Ruling ruling = Ruling::accepted;
  std::string reason;
};

/// Accepts the minimum that `answer` proves, bare or with any plan of that length, or a true -1.
Judgement judge_claim(const SwapPuzzle& puzzle, const SwapAnswer& answer, const Claim<Swap>& claim);
Judgement judge_claim(const FoldPuzzle& puzzle, const FoldAnswer& answer, const Claim<Fold>& claim);

/// Under `required`, a bare count is a wrong answer.
enum class Moves : std::uint8_t { optional, required };

/// Solves the puzzle, confirms the setter's answer if there is one, and rules on the output, of
/// which it reads only as much as a plan could fill. Only a bad puzzle throws InputError.
Judgement judge(const SwapPuzzle& puzzle, const Input& output,
                const std::optional<Input>& expected = {}, const Options& options = {},
                Moves moves = Moves::optional);
Judgement judge(const FoldPuzzle& puzzle, const Input& output,
                const std::optional<Input>& expected = {}, const Options& options = {},
                Moves moves = Moves::optional);

template <class Puzzle>
struct EdgeCases {
  /// Each with the name of its kind, such as "near miss".
  std::vector<std::pair<std::string, Generated<Puzzle>>> found;
  /// The kinds of which none turned up.
  std::vector<std::string> missing;
  bool stopped = false;
  /// Small and easy ones, to show in a statement.
  std::vector<Generated<Puzzle>> samples = {};
};

/// For the request's size, pins and seed: the smallest size, the least and the greatest par, near
/// misses, and puzzles that greedy methods get wrong.
EdgeCases<SwapPuzzle> swap_edge_cases(const SwapRules& rules, const Target& target,
                                      const Request& request, const Options& options = {});
EdgeCases<FoldPuzzle> fold_edge_cases(const Request& request, const Options& options = {});

}  // namespace fewest
