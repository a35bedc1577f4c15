
#include <fewest/judge.hpp>
#include <fewest/solve.hpp>

#include "core/grid_data.hpp"
#include "io/source.hpp"

namespace fewest {
namespace {

/// The usual slip of a setter who has copied a judge's format.
std::string_view numbering_advice(const SwapPuzzle& puzzle, std::vector<Swap> moves) {
  if (shown(puzzle.source, 0) != 0 || puzzle.rules.swaps_cells()) return "";
  for (Swap& move : moves) move = {move.lines, move.i - 1, move.j - 1};
  return check(puzzle, moves).works ? "; it works if lines count from 1, as under `from_one`" : "";
}
std::string_view numbering_advice(const FoldPuzzle& /*puzzle*/,
                                  const std::vector<Fold>& /*moves*/) {
  return "";
}

template <class Move>
Judgement unproven(const Answer<Move>& answer) {
  return {Ruling::faulty_test,
          fmt::format("the minimum was not proven in time: it is at least {}{}",
                      answer.lower_bound().value_or(0),
                      answer.count() ? fmt::format(" and at most {}", *answer.count()) : "")};
}

template <class Puzzle, class Move>
Judgement ruling_on(const Puzzle& puzzle, const Answer<Move>& answer, const Claim<Move>& claim) {
  using enum Ruling;
  const auto* no_way = std::get_if<Impossible>(&answer.outcome);
  if (!claim.count && no_way) return {accepted, "there is no way"};
  if (!claim.count && answer.count())
    return {wrong_answer, "-1 says that there is no way, but there is one of " +
                              counted(*answer.count(), "move")};
  if (!no_way && !answer.minimum()) return unproven(answer);

  const std::string moves = counted(*claim.count, "move");
  if (claim.is_miscounted)
    return {wrong_answer, "its count is not that of the " + moves + " listed"};
  if (claim.moves) {
    if (const Verdict verdict = check(puzzle, *claim.moves); !verdict.works)
      return {wrong_answer, fmt::format("{}{}{}",
                                        verdict.bad_move ? fmt::format("move {} cannot be made: ",
                                                                       *verdict.bad_move + 1)
                                                         : "after " + moves + ", ",
                                        verdict.reason, numbering_advice(puzzle, *claim.moves))};
    if (no_way || claim.count < answer.minimum())
      return {faulty_test, "the plan works, but the solver ruled it out: please report this"};
  }
  if (no_way) return {wrong_answer, fmt::format("{} claimed, but there is no way", moves)};
  if (claim.count == answer.minimum()) return {accepted, "the minimum is " + moves};
  return {wrong_answer, fmt::format("{}, but the minimum is {}",
                                    claim.moves ? "the plan works in " + moves : moves + " claimed",
                                    *answer.minimum())};
}

/// Room for the widest spelling of a shortest plan, which is a JSON answer.
std::uint64_t bytes_for(const SwapPuzzle& puzzle, std::size_t moves) {
  const Grid& grid = puzzle.source;
  const std::uint64_t listed =
      puzzle.rules.swaps_cells() ? cells_of(grid).area() : grid.rows() + grid.columns();
  return 128 * (listed + moves);
}
std::uint64_t bytes_for(const FoldPuzzle& puzzle, std::size_t moves) {
  const std::uint64_t panels = std::uint64_t{puzzle.sheet.rows()} * puzzle.sheet.columns();
  return (128 + (puzzle.layers == Layers::some ? 16 * panels : 0)) * moves;
}

template <class Puzzle, class Move>
Judgement ruling_on_file(const Puzzle& puzzle, const Answer<Move>& answer, const Input& input,
                         Moves moves) {
  const auto most = static_cast<std::size_t>(std::min<std::uint64_t>(
      limits::judged_bytes, limits::judged_slack + bytes_for(puzzle, answer.count().value_or(0))));
  const auto read = [&] {
    std::string bytes = Source(input).raw_start(most + 1);
    if (bytes.size() <= most) return read_claim(Input::text(as_text(std::move(bytes))), puzzle);
    // A plan that is far too long is still no worse than wrong.
    std::string_view rest = bytes;
    if (const auto count = parse_count(take_word(rest)); count && count != answer.minimum())
      return Claim<Move>{count};
    refuse("it is over {} bytes long, which no shortest plan needs", most);
  };
  Claim<Move> claim;
  try {
    claim = with_file_name(input, read);
  } catch (const InputError& error) {
    return {Ruling::badly_formed, error.what()};
  }
  Judgement judgement = ruling_on(puzzle, answer, claim);
  if (judgement.ruling == Ruling::accepted && moves == Moves::required && claim.count > 0U &&
      !claim.moves)
    return {Ruling::wrong_answer, "the count is right, but the moves are missing"};
  return judgement;
}

template <class Puzzle>
Judgement judgement_of(const Puzzle& puzzle, const Input& output,
                       const std::optional<Input>& expected, Options options, Moves moves) {
  options.any = false;
  const auto answer = solve(puzzle, options);
  if (answer.status() == Status::stopped) return unproven(answer);
  if (expected)
    if (const Judgement own = ruling_on_file(puzzle, answer, *expected, Moves::optional);
        own.ruling != Ruling::accepted)
      return {Ruling::faulty_test, "the test's own answer is not right: " + own.reason};
  return ruling_on_file(puzzle, answer, output, moves);
}

}  // namespace

Judgement judge_claim(const SwapPuzzle& puzzle, const SwapAnswer& answer,
                      const Claim<Swap>& claim) {
  return ruling_on(puzzle, answer, claim);
}
Judgement judge_claim(const FoldPuzzle& puzzle, const FoldAnswer& answer,
                      const Claim<Fold>& claim) {
  return ruling_on(puzzle, answer, claim);
}

Judgement judge(const SwapPuzzle& puzzle, const Input& output, const std::optional<Input>& expected,
                const Options& options, Moves moves) {
  return judgement_of(puzzle, output, expected, options, moves);
}
Judgement judge(const FoldPuzzle& puzzle, const Input& output, const std::optional<Input>& expected,
                const Options& options, Moves moves) {
  return judgement_of(puzzle, output, expected, options, moves);
}

}  // namespace fewest
