// A bound for cells that swap along edges: how far they have to go.
#pragma once

#include "core/cells.hpp"
#include "verify/proof.hpp"

namespace fewest::proof {

/// Whether cells move along edges that are more than one row or column.
bool moves_along_edges(const Goal& goal);

class Routes {
 public:
  /// The cells of one value in one connected part, and the places there that want it.
  struct Group {
    std::size_t part = 0;
    std::vector<std::size_t> cells = {};
    std::vector<std::size_t> places = {};
  };

  Routes(const Goal& goal, Work& work);

  [[nodiscard]] std::size_t size() const { return neighbours_.size(); }
  /// Less those whose cells all lie right.
  [[nodiscard]] const std::vector<Group>& groups() const { return groups_; }
  /// For each cell, the least over these places of a place's height plus its distance.
  [[nodiscard]] std::vector<Count> steps_to(const std::vector<std::size_t>& places,
                                            const std::vector<Count>& heights) const;

  struct Sum {
    Count swaps = 0;
    Count steps = 0;
    /// Those of the value that has most.
    Count longest = 0;
    /// Those in which some cell must move.
    Count parts = 0;
  };
  /// `heights` has a number for each place.
  [[nodiscard]] Sum bound(const std::vector<Count>& heights) const;

 private:
  void find_parts();

  Work& work_;
  std::vector<std::vector<std::size_t>> neighbours_;
  std::vector<std::size_t> part_of_;
  std::vector<Group> groups_;
  /// By part.
  std::vector<bool> has_repeats_;
};

Count by_distances(const Goal& goal, const Proof& proof, Work& work);

}  // namespace fewest::proof
