// Where answers meet the verifier: as they are made, and when they come back from a file.
#include <fewest/solve.hpp>

#include "api/answering.hpp"
#include "prove/evidence.hpp"
#include "rules/comparison.hpp"
#include "verify/swaps.hpp"

namespace fewest {
namespace {

std::size_t goals_in(const SwapPuzzle& puzzle) { return puzzle.targets.size(); }
std::size_t goals_in(const FoldPuzzle& /*puzzle*/) { return 1; }
proof::Goal goal_in(const SwapPuzzle& puzzle, std::size_t index) { return {puzzle, index}; }
auto goal_in(const FoldPuzzle& puzzle, std::size_t /*index*/) { return std::cref(puzzle); }

template <class Move>
proof::Count bound_of(const Answer<Move>& answer) {
  return answer.lower_bound() ? *answer.lower_bound() : proof::never;
}

template <class Kind, class Move>
void certify_each_goal(const Kind& puzzle, const Options& options, const Arrangement* end,
                       Answer<Move>& answer) {
  const bool is_asked = options.certify == Certify::with_certificate;
  proof::Work work(is_asked ? limits::proof_steps : limits::proof_steps_unasked);
  const auto* why = std::get_if<Impossible>(&answer.outcome);
  Certificate certificate;
  proof::Evidence nearest;
  try {
    for (std::size_t goal = 0; goal < goals_in(puzzle); ++goal) {
      const proof::Thesis thesis{bound_of(answer), goal == answer.target ? end : nullptr,
                                 why ? std::span<const Mark>(why->marks) : std::span<const Mark>()};
      auto evidence = proof::evidence_for(goal_in(puzzle, goal), thesis, work);
      if (!evidence) return;
      certificate.proofs.push_back(std::move(evidence->proof));
      if (goal == answer.target) nearest = std::move(*evidence);
    }
  } catch (const proof::TooCostly&) {
    return;
  } catch (const proof::Rejected& rejected) {
    throw std::logic_error(std::string("the verifier rejected an answer: ") + rejected.what());
  }
  answer.certified = true;
  if (is_asked) answer.certificate = std::move(certificate);
  if (auto* optimal = std::get_if<Optimal<Move>>(&answer.outcome)) {
    optimal->proof = nearest.words + (goals_in(puzzle) > 1 ? " No other target is nearer." : "");
    optimal->marks = std::move(nearest.marks);
  }
}

Verdict replay(const SwapPuzzle& puzzle, const SwapAnswer& answer) {
  const Target& target = puzzle.targets.at(answer.target);
  return answer.unlisted ? check_unlisted(puzzle.source, target, puzzle.rules, *answer.unlisted, {})
                         : check_swaps(puzzle.source, target, puzzle.rules, *answer.moves());
}
Verdict replay(const FoldPuzzle& puzzle, const FoldAnswer& answer) {
  return check(puzzle, *answer.moves());
}

template <class Kind, class Move>
Verification verified(const Kind& puzzle, const Answer<Move>& answer) {
  using enum Verification::Result;
  const proof::Count bound = bound_of(answer);
  std::string plan = "There are no moves to replay";
  if (const auto count = answer.count()) {
    const Verdict verdict = replay(puzzle, answer);
    if (verdict.bad_move)
      return {rejected, fmt::format("Move {} fails: {}.", *verdict.bad_move + 1, verdict.reason)};
    if (!verdict.works)
      return {rejected, "The moves do not finish the puzzle: " + verdict.reason + "."};
    if (*count < bound) return {rejected, "The plan is shorter than its own bound."};
    plan = "The plan works, in " + counted(*count, "move");
  }
  if (!answer.certificate)
    return {no_certificate, plan + ". With no certificate, the rest cannot be checked."};
  if (answer.certificate->proofs.size() != goals_in(puzzle))
    return {rejected, "The certificate does not have one proof for each target."};
  proof::Work work(2 * limits::proof_steps);
  for (std::size_t goal = 0; goal < goals_in(puzzle); ++goal) {
    const Proof& own = answer.certificate->proofs[goal];
    const std::string name = "The proof " + in_quotes(own.kind) +
                             (goals_in(puzzle) > 1 ? fmt::format(" for target {}", goal) : "");
    try {
      if (const proof::Count shown = proof::bound_shown(goal_in(puzzle, goal), own, work);
          shown < bound)
        return {
            rejected,
            fmt::format("{} shows a bound of {}, but the answer claims {}.", name, shown,
                        bound == proof::never ? "that there is no way" : std::to_string(bound))};
    } catch (const proof::Rejected& fault) {
      return {rejected, name + " fails: " + fault.what() + "."};
    } catch (const proof::TooCostly& cost) {
      throw InputError(cost.what());
    }
  }
  if (bound == proof::never) return {Verification::Result::verified, "There is no way."};
  return {Verification::Result::verified,
          answer.count() == bound ? plan + ", and none is shorter."
                                  : fmt::format("{}, and no plan has fewer than {}.", plan, bound)};
}

}  // namespace

void certify(const SwapPuzzle& puzzle, const Options& options, SwapAnswer& answer) {
  constexpr std::uint64_t steps_for_a_move = 32;
  const bool is_long =
      answer.moves() && answer.moves()->size() > limits::proof_steps_unasked / steps_for_a_move;
  if (options.certify == Certify::never ||
      (is_long && options.certify != Certify::with_certificate))
    return;
  std::optional<Arrangement> end;
  if (answer.minimum())
    end =
        answer.unlisted ? answer.unlisted->end : arrangement_after(puzzle.source, *answer.moves());
  certify_each_goal(puzzle, options, end ? &*end : nullptr, answer);
}

void certify(const FoldPuzzle& puzzle, const Options& options, FoldAnswer& answer) {
  if (options.certify != Certify::never) certify_each_goal(puzzle, options, nullptr, answer);
}

Verification verify(const SwapPuzzle& puzzle, const SwapAnswer& answer) {
  // This refuses a puzzle whose rules do not go together.
  check(puzzle, {});
  return verified(as_compared(puzzle), answer);
}

Verification verify(const FoldPuzzle& puzzle, const FoldAnswer& answer) {
  return verified(puzzle, answer);
}

}  // namespace fewest
