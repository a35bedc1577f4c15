// Packs one connected, reduced multigraph. The first turn is for the simplex, which settles small
// ones at once. In the others a rough program gives the bound and the cheap cycles, and several
// methods choose among those side by side. Effort is counted in steps, so the result does not
// depend on the clock or the threads.
#pragma once

#include "algo/cycles/annealing.hpp"
#include "algo/cycles/cycle_packing.hpp"
#include "algo/cycles/relaxation.hpp"
#include "algo/cycles/turn_search.hpp"

namespace fewest::math {

class PartPacker {
 public:
  /// Starts from a greedy packing. `stop` must outlive this.
  PartPacker(Bundles bundles, const Stop& stop);

  [[nodiscard]] const Packing& packing() const { return packing_; }
  [[nodiscard]] bool is_open() const { return in_reach_ && packing_.most_cycles > packing_.cycles; }

  /// Turns count from 0, and each takes twice as long as the last.
  void take_turn(unsigned turn, std::size_t wanted, unsigned threads);
  /// An estimate. The first turn counts as free.
  [[nodiscard]] Work work_of(unsigned turn) const;

 private:
  enum Method : std::uint8_t {
    by_beliefs,
    by_plain_annealing,
    by_insistent_annealing,
    by_simplex,
    by_turns
  };

  struct Task {
    Method method;
    /// In arcs looked at, which take about a nanosecond each.
    std::uint64_t work;
    /// 1 for a second run of the same method.
    std::size_t copy = 0;
  };

  [[nodiscard]] bool has_parallel_arcs() const;
  [[nodiscard]] bool suits_a_simplex() const;
  void relax(unsigned turn, std::size_t wanted);
  void choose(unsigned turn, std::size_t wanted, unsigned threads);
  void list_cycles();
  void aim_search(std::uint64_t work, std::size_t wanted);
  [[nodiscard]] std::vector<Task> tasks_for(std::uint64_t work) const;
  Packing carry_out(const Task& task, unsigned turn, std::size_t wanted, const Stop& stop);
  [[nodiscard]] Packing search_by_simplex(std::uint64_t asks, std::size_t wanted,
                                          const Stop& stop) const;
  [[nodiscard]] Packing packing_of(const CycleList& cycles, const Choice& choice) const;

  Bundles bundles_;
  const Stop& stop_;
  bool can_list_;
  Packing packing_;
  bool in_reach_ = true;
  std::optional<Relaxation> relaxation_;
  /// Dearer cycles only distract annealing, while beliefs can weigh them.
  CycleList few_cycles_;
  CycleList many_cycles_;
  /// The bound whose prices chose those.
  std::size_t listed_at_ = 0;
  /// How far beliefs and each manner of annealing last fell short of the bound.
  std::array<std::size_t, 3> shortfalls_{};
  std::array<std::optional<Annealing>, 4> annealings_;
  std::optional<TurnSearch> search_;
  /// Whether it has every cycle that its goal could need, so that its failure is a proof.
  bool search_has_all_ = false;
};

}  // namespace fewest::math
