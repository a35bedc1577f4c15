// The methods for large tables and networks with repeats, forced on small ones.
#include "math/cycles/annealing.hpp"
#include "math/cycles/exact_packing.hpp"
#include "model/grid/grid_data.hpp"
#include "solve/swaps/point_swaps.hpp"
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

TEST(Repeats, NoRoughBoundIsBelowTheMostCyclesAndNoAnnealingAbove) {
  Random random(1);
  const math::Stop never = [] { return false; };
  int met = 0;
  int cases = 0;
  while (cases < 2000) {
    const auto nodes = static_cast<math::Point>(between(random, 6, 11));
    const math::Bundles bundles =
        random_multigraph(2 * nodes + between(random, 0, 2), nodes, random);
    if (bundles.empty()) continue;
    ++cases;
    const std::size_t most = oracle::most_cycles_by_trial(bundles);
    math::Relaxation shallow(bundles, between(random, 1, 4));
    shallow.improve(never);
    EXPECT_GE(shallow.most_cycles(), most);
    math::Relaxation full(bundles);
    for (int round = 0; round < 4; ++round) full.improve(never);
    EXPECT_GE(full.most_cycles(), most);
    if (cases % 8 != 0) continue;
    const math::CycleList cycles = full.cheap_cycles(200, never);
    const auto chosen =
        math::Annealing(bundles, cycles, full.shares(), 1).run(1, false, most, never);
    const std::size_t found = math::packing_with(bundles, chosen, never).cycles;
    EXPECT_LE(found, most);
    met += found == full.most_cycles() ? 1 : 0;
  }
  EXPECT_GT(met, 180);
}

TEST(Repeats, TurnsEndWhereTheExactSearchAloneDoes) {
  Random random(2);
  const math::Stop never = [] { return false; };
  for (int round = 0; round < 6; ++round) {
    const math::Bundles bundles = random_multigraph(170, 40, random);
    ASSERT_GT(math::arc_count(bundles), 100U);
    math::Packing exact{{}, 0, math::arc_count(bundles) / 3};
    std::optional<math::CyclePrices> prices;
    math::pack_exactly(bundles, 0, prices, exact, never);
    const math::Packing packing = math::pack_cycles(bundles, {.threads = 1U + round % 2}, never);
    EXPECT_EQ(std::pair(packing.cycles, packing.most_cycles),
              std::pair(exact.cycles, exact.cycles));
  }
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
    const SwapPuzzle puzzle{Grid::from_rows(source), {Grid::from_rows(target)}, true};
    GraphPair graphs;
    for (std::size_t i = 0; i < 2; ++i)
      graphs[i] =
          grid_graph_of(cells_of(i == 0 ? puzzle.source : std::get<Grid>(puzzle.targets[0])),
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
