#include "solve/folding/packet_search.hpp"

namespace fewest {
namespace {

constexpr std::size_t most_packet_bytes = std::size_t{1} << 29;
constexpr std::size_t bytes_per_packet = 80;
/// Each fold takes a frame of the machine's stack.
constexpr std::size_t most_searched_lines = 2000;
constexpr std::size_t unlimited = ~std::size_t{0};

std::size_t lines_in(const Rectangle& flat) { return flat[0].size() + flat[1].size() - 2; }

/// A fold at best halves the bands of its axis.
std::size_t halvings(const Rectangle& flat) {
  return std::bit_width(flat[0].size() - 1) + std::bit_width(flat[1].size() - 1);
}

}  // namespace

PacketSearch::PacketSearch(const FoldTask& task, const Control& control)
    : sheet_(task.sheet),
      control_(control),
      letters_(task.sheet),
      order_(task.sheet, task.wanted),
      start_(Packet(sheet_, letters_, !order_.is_free())) {
  for (const BandFold& made : task.made)
    if (start_ && !start_->follow(made)) start_.reset();
}

bool PacketSearch::spend() {
  gave_up_ = gave_up_ || states_left_-- == 0 || control_.stopped();
  return !gave_up_;
}

/// What lies on a rectangle can only add to its letters, so alone it needs no more folds. That
/// leaves few enough states to remember them all.
bool PacketSearch::may_finish(const Rectangle& flat, std::size_t folds) {
  folds = std::min(folds, lines_in(flat));
  if (folds < halvings(flat)) return false;
  if (folds == 0) return true;
  const std::uint64_t key = std::uint64_t{flat[0].low} << 48 | std::uint64_t{flat[0].high} << 32 |
                            flat[1].low << 16 | flat[1].high;
  const auto [entry, is_new] = alone_.try_emplace(key);
  Known& known = entry->second;
  if (folds >= known.enough || folds < known.least) return folds >= known.enough;
  gave_up_ =
      gave_up_ || (is_new && (remembered_bytes_ += bytes_per_packet) > 2 * most_packet_bytes);
  if (!spend()) return false;
  for (const PacketFold& fold : allowed_folds(sheet_, letters_, flat, stop_))
    if (may_finish(fold.leaves(flat), folds - 1)) {
      known.enough = folds;
      return true;
    }
  if (!gave_up_) known.least = folds + 1;
  return false;
}

PacketSearch::Outcome PacketSearch::descend(const Packet& packet, std::size_t folds) {
  if (!packet.suits(order_)) return Outcome::no_plan;
  const Rectangle& flat = packet.flat();
  if (lines_in(flat) == 0)
    return !accept_ || accept_(plan_) ? Outcome::found : Outcome::none_accepted;
  folds = std::min(folds, lines_in(flat));
  if (folds == 0 || !spend()) return Outcome::no_plan;
  std::string key = packet.key(order_);
  if (const auto known = failures_.find(key); known != failures_.end() && known->second >= folds)
    return Outcome::no_plan;

  Outcome outcome = Outcome::no_plan;
  for (const PacketFold& allowed : packet.folds(stop_))
    for (const PacketFold& fold : variants_of(allowed, flat)) {
      if (!may_finish(fold.leaves(flat), folds - 1)) continue;
      Packet next = packet;
      next.fold(fold);
      plan_.push_back(fold.as_move());
      outcome = std::max(outcome, descend(next, folds - 1));
      if (outcome == Outcome::found || gave_up_) return outcome;
      plan_.pop_back();
    }
  if (outcome == Outcome::no_plan && !gave_up_ && remembered_bytes_ < most_packet_bytes) {
    remembered_bytes_ += bytes_per_packet + key.size();
    failures_[std::move(key)] = folds;
  }
  return outcome;
}

/// Which way an open line goes matters only to the layers. Which half moves matters only to a
/// caller that tries the plan on other sizes.
std::vector<PacketFold> PacketSearch::variants_of(PacketFold fold, const Rectangle& flat) const {
  const bool either_way = fold.letter == 0 && (accept_ || !order_.is_free());
  if (fold.letter == 0) fold.letter = valley_letter;
  std::vector<PacketFold> variants{fold};
  if (either_way) variants.emplace_back(fold).letter = -valley_letter;
  if (accept_ && sheet_.is_halfway(fold.axis, flat[fold.axis], fold.line))
    for (std::size_t i = variants.size(); i-- > 0;)
      variants.emplace_back(PacketFold(variants[i])).low_moves = false;
  return variants;
}

std::optional<std::vector<Fold>> PacketSearch::find(std::size_t folds, std::size_t most_states,
                                                    const AcceptPlan& accept) {
  plan_.clear();
  accept_ = accept;
  states_left_ = most_states;
  gave_up_ = lines_in(sheet_.whole()) > most_searched_lines;
  return start_ && !gave_up_ && descend(*start_, folds) == Outcome::found ? std::optional(plan_)
                                                                          : std::nullopt;
}

bool PacketSearch::may_finish_alone(const Rectangle& flat, std::size_t folds) {
  states_left_ = unlimited;
  gave_up_ = lines_in(sheet_.whole()) > most_searched_lines;
  return !gave_up_ && may_finish(flat, folds);
}

Finding<Fold> PacketSearch::shortest() {
  Finding<Fold> finding{std::nullopt,
                        {start_ ? halvings(start_->flat()) : 0, Bound::Kind::layer_search}};
  std::size_t& bound = finding.bound.moves;
  const auto attempt = [&](std::size_t folds, std::size_t most_states) {
    auto plan = find(folds, most_states);
    if (plan)
      finding.moves = std::move(plan);
    else if (!gave_up_)
      bound = std::max(bound, folds + 1);
    control_.report(bound, finding.moves ? std::optional(finding.moves->size()) : std::nullopt,
                    [&] { return finding.moves; });
  };
  // A tight length prunes most, so it often finds a plan sooner than no length does.
  constexpr std::size_t states_for_a_try = 20'000;
  const std::size_t longest = lines_in(sheet_.whole());
  while (!finding.moves && !gave_up_ && bound <= longest) attempt(bound, states_for_a_try);
  if (!finding.moves && bound <= longest) attempt(longest, unlimited);
  if (bound > longest)
    return Finding<Fold>::none(
        {"With every fold going through all layers, no order of folds finishes the sheet: each was "
         "tried."});
  while (finding.moves && !finding.is_proven() && !gave_up_ && !control_.any())
    attempt(bound, unlimited);
  return finding;
}

}  // namespace fewest
