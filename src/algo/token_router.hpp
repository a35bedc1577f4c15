// Token swapping without proof: a first plan, and a search that shortens it piece by piece.
#pragma once

#include "algo/budget.hpp"
#include "algo/network.hpp"
#include "core/random.hpp"

namespace fewest::math {

class TokenRouter {
 public:
  TokenRouter(const Network& network, std::uint64_t seed);

  /// Swaps that take the token at each vertex to `destination[vertex]`. Nothing on a stop.
  std::optional<std::vector<Link>> route(const Permutation& destination, const Stop& stop);
  /// Routes random pieces of the plan again, for about that many steps, and keeps those that come
  /// out no longer.
  void shorten(std::vector<Link>& plan, std::uint64_t steps);

 private:
  void set_token(Point from, Point to);
  void rate(Point place);
  void exchange(Point a, Point b);
  void follow_wishes();
  bool route_tokens(std::size_t most_swaps, const Stop& stop = {});
  void pick_region(Point centre, std::size_t size);
  void shorten_a_piece(std::vector<Link>& plan);

  const Network& network_;
  Random random_;
  std::uint64_t steps_ = 0;
  Permutation bound_for_;
  /// The vertices whose token is not home, each one's index in that list, and how far they have to
  /// go.
  std::vector<Point> astray_;
  std::vector<Point> index_;
  std::uint64_t distance_ = 0;
  /// For each of those tokens, its best swap and what that gains.
  std::vector<Point> partners_;
  std::vector<std::int32_t> gains_;
  std::int64_t evenness_ = 0;
  std::uint64_t noise_ = 0;
  std::vector<Link> swaps_;

  std::vector<std::uint32_t> stamps_;
  std::uint32_t stamp_ = 0;
  std::vector<std::uint8_t> state_;
  std::vector<Point> region_;
  Permutation origin_;
  std::array<std::vector<Link>, 3> parts_;
};

/// Drops each two swaps of the same two tokens, and each swap of two tokens of one kind.
void drop_needless_swaps(std::vector<Link>& plan, const std::vector<std::uint32_t>& kinds);

}  // namespace fewest::math
