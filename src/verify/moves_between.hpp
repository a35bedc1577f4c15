// How many moves lie between two arrangements, for a plan that is too long to replay.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

namespace fewest {

/// Empty unless `to` has each of the things of `from` once.
std::optional<std::uint64_t> adjacent_swaps_between(const std::vector<std::size_t>& from,
                                                    const std::vector<std::size_t>& to);

std::uint64_t flips_between(std::vector<bool> from, std::vector<bool> to);

}  // namespace fewest
