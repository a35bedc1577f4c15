#include "algo/cycles/beliefs.hpp"

#include "core/random.hpp"

namespace fewest::math {
namespace {

/// Each cycle tells each of its bundles how much it wants an arc, given what the other cycles want
/// of its other bundles.
class Beliefs {
 public:
  Beliefs(const CycleList& cycles, Counts counts, const std::vector<double>& shares, Random& random)
      : counts_(std::move(counts)), demands_(counts_.size(), 1) {
    double arcs = 0;
    for (std::size_t i = 0; i < counts_.size(); ++i) {
      arcs += static_cast<double>(counts_[i]);
      most_cycles_ += shares[i] * static_cast<double>(counts_[i]);
    }
    // A packing is e^sharpness times as likely for each cycle more. An arc that is left over will
    // lie in a long cycle, and so loses most of its share.
    const double sharpness = 13 + static_cast<double>(random.below(8));
    const double loss = 0.6 * most_cycles_ / arcs;
    std::vector<Point> order = identity(cycles.size());
    random.shuffle(order);
    // Loops of one length run faster.
    std::ranges::stable_sort(order, {}, [&](Point cycle) { return cycles[cycle].size(); });
    for (const Point cycle : order) {
      const auto length = static_cast<Point>(cycles[cycle].size());
      const double worth = 1 - cost_of(cycles[cycle], shares) + loss * length;
      open_.push_back({cycle, length, std::exp(sharpness * std::min(worth, 2.0))});
      for (const Point bundle : cycles[cycle]) wishes_.push_back({bundle});
    }
    rivals_.resize(open_.empty() ? 0 : open_.back().length);
  }

  [[nodiscard]] bool is_done() const { return open_.empty(); }

  void propagate() {
    std::vector<double> parts(counts_.size());
    for (std::size_t i = 0; i < parts.size(); ++i)
      parts[i] = 1 / static_cast<double>(std::max<std::size_t>(counts_[i], 1));
    Wish* wishes = wishes_.data();
    for (Open& open : open_) {
      double rivalry = 1;
      for (Point i = 0; i < open.length; ++i)
        rivalry *= rivals_[i] = std::max(1.0, demands_[wishes[i].bundle] - wishes[i].strength) *
                                parts[wishes[i].bundle];
      open.odds = open.weight / rivalry;
      for (Point i = 0; i < open.length; ++i) {
        auto& [bundle, strength] = wishes[i];
        // A cycle can take only one of several parallel arcs at a time.
        const double wanted = open.odds * rivals_[i] / (1 + open.odds * (1 - parts[bundle]));
        constexpr double damping = 0.3;
        const auto next = static_cast<float>(wanted + damping * (strength - wanted));
        demands_[bundle] += static_cast<double>(next) - strength;
        strength = next;
      }
      wishes += open.length;
    }
  }

  /// Takes about this part of the cycles that are still to come.
  void take_likeliest(double part, const CycleList& cycles, Choice& chosen) {
    std::vector<std::pair<double, Point>> ranked(open_.size());
    std::ranges::transform(open_, ranked.begin(),
                           [](const Open& open) { return std::pair(-open.odds, open.cycle); });
    const double to_come = std::max(0.0, most_cycles_ - static_cast<double>(chosen.size()));
    const auto end = ranked.begin() +
                     std::min(std::ssize(ranked), 1 + static_cast<std::ptrdiff_t>(part * to_come));
    std::ranges::partial_sort(ranked, end);
    for (auto next = ranked.begin(); next != end; ++next)
      if (take_if_it_fits(cycles[next->second], counts_)) chosen.push_back(next->second);
    drop_what_cannot_fit();
  }

 private:
  struct Open {
    Point cycle;
    Point length;
    double weight;
    double odds = 0;
  };
  struct Wish {
    Point bundle;
    float strength = 0;
  };

  void drop_what_cannot_fit() {
    auto next = wishes_.begin();
    auto kept = wishes_.begin();
    std::size_t kept_cycles = 0;
    for (const Open& open : open_) {
      const std::span<const Wish> own(std::exchange(next, next + open.length), open.length);
      if (any_of(own, [&](const Wish& wish) { return counts_[wish.bundle] == 0; })) {
        for (const Wish& wish : own) demands_[wish.bundle] -= wish.strength;
        continue;
      }
      for (const Wish& wish : own) *kept++ = wish;
      open_[kept_cycles++] = open;
    }
    wishes_.erase(kept, wishes_.end());
    open_.resize(kept_cycles);
  }

  Counts counts_;
  double most_cycles_ = 0;
  /// The cycles that still fit, and their wishes in the same order.
  std::vector<Open> open_;
  std::vector<Wish> wishes_;
  /// For each bundle, all the wishes for it, and 1 for leaving an arc over.
  std::vector<double> demands_;
  std::vector<double> rivals_;
};

}  // namespace

Choice choose_by_beliefs(const CycleList& cycles, Counts counts, const std::vector<double>& shares,
                         std::uint64_t work, std::uint64_t seed, const Stop& stop) {
  Random random(seed);
  Beliefs beliefs(cycles, std::move(counts), shares, random);
  // The list shrinks as about the cube of the arcs left, and so does the cost of a round.
  const double rounds =
      std::max(4.0, static_cast<double>(work) / static_cast<double>(cycles.arcs() + 1));
  for (int round = 0; round < std::min(20.0, rounds) && !stop(); ++round) beliefs.propagate();
  Choice chosen;
  while (!beliefs.is_done() && !stop()) {
    beliefs.take_likeliest(1 / (3 * rounds), cycles, chosen);
    beliefs.propagate();
  }
  return chosen;
}

}  // namespace fewest::math
