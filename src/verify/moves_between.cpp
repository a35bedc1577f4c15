#include "verify/swaps.hpp"

namespace fewest {
namespace {

/// The pairs that are out of order, by merging; it sorts the places.
std::uint64_t pairs_out_of_order(std::span<std::size_t> places, std::vector<std::size_t>& scratch) {
  if (places.size() < 2) return 0;
  const std::size_t half = places.size() / 2;
  std::uint64_t pairs = pairs_out_of_order(places.first(half), scratch);
  pairs += pairs_out_of_order(places.subspan(half), scratch);
  scratch.assign(places.begin(), places.begin() + static_cast<std::ptrdiff_t>(half));
  for (std::size_t left = 0, right = half, out = 0; left < half; ++out) {
    const bool from_right = right < places.size() && places[right] < scratch[left];
    places[out] = from_right ? places[right++] : scratch[left++];
    pairs += from_right ? half - left : 0;
  }
  return pairs;
}

}  // namespace

std::optional<std::uint64_t> adjacent_swaps_between(const std::vector<std::size_t>& from,
                                                    const std::vector<std::size_t>& to) {
  if (from.size() != to.size()) return std::nullopt;
  std::vector<std::size_t> place_of(from.size());
  for (std::size_t place = 0; place < from.size(); ++place) place_of[from[place]] = place;
  std::vector<std::size_t> places;
  for (const std::size_t thing : to) places.push_back(place_of.at(thing));
  const std::uint64_t pairs = pairs_out_of_order(places, place_of);
  if (std::ranges::adjacent_find(places) != places.end()) return std::nullopt;
  return pairs;
}

std::uint64_t flips_between(std::vector<bool> from, std::vector<bool> to) {
  const std::size_t lines = std::max(from.size(), to.size());
  from.resize(lines);
  to.resize(lines);
  std::uint64_t flips = 0;
  for (std::size_t line = 0; line < lines; ++line) flips += from[line] != to[line] ? 1 : 0;
  return flips;
}

}  // namespace fewest
