

#include "prove/evidence.hpp"
#include "verify/distances.hpp"

namespace fewest::proof {
namespace {

/// One that no chessboard has. If there is any, there is one with a corner at the top left.
std::optional<Proof> odd_rectangle(const Goal& goal, std::span<const Mark> marks, Work& work) {
  const auto attempt = [&](std::size_t row, std::size_t other_row, std::size_t column,
                           std::size_t other_column) {
    return is_chessboard_rectangle(goal, {row, other_row}, {column, other_column})
               ? std::nullopt
               : std::optional(
                     Proof{"rectangle",
                           {{"rows", {row, other_row}}, {"columns", {column, other_column}}}});
  };
  for (const Mark& a : marks.first(std::min<std::size_t>(marks.size(), 4)))
    for (const Mark& b : {Mark(), marks.back()})
      if (auto proof = attempt(a.row, b.row, a.column, b.column)) return proof;
  for (std::size_t row = 1; row < goal.lines(0); ++row) {
    work.spend(4 * Count{goal.lines(1)});
    for (std::size_t column = 1; column < goal.lines(1); ++column)
      if (auto proof = attempt(0, row, 0, column)) return proof;
  }
  return std::nullopt;
}

std::optional<Evidence> chessboard_evidence(const Goal& goal, const Thesis& thesis, Work& work) {
  Evidence evidence{{"alternation", {{"row", {0}}, {"column", {0}}}}};
  if (bound_shown(goal, evidence.proof, work) < thesis.bound) {
    if (goal.rules.cells && (goal.rules.adjacent || goal.rules.along || goal.rules.fixed))
      return std::nullopt;
    const auto rectangle =
        goal.rules.cells ? std::nullopt : odd_rectangle(goal, thesis.marks, work);
    return confirmed(goal, {rectangle.value_or(evidence.proof)}, thesis.bound, work);
  }
  if (!thesis.end) return evidence;
  const Alternation down = alternation_of(goal, 0, 0, work);
  const bool has_one_axis = goal.rules.cells || goal.rules.symmetric;
  const Alternation across = has_one_axis ? Alternation{0} : alternation_of(goal, 1, 0, work);
  const std::vector<Places> misplaced{
      {goal.rules.cells ? Mark::Kind::cell : Mark::Kind::row, down.misplaced},
      {Mark::Kind::column, across.misplaced}};
  const std::string_view things = "the colours";
  evidence.words = fmt::format("At best, {} are out of place for {} to alternate. ",
                               named(goal, misplaced), things);
  evidence.words += goal.rules.adjacent && down.swaps + across.swaps >
                                               (down.misplaced.size() + across.misplaced.size()) / 2
                        ? fmt::format("One kind has {} to go in all, and a swap makes one, so {}",
                                      counted(thesis.bound, "step"), needed(thesis.bound))
                        : "A swap mends at most two, so " + needed(thesis.bound);
  evidence.marks = marked(goal, misplaced);
  return evidence;
}

Evidence prism_evidence(const Goal& goal, const Thesis& thesis, Work& work) {
  const std::vector<std::size_t>& order = thesis.end->order.rows;
  Evidence evidence =
      confirmed(goal, {{"prism", {{"order", {order.begin(), order.end()}}}}}, thesis.bound, work);
  const Cycles cycles = cycles_of(goal, *thesis.end);
  evidence.words = fmt::format(
      "The graph can be laid on the prism in just {} ways. The best moves {} in {}{}. A cycle of k "
      "takes k - 1 swaps, so {}",
      2 * order.size(), named(goal, cycles.moved), counted(cycles.count, "cycle"), cycles.examples,
      needed(thesis.bound));
  evidence.marks = marked(goal, cycles.moved);
  return evidence;
}

/// Swaps along these are those of neighbours in one row, or of any two cells.
bool is_whole_path_or_complete(const Goal& goal) {
  if (!goal.rules.along || goal.rules.fixed) return false;
  std::vector<std::pair<std::size_t, std::size_t>> edges;
  for (const auto& [a, b] : *goal.rules.along)
    if (a != b) edges.emplace_back(std::minmax(a, b));
  std::ranges::sort(edges);
  const auto count = static_cast<Count>(std::unique(edges.begin(), edges.end()) - edges.begin());
  const Count places = Count{goal.lines(0)} * goal.lines(1);
  return count == (moves_by_steps(goal) ? places - 1 : places * (places - 1) / 2);
}

}  // namespace

std::optional<Evidence> evidence_for(const Goal& goal, const Thesis& thesis, Work& work) {
  if (thesis.bound == 0) return Evidence{{"none"}, "The source is the target already."};
  if (goal.has_wrong_size()) return confirmed(goal, {{"sizes"}}, thesis.bound, work);
  std::optional<Evidence> evidence;
  if (goal.rules.allows_flips() || goal.rules.wild)
    evidence = std::nullopt;
  else if (goal.target.name() == "chessboard")
    evidence = chessboard_evidence(goal, thesis, work);
  else if (goal.target.name() == "prism" && thesis.end && goal.lines(0) != 8 &&
           !goal.rules.adjacent)
    evidence = prism_evidence(goal, thesis, work);
  else if (moves_along_edges(goal) && !is_whole_path_or_complete(goal))
    evidence = evidence_by_distances(goal, thesis, work);
  else
    evidence = evidence_by_endings(goal, thesis, work);
  if (evidence || thesis.bound > 1) return evidence;
  return confirmed(goal, {{"differs"}, "The source is not the target, so " + needed(1, "move")}, 1,
                   work);
}

}  // namespace fewest::proof
