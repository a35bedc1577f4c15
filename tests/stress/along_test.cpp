// Swaps along a graph, against a breadth-first search.
#include "oracle/tokens.hpp"
#include "support/rule_mixes.hpp"

namespace {

using namespace support;

constexpr char wall = '#';

enum class Shape : std::uint8_t { any, path, ring, star, complete };

std::vector<Edge> edges_for(Shape shape, std::size_t places, Random& random) {
  std::vector<std::size_t> at(places);
  std::iota(at.begin(), at.end(), 0);
  random.shuffle(at);
  const std::size_t density = 1 + random.below(4);
  std::vector<Edge> edges;
  for (std::size_t a = 0; a < places; ++a)
    for (std::size_t b = 0; b < a; ++b) {
      const std::array joined{random.below(6) < density, b + 1 == a,
                              b + 1 == a || a - b == places - 1, b == 0, true};
      if (joined[static_cast<std::size_t>(shape)]) edges.push_back({at[a], at[b]});
    }
  return edges;
}

SwapPuzzle puzzle_along(const std::string& source, const std::string& target,
                        const std::vector<Edge>& edges) {
  SwapPuzzle puzzle{Grid::from_rows({source}), {Grid::from_rows({target})}};
  puzzle.rules.along = edges;
  if (target.find('?') != std::string::npos) puzzle.rules.wild = "?";
  if (source.find(wall) != std::string::npos) puzzle.rules.fixed = std::string(1, wall);
  return puzzle;
}

TEST(Along, SmallGraphsAgreeWithTheOracle) {
  Random random(1);
  Tally tally;
  int certified = 0;
  for (int round = 0; round < rounds_of(700); ++round) {
    const std::size_t places = 2 + random.below(round % 10 == 0 ? 7 : 6);
    const auto edges = edges_for(static_cast<Shape>(round % 9 < 5 ? round % 9 : 0), places, random);
    std::string source = std::string("abcdefgh").substr(0, places);
    const std::size_t values = 2 + random.below(8);
    for (char& cell : source)
      cell = round % 4 == 0 && random.below(5) == 0 ? wall
             : values < 6                           ? static_cast<char>('a' + random.below(values))
                                                    : cell;
    std::string target = source;
    for (int swaps = 0; swaps < 30; ++swaps) {
      const Edge edge = edges.empty() || random.below(100) == 0
                            ? Edge{random.below(places), random.below(places)}
                            : edges[random.below(edges.size())];
      if ((target[edge[0]] != wall && target[edge[1]] != wall) || random.below(50) == 0)
        std::swap(target[edge[0]], target[edge[1]]);
    }
    for (char& cell : target) cell = round % 3 == 0 && random.below(3) == 0 ? '?' : cell;
    const SwapPuzzle puzzle = puzzle_along(source, target, edges);
    tally.compare(count(puzzle), oracle::fewest_token_swaps(source, target, edges, wall),
                  to_json(puzzle));
    certified += solve(puzzle).certified ? 1 : 0;
  }
  EXPECT_GT(tally.solvable, 500);
  EXPECT_GT(tally.cases - tally.solvable, 25);
  EXPECT_GT(certified, 350);
}

TEST(Along, PathsRingsStarsAndCompleteGraphsAreProvenAtAnySize) {
  Random random(2);
  for (const Shape shape : {Shape::path, Shape::ring, Shape::star, Shape::complete}) {
    Numbers target{std::vector<int>(300)};
    std::iota(target[0].begin(), target[0].end(), 0);
    Numbers source = target;
    random.shuffle(source[0]);
    const SwapRules rules{.along = edges_for(shape, 300, random)};
    EXPECT_GT(count(puzzle_under(rules, source, {Grid::from_numbers(target)})), 280);
  }
}

TEST(Along, AFirstPlanIsWithinTwiceItsCertifiedBound) {
  Random random(3);
  Numbers target(8, std::vector<int>(8));
  std::vector<int> tokens(64);
  std::iota(tokens.begin(), tokens.end(), 0);
  random.shuffle(tokens);
  Numbers source = target;
  for (int place = 0; place < 64; ++place) {
    target[place / 8][place % 8] = place;
    source[place / 8][place % 8] = tokens[place];
  }
  const SwapPuzzle puzzle =
      puzzle_under({.adjacent = true, .cells = true}, source, {Grid::from_numbers(target)});
  const SwapAnswer first = solve(puzzle, {.any = true});
  EXPECT_TRUE(first.certified);
  EXPECT_GT(first.lower_bound(), 140U);
  EXPECT_LT(first.count(), 2 * first.lower_bound().value_or(0));
}

}  // namespace
