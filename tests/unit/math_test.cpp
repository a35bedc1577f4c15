#include "algo/cycles/cycle_packing.hpp"
#include "algo/cycles/cycle_prices.hpp"
#include "algo/rank.hpp"
#include "algo/subgroup_table.hpp"
#include "support/puzzles.hpp"

namespace support {
namespace {

math::Permutation random_permutation(std::size_t points, Random& random) {
  math::Permutation permutation = math::identity(points);
  random.shuffle(permutation);
  return permutation;
}

TEST(SubgroupTable, BothPathsCountCyclesAsAWalkDoes) {
  Random random(1);
  for (const Instructions instructions : {Instructions::portable, best_instructions()})
    for (const std::size_t points : {1, 7, 8, 50, 200, 255, 256, 257}) {
      const math::Permutation t = random_permutation(points, random);
      std::vector<math::Permutation> elements;
      std::vector<std::size_t> cycles;
      while (elements.size() < 70) {
        elements.push_back(random_permutation(points, random));
        oracle::Order product;
        for (const math::Point point : t)
          product.push_back(static_cast<int>(elements.back()[point]));
        cycles.push_back(points - oracle::swaps_to_sort(product));
      }
      const auto best = math::SubgroupTable(elements, instructions).best_after(t);
      EXPECT_EQ(best.element,
                static_cast<std::size_t>(std::ranges::max_element(cycles) - cycles.begin()));
      EXPECT_EQ(best.cycles, std::ranges::max(cycles));
    }
}

TEST(RankModThree, CountsOnlyIndependentRows) {
  Random random(2);
  math::RankModThree matrix(150);
  std::vector<std::uint8_t> sum(150);
  for (std::size_t rank = 1; rank <= 100; ++rank) {
    std::vector<std::uint8_t> row(150);
    const std::size_t times = random.below(3);
    for (std::size_t i = 0; i < row.size(); ++i)
      sum[i] = (sum[i] + times * (row[i] = random.below(3))) % 3;
    matrix.add_row(row);
    matrix.add_row(sum);
    ASSERT_EQ(matrix.rank(), rank);
  }
}

TEST(CyclePacking, PricesBoundAndTheSearchMeetsAnExhaustivePacking) {
  Random random(3);
  const math::Stop never = [] { return false; };
  int tighter = 0;
  for (int round = 0; round < 300; ++round) {
    math::Bundles bundles;
    const math::Permutation next = random_permutation(22, random);
    for (math::Point arc = 0; arc < next.size(); ++arc)
      bundles.push_back({arc % 11, next[arc] % 11, 1});
    const std::size_t most = oracle::most_cycles_by_trial(bundles);
    const math::Packing packing = math::pack_cycles(bundles, {}, never);
    EXPECT_EQ(packing.cycles, most);
    EXPECT_EQ(packing.most_cycles, most);
    std::vector<math::Join> joins;
    const std::size_t closed = math::reduce(bundles, joins);
    if (bundles.empty()) continue;
    const std::size_t bound = math::optimal_prices(bundles, {}, never).most_cycles();
    EXPECT_GE(closed + bound, most);
    tighter += bound < math::arc_count(bundles) / 3 ? 1 : 0;
  }
  EXPECT_GT(tighter, 20);
}

}  // namespace
}  // namespace support
