// Tries every sequence of swaps that the steps still to go allow.
#pragma once

#include "solve/control.hpp"
#include "solve/token_swapping/distances.hpp"

namespace fewest {

class DeepeningSearch {
 public:
  DeepeningSearch(const math::Network& network, const DenseCells& cells, const DenseCells& goal,
                  std::size_t symbols, const Control& control);

  /// A plan of at most that many swaps, or an empty one if there is none. Nothing if the `steps`,
  /// which it spends, run out first, or on a stop.
  std::optional<std::vector<Swap>> find(std::size_t swaps, std::uint64_t& steps);

 private:
  std::uint64_t steps_now(Symbol symbol, Point place);
  void exchange(Point a, Point b);
  [[nodiscard]] bool was_tried_in_another_order(std::size_t side) const;
  bool deepen(std::size_t moves_left);
  bool try_side(std::size_t side, std::size_t moves_left);

  const math::Network& network_;
  math::Stop stop_;
  DenseCells cells_;
  Distances distances_;
  /// These four are by symbol. Only a value with one cell and one place has a home.
  std::vector<Whereabouts> places_;
  std::vector<std::uint64_t> steps_;
  std::vector<Point> home_;
  std::vector<std::unordered_map<Word, std::uint64_t>> known_steps_;
  std::uint64_t all_steps_ = 0;
  std::vector<math::Link> sides_;
  std::vector<std::size_t> path_;
  std::vector<Swap> found_;
  std::uint64_t allowed_ = 0;
  std::size_t unasked_sides_ = 0;
  bool is_stopped_ = false;
  bool is_spent_ = false;
};

}  // namespace fewest
