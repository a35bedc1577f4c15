#include "algo/stabiliser_chain.hpp"

#include <ranges>

#include "algo/partition.hpp"

namespace fewest::math {
namespace {

/// Both in stored points, of four bytes. What is asked for may be past a 32-bit size_t.
constexpr std::uint64_t chain_capacity = std::uint64_t{300} << 20;
constexpr std::uint64_t cache_capacity = std::uint64_t{4} << 20;

using Pool = std::vector<Permutation>;

void follow_with(Permutation& first, const Permutation& second) {
  for (Point& image : first) image = second[image];
}

/// Product replacement: the pool goes on generating the same group, and grows more random.
void stir(Pool& pool, int rounds, Random& random) {
  for (int round = 0; round < rounds; ++round)
    for (std::size_t i = 0; i < pool.size(); ++i)
      follow_with(pool[i], pool[(i + 1 + random.below(pool.size() - 1)) % pool.size()]);
}

std::optional<Point> point_of_smallest_orbit(const Pool& pool) {
  Partition orbits(pool[0].size());
  for (const Permutation& element : pool) orbits.unite_cycles(element);
  const std::vector<Point> sizes = orbits.sizes();
  std::optional<Point> best;
  for (Point point = 0; point < sizes.size(); ++point)
    if (sizes[point] > 1 && (!best || sizes[point] < sizes[*best])) best = point;
  return best;
}

/// Builds the level for `base`, and leaves in `pool` random elements that fix it.
ChainLevel descend(Point base, Pool& pool, Random& random) {
  constexpr std::uint32_t none = ~std::uint32_t{0};
  ChainLevel level;
  level.branches = {base};
  level.steps.resize(1);
  std::vector<std::uint32_t> branch_of(pool[0].size(), none);
  std::vector<std::uint32_t> stored_as(pool.size(), none);
  branch_of[base] = 0;
  for (std::uint32_t parent = 0; parent < level.branches.size(); ++parent)
    for (std::size_t i = 0; i < pool.size(); ++i) {
      const Point image = pool[i][level.branches[parent]];
      if (branch_of[image] != none) continue;
      if (stored_as[i] == none) {
        stored_as[i] = static_cast<std::uint32_t>(level.generators.size());
        level.generators.push_back(inverse(pool[i]));
      }
      branch_of[image] = static_cast<std::uint32_t>(level.branches.size());
      level.branches.push_back(image);
      level.steps.push_back({parent, stored_as[i]});
    }
  // Fresh products keep the pool from collapsing onto the elements that the tree divides by.
  stir(pool, 2, random);
  Permutation running = pool.back();
  for (Permutation& element : pool) {
    follow_with(running, element);
    element = running;
    for (std::uint32_t at = branch_of[element[base]]; at != 0; at = level.steps[at].parent)
      follow_with(element, level.generators[level.steps[at].generator]);
    follow_with(running, level.generators[random.below(level.generators.size())]);
  }
  return level;
}

void describe_levels(StabiliserChain& chain, std::size_t points) {
  Partition orbits(points);
  double log_order = 0;
  std::uint64_t cached = 0;
  Permutation scratch;
  for (std::size_t depth = chain.size(); depth-- > 0;) {
    ChainLevel& level = chain[depth];
    for (const Permutation& generator : level.generators) orbits.unite_cycles(generator);
    const std::vector<Point> sizes = orbits.sizes();
    level.orbit_of.resize(points);
    level.fixed.resize(points);
    for (Point point = 0; point < points; ++point) {
      level.orbit_of[point] = sizes[point] != 0 ? static_cast<Point>(level.orbits++)
                                                : level.orbit_of[orbits.find(point)];
      level.fixed[point] = sizes[point] == 1 ? 1 : 0;
    }
    level.log_order = log_order +=
        std::log(std::max<double>(1, static_cast<double>(level.branches.size())));
    if ((cached += std::uint64_t{points} * level.branches.size()) > cache_capacity) continue;
    std::vector<Permutation> all(level.branches.size());
    for (std::size_t index = 0; index < all.size(); ++index)
      all[index] = level.to_base(index, scratch);
    level.cached = std::move(all);
  }
}

}  // namespace

Pool random_elements(std::size_t size, std::size_t points,
                     const std::vector<SparsePermutation>& generators, Random& random) {
  Pool pool(size, identity(points));
  std::vector<Point> images;
  for (Permutation& element : pool)
    for (const SparsePermutation& generator : generators) {
      if (random.coin()) continue;
      images.clear();
      for (const auto& [point, image] : generator) images.push_back(element[image]);
      for (std::size_t i = 0; i < generator.size(); ++i) element[generator[i].first] = images[i];
    }
  constexpr int rounds_to_forget_the_generators = 8;
  stir(pool, rounds_to_forget_the_generators, random);
  return pool;
}

const Permutation& ChainLevel::to_base(std::size_t index, Permutation& scratch) const {
  if (!cached.empty()) return cached[index];
  scratch.resize(orbit_of.size());
  std::iota(scratch.begin(), scratch.end(), Point{0});
  for (; index != 0; index = steps[index].parent)
    follow_with(scratch, generators[steps[index].generator]);
  return scratch;
}

std::optional<StabiliserChain> build_chain(std::size_t points,
                                           const std::vector<SparsePermutation>& generators,
                                           long double log_order, const Stop& stop) {
  Random random(points);
  // A group of order N has log2(N) generators at most, so a larger pool than this cannot help.
  const long double largest_pool = 8 * log_order + 256;
  for (std::size_t pool_size = 16;
       pool_size <= largest_pool && std::uint64_t{points} * pool_size <= chain_capacity;
       pool_size *= 3) {
    Pool pool = random_elements(pool_size, points, generators, random);
    StabiliserChain chain;
    long double log_found = 0;
    std::uint64_t stored = 0;
    while (const auto base = point_of_smallest_orbit(pool)) {
      chain.push_back(descend(*base, pool, random));
      log_found += std::log(static_cast<long double>(chain.back().branches.size()));
      stored += std::uint64_t{points} * (chain.back().generators.size() + 2);
      if (stored > chain_capacity || stop()) return std::nullopt;
    }
    if (std::abs(log_found - log_order) * static_cast<long double>(points) > 0.25L) continue;
    chain.emplace_back();
    describe_levels(chain, points);
    return chain;
  }
  return std::nullopt;
}

}  // namespace fewest::math
