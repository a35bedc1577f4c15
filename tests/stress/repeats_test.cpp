// The methods for large tables and networks with repeats, forced on small ones.
#include <cmath>
#include <set>

#include "algo/cycles/beliefs.hpp"
#include "algo/cycles/cycle_packing.hpp"
#include "algo/cycles/part_packer.hpp"
#include "core/grid_data.hpp"
#include "solve/isomorphism/coset_pass.hpp"
#include "solve/isomorphism/coset_tree.hpp"
#include "solve/isomorphism/point_swaps.hpp"
#include "support/puzzles.hpp"

namespace support {
namespace {

/// Reduced, with the loops and forced swaps gone.
math::Bundles random_multigraph(math::Point arcs, math::Point nodes, Random& random) {
  math::Permutation next = math::identity(arcs);
  random.shuffle(next);
  math::Bundles bundles;
  for (math::Point arc = 0; arc < arcs; ++arc)
    bundles.push_back({arc % nodes, next[arc] % nodes, 1});
  std::vector<math::Join> joins;
  math::reduce(bundles, joins);
  return bundles;
}

const math::Stop never_stop = [] { return false; };

bool fits(const math::CycleList& cycles, const math::Choice& choice, math::Counts counts) {
  return std::ranges::all_of(
      choice, [&](math::Point cycle) { return math::take_if_it_fits(cycles[cycle], counts); });
}

std::size_t most_by_simplex(const math::Bundles& bundles) {
  math::Packing exact{{}, 0, math::arc_count(bundles) / 3};
  math::pack_exactly(bundles, 0, exact, never_stop);
  return exact.cycles;
}

/// Checks that the search meets `most` and refutes one more. Returns how often it had to branch.
int search_both_sides(const math::Bundles& bundles, const math::Relaxation& relaxation,
                      std::size_t most) {
  int branchings = 0;
  for (const std::size_t goal : {most, most + 1}) {
    math::TurnSearch search(bundles, relaxation.all_cycles_for(goal, 100'000, never_stop).value(),
                            relaxation.shares(), goal);
    math::Choice found;
    std::size_t nodes = 0;
    for (; found.empty() && !search.is_refuted(); search.deal())
      found = search.run(nodes++ % math::TurnSearch::lanes, 1, never_stop);
    EXPECT_EQ(found.size(), goal == most ? most : 0);
    EXPECT_EQ(search.is_refuted(), goal > most);
    EXPECT_TRUE(fits(search.cycles(), found, math::counts_of(bundles)));
    branchings += nodes > 1 ? 1 : 0;
  }
  return branchings;
}

TEST(Repeats, RoughBoundsAndTheSearchByTurnsAgreeWithTryingEveryPacking) {
  Random random(1);
  int branchings = 0;
  for (int cases = 0; cases < 2000;) {
    const auto nodes = static_cast<math::Point>(between(random, 6, 11));
    const math::Bundles bundles =
        random_multigraph(2 * nodes + between(random, 0, 2), nodes, random);
    if (bundles.empty()) continue;
    ++cases;
    const std::size_t most = oracle::most_cycles_by_trial(bundles);
    math::Relaxation shallow(bundles, between(random, 1, 4));
    shallow.improve(never_stop);
    EXPECT_GE(shallow.most_cycles(), most);
    math::Relaxation full(bundles);
    for (int rounds = between(random, 1, 4); rounds > 0; --rounds) full.improve(never_stop);
    EXPECT_GE(full.most_cycles(), most);
    branchings += search_both_sides(bundles, full, most);
  }
  EXPECT_GT(branchings, 200);
}

TEST(Repeats, TheSearchByTurnsAgreesWithTheSimplexOnSingleAndParallelArcs) {
  Random random(4);
  int branchings = 0;
  for (int round = 0; round < 120; ++round) {
    const auto [arcs, nodes] =
        std::array{std::pair(130U, 65U), std::pair(54U, 18U), std::pair(50U, 7U)}[round % 3];
    math::Bundles bundles = random_multigraph(arcs, nodes, random);
    if (bundles.empty()) continue;
    if (round % 12 == 1)
      for (math::Bundle& bundle : bundles) bundle.count *= 2;
    math::Relaxation relaxation(bundles);
    while (!relaxation.has_settled()) relaxation.improve(never_stop);
    const std::size_t most = most_by_simplex(bundles);
    branchings += search_both_sides(bundles, relaxation, most);
  }
  EXPECT_GT(branchings, 60);
}

TEST(Repeats, BeliefsAndAnnealingChooseCyclesThatFitAndBeatGreed) {
  Random random(5);
  const math::Bundles bundles = random_multigraph(1500, 60, random);
  const math::Counts counts = math::counts_of(bundles);
  math::Relaxation relaxation(bundles);
  for (int round = 0; round < 5; ++round) relaxation.improve(never_stop);
  const math::CycleList cycles = relaxation.cheap_cycles(8000, 0, never_stop);
  const std::vector<double> shares = relaxation.shares();
  std::vector<math::Choice> choices{
      math::choose_by_beliefs(cycles, counts, shares, 1'000'000, 1, never_stop)};
  for (const auto manner : {math::Annealing::Manner::plain, math::Annealing::Manner::insistent})
    choices.push_back(math::Annealing(cycles, counts, shares, manner, 1)
                          .run(200'000, relaxation.most_cycles(), never_stop));
  for (const math::Choice& choice : choices) {
    EXPECT_TRUE(fits(cycles, choice, counts));
    EXPECT_GT(choice.size(), math::packing_with(bundles, {}, never_stop).cycles);
  }
}

TEST(Repeats, AFirstPackingOfALargeDenseGraphIsMostlyTriangles) {
  Random random(7);
  const math::Bundles bundles = random_multigraph(60'000, 500, random);
  std::vector<math::Join> joins;
  const std::size_t cycles = math::pack_greedily(bundles, joins, never_stop);
  std::size_t swaps = 0;
  for (const math::Join& join : joins) swaps += join.count;
  EXPECT_EQ(swaps + cycles, math::arc_count(bundles));
  EXPECT_GT(cycles * 33, math::arc_count(bundles) * 10);
}

TEST(Repeats, AGraphTooLargeToListStillGetsABoundAndEnds) {
  // Two interleaved rings, in which every cycle is long.
  constexpr math::Point nodes = 20'001;
  math::Bundles bundles;
  for (math::Point node = 0; node < nodes; ++node)
    for (const math::Point stride : {1, 2}) bundles.push_back({node, (node + stride) % nodes, 1});
  const math::Packing packing = math::pack_cycles(bundles, {}, never_stop);
  EXPECT_GE(packing.cycles, 2U);
  EXPECT_LT(packing.most_cycles, nodes / 10);
}

/// Skips the turn that is the simplex's.
math::Packing pack_by_turns(const math::Bundles& bundles, unsigned threads) {
  math::PartPacker packer(bundles, never_stop);
  for (unsigned turn = 1; packer.is_open(); ++turn) packer.take_turn(turn, 0, threads);
  return packer.packing();
}

TEST(Repeats, TurnsRefuteALooseBoundAlikeOnAnyThreads) {
  // At this size only one seed in over a hundred has a loose bound.
  for (const std::uint64_t seed : {82, 536}) {
    Random random(seed);
    const math::Bundles bundles = random_multigraph(160, 80, random);
    const std::size_t most = most_by_simplex(bundles);
    ASSERT_GT(math::bound_on_cycles(bundles, 0, never_stop), most);
    const math::Packing packing = pack_by_turns(bundles, 1);
    EXPECT_EQ(std::pair(packing.cycles, packing.most_cycles), std::pair(most, most));
    const auto is_same = [](const math::Join& a, const math::Join& b) {
      return std::tie(a.from, a.via, a.to, a.count) == std::tie(b.from, b.via, b.to, b.count);
    };
    EXPECT_TRUE(std::ranges::equal(packing.joins, pack_by_turns(bundles, 3).joins, is_same));
  }
}

/// A random group on a few blocks. It moves some sets of them alike, and may leave a class fixed.
math::StabiliserChain random_chain(math::Point blocks, math::Point classes, Random& random) {
  std::vector<math::Permutation> steps;
  std::vector<math::SparsePermutation> generators(2);
  const bool is_tied = random.below(4) > 0;
  for (math::SparsePermutation& generator : generators) {
    math::Permutation order = math::identity(blocks);
    math::Permutation& step = steps.emplace_back(math::identity(classes));
    for (math::Point first = 0; first + blocks <= classes; first += blocks) {
      if (first == 0 || (!is_tied && blocks < 4)) random.shuffle(order);
      for (math::Point i = 0; i < blocks; ++i)
        generator.emplace_back(first + i, step[first + i] = first + order[i]);
    }
  }
  std::vector<math::Permutation> elements{math::identity(classes)};
  std::set known(elements.begin(), elements.end());
  for (std::size_t i = 0; i < elements.size(); ++i)
    for (const math::Permutation& step : steps) {
      math::Permutation product = elements[i];
      for (math::Point& image : product) image = step[image];
      if (known.insert(product).second) elements.push_back(product);
    }
  return math::build_chain(classes, generators, std::log(static_cast<long double>(known.size())),
                           never_stop)
      .value();
}

/// Rounds of a single node make the lanes hand branches over at every depth.
TEST(Repeats, LanesMissNoLeafOnAnyThreads) {
  Random random(7);
  const TwinClasses no_classes;
  const RankBound no_rank(nullptr, {}, no_classes, {});
  int shared_out = 0;
  for (int round = 0; round < 12; ++round) {
    constexpr math::Point classes = 24;
    math::Permutation next = math::identity(classes);
    random.shuffle(next);
    Misplacements root;
    for (math::Point i = 0; i < classes; ++i) root.open.push_back({i, i, next[i]});
    const CosetTree tree(random_chain(8, classes, random), root);
    CosetTree::Cursor cursor(tree);
    const auto best_under = [&](const auto& again, const Misplacements& node,
                                std::size_t depth) -> std::size_t {
      Leaf leaf;
      if (depth == tree.leaf_depth()) return cursor.finish(node, {}, never_stop, leaf);
      std::size_t best = 0;
      Misplacements child;
      for (std::size_t branch = 0; branch < tree.level(depth).branches.size(); ++branch) {
        cursor.descend(node, depth, branch, child);
        best = std::max(best, again(again, child, depth + 1));
      }
      return best;
    };
    const std::size_t most = best_under(best_under, root, 0);
    std::vector<std::vector<std::uint32_t>> winners;
    for (const unsigned threads : {1, 2}) {
      CosetPass pass(tree, no_rank, {1, threads}, never_stop);
      int rounds = 0;
      for (; pass.can_go_on(); ++rounds) pass.take_round(1);
      EXPECT_TRUE(pass.is_complete());
      EXPECT_EQ(pass.most_cycles(), most);
      winners.push_back(pass.best().value().branches);
      shared_out += rounds > 20 ? 1 : 0;
    }
    EXPECT_EQ(winners[0], winners[1]);
  }
  EXPECT_GE(shared_out, 8);
}

TEST(Repeats, NoAssignmentBoundIsBelowTheBestLeafUnderItsNode) {
  Random random(6);
  int nodes = 0;
  int tight = 0;
  for (int round = 0; round < 1000; ++round) {
    const auto blocks = static_cast<math::Point>(between(random, 2, 4));
    const math::Point classes = blocks * between(random, 1, 2) + between(random, 0, 1);
    const math::StabiliserChain chain = random_chain(blocks, classes, random);
    math::Permutation next = math::identity(classes * (classes > 4 ? 2 : 3));
    random.shuffle(next);
    Misplacements root;
    for (math::Point i = 0; i < next.size(); ++i)
      root.open.push_back({i, i % classes, next[i] % classes});
    const CosetTree tree(chain, root);
    CosetTree::Cursor cursor(tree);
    AssignmentBound bound(chain);
    const auto best_under = [&](const auto& again, const Misplacements& node,
                                std::size_t depth) -> std::size_t {
      std::vector<std::size_t> bounds(chain[depth].branches.size());
      std::size_t best = 0;
      if (bounds.empty())
        best = node.closed + oracle::most_cycles_by_trial(bundles_of(node));
      else
        bound.bound_branches(node, depth, bounds);
      Misplacements child;
      for (std::size_t branch = 0; branch < bounds.size(); ++branch) {
        cursor.descend(node, depth, branch, child);
        const std::size_t most = again(again, child, depth + 1);
        EXPECT_GE(bounds[branch], most);
        best = std::max(best, most);
      }
      EXPECT_GE(bound.most_cycles(node, depth), best);
      nodes += bounds.empty() ? 0 : 1;
      tight += !bounds.empty() && bound.most_cycles(node, depth) == best ? 1 : 0;
      return best;
    };
    best_under(best_under, root, 0);
  }
  EXPECT_GT(nodes, 3000);
  EXPECT_GT(2 * tight, nodes);
}

/// A forest with twins and like branches, or rings of one size.
Rows repetitive_graph(Random& random) {
  const int part = between(random, 2, 4);
  const int copies = between(random, 2, 9 / part);
  const int n = part * copies + between(random, 0, 3);
  Rows graph(n, std::string(n, '0'));
  const auto join = [&](int a, int b) { graph[a][b] = graph[b][a] = '1'; };
  const bool ring = part > 2 && random.coin();
  for (int vertex = 1; vertex < part; ++vertex) {
    const int parent = ring ? vertex - 1 : between(random, 0, vertex - 1);
    for (int first = 0; first < part * copies; first += part) join(first + vertex, first + parent);
  }
  for (int first = 0; first < part * copies; first += part) {
    if (ring) join(first, first + part - 1);
    if (n > part * copies && random.coin()) join(first, between(random, part * copies, n - 1));
  }
  return graph;
}

TEST(Repeats, WalksAndOrbitBoundsAgreeWithBacktracking) {
  Random random(3);
  Tally tally;
  int by_orbits = 0;
  while (tally.cases < 2000) {
    const Rows target = repetitive_graph(random);
    const Rows source = shuffled(target, 30, true, random);
    const SwapPuzzle puzzle{
        Grid::from_rows(source), {Grid::from_rows(target)}, {.symmetric = true}};
    GraphPair graphs;
    for (std::size_t i = 0; i < 2; ++i)
      graphs[i] = grid_graph_of(cells_of(i == 0 ? puzzle.source : *puzzle.targets[0].grid()),
                                math::identity(2), 0, {true});
    const std::array signatures{signatures_of(graphs[0]), signatures_of(graphs[1])};
    const PointPlan plan = fewest_point_swaps(graphs, signatures, {.exact_search_first = false},
                                              Control({.threads = 1}));
    std::vector<Swap> moves;
    for (const auto& [a, b] : plan.moves.value()) moves.push_back({Lines::both, a, b});
    ASSERT_TRUE(plan.is_proven() && check(puzzle, moves).works)
        << testing::PrintToString(std::pair(source, target));
    tally.compare(static_cast<int>(moves.size()), oracle::fewest_by_backtracking(source, target),
                  std::tuple(source, target));
    by_orbits += plan.bound.kind == Bound::Kind::orbit_packing ? 1 : 0;
  }
  EXPECT_GT(by_orbits, 100);
  EXPECT_LT(by_orbits, 1900);
}

TEST(Repeats, AGridOfNumbersIsTheGridOfTheirTexts) {
  for (const int other : {1, 0, -1, 257}) {
    std::vector<std::vector<int>> numbers(3, std::vector<int>(70));
    numbers[1][0] = numbers[2][65] = other;
    const Grid grid = Grid::from_numbers(numbers);
    for (std::size_t cell = 0; cell < 210; ++cell)
      EXPECT_EQ(grid.cell(cell / 70, cell % 70), std::to_string(numbers[cell / 70][cell % 70]));
  }
  EXPECT_THROW(Grid::from_numbers({{0, 1}, {1}}), InputError);
}

}  // namespace
}  // namespace support
