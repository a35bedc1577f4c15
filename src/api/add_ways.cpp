#include <fewest/solve.hpp>

#include "api/answering.hpp"
#include "solve/methods.hpp"
#include "tools/count/counts.hpp"
#include "verify/swaps.hpp"

namespace fewest {
namespace {

/// A count can take far longer than its proof, and the minimum should not wait for ever.
constexpr int seconds_to_count = 20;

struct EnoughPlans : std::exception {};

/// Why the work could not be done; empty if it was.
std::string attempt_to_count(const Control& control, const Control& turn,
                             const std::function<void(count::Effort&)>& work) {
  using Why = count::GaveUp::Why;
  Why why = Why::out_of_reach;
  try {
    count::Effort effort(turn);
    work(effort);
    return "";
  } catch (const EnoughPlans&) {
    return "";
  } catch (const count::GaveUp& gave_up) {
    why = gave_up.why;
  } catch (const InputError&) {  // NOLINT(bugprone-empty-catch): a method met its limit on size.
  } catch (const std::bad_alloc&) {  // NOLINT(bugprone-empty-catch)
  }
  if (why == Why::out_of_reach) return "that is out of reach for this puzzle";
  if (why == Why::too_many_digits)
    return fmt::format("their number has over {} digits", count::most_digits);
  return control.stopped() ? "the work was stopped first"
                           : fmt::format("that takes over {} s, so it needs a longer time limit",
                                         seconds_to_count);
}

template <class Move>
struct Counter {
  std::function<count::Tally(count::Effort&, const count::TakePlan<Move>&)> count;
  std::function<bool(const std::vector<Move>&)> works;
  /// Beyond what any move takes.
  std::size_t bytes_per_move = 0;
};

template <class Move>
void list_plans(const Counter<Move>& counter, std::size_t wanted, count::Effort& effort,
                Answer<Move>& answer) {
  effort.require(!answer.unlisted);
  const auto take = [&](std::vector<Move> plan) {
    // Enough for its text too, and so few moves that they are written soon after a stop.
    constexpr std::uint64_t bytes_for_any_move = 256;
    effort.remember(plan.size() * (bytes_for_any_move + counter.bytes_per_move));
    if (plan.size() != answer.count() || !counter.works(plan))
      throw std::logic_error("the checker rejected a listed plan");
    answer.plans.push_back(std::move(plan));
    if (answer.plans.size() == wanted) throw EnoughPlans();
  };
  if (answer.count() == 0U)
    answer.plans.emplace_back();
  else
    counter.count(effort, take);
}

template <class Move>
Ways ways_to(std::size_t moves, const Counter<Move>& counter, count::Effort& effort) {
  if (moves == 0) return {"1", "1"};
  effort.require(moves <= count::most_moves);
  const count::Tally tally = counter.count(effort, nullptr);
  if (tally.moves != moves || tally.endings.bits() == 0)
    throw std::logic_error("the count disagrees with the proven minimum");
  return {tally.ways.decimal(effort), tally.endings.decimal(effort)};
}

template <class Move>
void add_counted(const Counter<Move>& counter, const Options& options, const Control& control,
                 Answer<Move>& answer) {
  if (answer.status() == Status::impossible) return;
  const std::optional<std::size_t> moves = answer.minimum();
  if (!moves) {
    answer.notes.emplace_back(
        "The shortest plans were not counted or listed, since the minimum is not proven.");
    return;
  }
  const Control quiet = control.with(false, nullptr);
  const Control turn = control.time_limit() ? quiet : quiet.for_at_most(seconds_to_count);
  if (options.plans > 0) {
    const std::string why = attempt_to_count(control, turn, [&](count::Effort& effort) {
      list_plans(counter, options.plans, effort, answer);
    });
    if (answer.plans.empty() && answer.moves()) answer.plans.push_back(*answer.moves());
    if (!why.empty() && answer.plans.size() < options.plans)
      answer.notes.push_back(fmt::format("There may be more endings than the {} listed: {}.",
                                         answer.plans.size(), why));
  }
  if (!options.ways) return;
  const std::string why = attempt_to_count(control, turn, [&](count::Effort& effort) {
    answer.ways = ways_to(*moves, counter, effort);
  });
  if (!why.empty()) answer.notes.push_back("The shortest plans were not counted: " + why + ".");
}

}  // namespace

void add_ways(const SwapPuzzle& puzzle, const std::vector<Swap>& made, const Options& options,
              const Control& control, SwapAnswer& answer) {
  if (!options.ways && options.plans == 0) return;
  const auto count = [&](count::Effort& effort, const count::TakePlan<Swap>& take) {
    const auto start =
        made.empty() ? std::nullopt : std::optional(arrangement_after(puzzle.source, made));
    count::SwapCount request{{}, answer.count().value_or(0), take};
    for (std::size_t t = 0; t < puzzle.targets.size(); ++t)
      request.tasks.push_back(task_for(puzzle, t, start));
    return count::count_swaps(std::move(request), effort);
  };
  const auto works = [&](const std::vector<Swap>& plan) {
    return any_of(puzzle.targets, [&](const Target& target) {
      return check_swaps(puzzle.source, target, puzzle.rules, plan, made).works;
    });
  };
  add_counted<Swap>({count, works}, options, control, answer);
}

void add_ways(const FoldPuzzle& puzzle, const std::vector<Fold>& made, const Options& options,
              const Control& control, FoldAnswer& answer) {
  if (!options.ways && options.plans == 0) return;
  if (!made.empty()) {
    answer.notes.emplace_back("Plans of folds are counted and listed only from the flat sheet.");
    return;
  }
  const auto count = [&](count::Effort& effort, const count::TakePlan<Fold>& take) {
    return count::count_folds(puzzle, answer.count().value_or(0), effort, take);
  };
  const auto works = [&](const std::vector<Fold>& plan) { return check_folds(puzzle, plan).works; };
  // A fold of some layers is shown with its panels.
  const std::size_t panels =
      puzzle.layers == Layers::some ? SheetData::of(puzzle.sheet).panels() : 0;
  add_counted<Fold>({count, works, 8 * panels}, options, control, answer);
}

}  // namespace fewest
