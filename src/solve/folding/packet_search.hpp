// Folds through all layers where creases are open or a stack is wanted. NP-hard. See
// docs/methods/choices.md.
#pragma once

#include "solve/folding/fold_task.hpp"
#include "solve/folding/packet.hpp"

namespace fewest {

class PacketSearch {
 public:
  PacketSearch(const FoldTask& task, const Control& control);

  /// Moves are named as if the flat rectangle had never moved.
  Finding<Fold> shortest();

  /// A plan of at most `folds` folds that `accept` takes. Without one there is none, unless
  /// `gave_up()`.
  std::optional<std::vector<Fold>> find(std::size_t folds, std::size_t most_states,
                                        const AcceptPlan& accept = {});
  /// False if the rectangle takes more folds even with nothing on it, or else `gave_up()`.
  bool may_finish_alone(const Rectangle& flat, std::size_t folds);
  [[nodiscard]] bool gave_up() const { return gave_up_; }

 private:
  enum class Outcome : std::uint8_t { no_plan, none_accepted, found };
  struct Known {
    std::size_t least = 0;
    std::size_t enough = ~std::size_t{0};
  };

  bool may_finish(const Rectangle& flat, std::size_t folds);
  Outcome descend(const Packet& packet, std::size_t folds);
  bool spend();
  [[nodiscard]] std::vector<PacketFold> variants_of(PacketFold fold, const Rectangle& flat) const;

  const SheetData& sheet_;
  const Control& control_;
  math::Stop stop_ = [this] { return gave_up_ = gave_up_ || control_.stopped(); };
  Letters letters_;
  LeafOrder order_;
  std::optional<Packet> start_;
  /// For each rectangle with only its own letters, what is known of its fewest folds.
  std::unordered_map<std::uint64_t, Known> alone_;
  /// The most folds with which each packet is known to fail.
  std::unordered_map<std::string, std::size_t> failures_;
  std::size_t remembered_bytes_ = 0;
  AcceptPlan accept_;
  std::vector<Fold> plan_;
  std::size_t states_left_ = 0;
  bool gave_up_ = false;
};

}  // namespace fewest
