#pragma once

#include "algo/token_router.hpp"
#include "solve/control.hpp"
#include "solve/token_swapping/distances.hpp"

namespace fewest {

// The plan that takes cells of two values to given places, with no search.

/// For two values and no wild places: just as many swaps as the cells of one value have
/// steps to go.
std::vector<Swap> route_two_values(const math::Network& network, DenseCells cells,
                                   const math::Permutation& destination);

class DeepeningSearch;

/// Token swapping on a connected graph, which must have the cells that the goal needs. It starts
/// with a plan and a bound, which turns then bring together. The cells and the goal must outlive
/// it.
class TokenSearch {
 public:
  TokenSearch(math::Network network, const DenseCells& cells, const DenseCells& goal,
              std::size_t symbols, const Control& control);
  TokenSearch(const TokenSearch&) = delete;
  TokenSearch& operator=(const TokenSearch&) = delete;
  ~TokenSearch();

  /// False once there is nothing more to do.
  bool take_a_turn();
  [[nodiscard]] const Finding<Swap>& finding() const { return finding_; }

 private:
  void keep_plan();
  void shorten();

  const Control& control_;
  math::Network network_;
  const DenseCells& cells_;
  const DenseCells& goal_;
  std::size_t symbols_;
  Finding<Swap> finding_;
  /// With no two cells alike, every plan has the parity of their permutation.
  bool has_parity_ = false;
  /// Cells of one kind may take each other's places.
  std::vector<std::uint32_t> kinds_;
  std::vector<math::Link> plan_;
  std::vector<math::TokenRouter> routers_;
  Random random_{1};
  std::unique_ptr<DeepeningSearch> exact_;
  std::uint64_t turns_ = 0;
  std::uint64_t search_steps_ = 0;
  std::uint64_t next_search_ = 0;
};

}  // namespace fewest
