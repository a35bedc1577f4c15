#include "algo/stabiliser_chain.hpp"

#include <cmath>
#include <set>

#include "support/puzzles.hpp"

namespace support {
namespace {

using Group = std::set<math::Permutation>;

Group closure_of(const std::vector<math::SparsePermutation>& generators, std::size_t points) {
  Group group{math::identity(points)};
  for (std::vector<math::Permutation> queue{math::identity(points)}; !queue.empty();) {
    const math::Permutation element = queue.back();
    queue.pop_back();
    for (const math::SparsePermutation& generator : generators) {
      math::Permutation product = element;
      for (const auto& [point, image] : generator) product[point] = element[image];
      if (group.insert(product).second) queue.push_back(product);
    }
  }
  return group;
}

/// Each shuffles a few points only, so that the groups are of many kinds.
std::vector<math::SparsePermutation> random_generators(std::size_t points, Random& random) {
  std::vector<math::SparsePermutation> generators(random.below(4));
  for (math::SparsePermutation& generator : generators) {
    math::Permutation moved = math::identity(points);
    random.shuffle(moved);
    moved.resize(1 + random.below(points));
    math::Permutation images = moved;
    random.shuffle(images);
    for (std::size_t i = 0; i < moved.size(); ++i)
      if (moved[i] != images[i]) generator.emplace_back(moved[i], images[i]);
  }
  return generators;
}

void expect_level_describes(math::ChainLevel level, const Group& group) {
  EXPECT_NEAR(std::exp(level.log_order), static_cast<double>(group.size()), 1e-6);
  std::vector<std::set<math::Point>> orbits(level.orbit_of.size());
  for (const math::Permutation& element : group)
    for (std::size_t point = 0; point < element.size(); ++point)
      orbits[point].insert(element[point]);
  EXPECT_EQ(level.orbits, std::set(orbits.begin(), orbits.end()).size());
  for (math::Point a = 0; a < orbits.size(); ++a) {
    EXPECT_EQ(level.fixed[a] != 0, orbits[a].size() == 1);
    EXPECT_TRUE(orbits[a].size() == 1 || orbits[a].size() >= level.branches.size());
    for (math::Point b = 0; b < orbits.size(); ++b)
      EXPECT_EQ(level.orbit_of[a] == level.orbit_of[b], orbits[a].contains(b));
  }
  if (level.branches.empty()) return;
  EXPECT_TRUE(std::ranges::is_permutation(level.branches, orbits[level.branches[0]]));
  math::Permutation scratch;
  for (const bool cached : {true, false}) {
    if (!cached) level.cached.clear();
    for (std::size_t branch = 0; branch < level.branches.size(); ++branch) {
      const math::Permutation& step = level.to_base(branch, scratch);
      EXPECT_TRUE(group.contains(step));
      EXPECT_EQ(step[level.branches[branch]], level.branches[0]);
    }
  }
}

TEST(StabiliserChain, EveryLevelMatchesAPlainClosure) {
  Random random(1);
  std::set<std::size_t> orders;
  for (int round = 0; round < 300; ++round) {
    const std::size_t points = 1 + random.below(7);
    const auto generators = random_generators(points, random);
    Group group = closure_of(generators, points);
    orders.insert(group.size());
    const auto chain =
        math::build_chain(points, generators, std::log(group.size()), [] { return false; });
    ASSERT_TRUE(chain);
    for (const math::ChainLevel& level : *chain) {
      ASSERT_EQ(level.orbit_of.size(), points);
      expect_level_describes(level, group);
      ASSERT_EQ(level.branches.empty(), &level == &chain->back());
      if (level.branches.empty()) continue;
      const math::Point base = level.branches[0];
      std::erase_if(group, [&](const math::Permutation& element) { return element[base] != base; });
    }
    EXPECT_EQ(group.size(), 1U);
  }
  EXPECT_GT(orders.size(), 12U);
}

TEST(StabiliserChain, IsWithheldForAWrongOrderOrAStop) {
  const std::vector<math::SparsePermutation> all_of_four{{{0, 1}, {1, 0}},
                                                         {{0, 1}, {1, 2}, {2, 3}, {3, 0}}};
  for (const int order : {12, 24, 48})
    EXPECT_EQ(math::build_chain(4, all_of_four, std::log(order), [] { return false; }).has_value(),
              order == 24);
  EXPECT_FALSE(math::build_chain(4, all_of_four, std::log(24), [] { return true; }));
}

}  // namespace
}  // namespace support
