#pragma once

#include <fewest/judge.hpp>
#include <string_view>

#include "io/node.hpp"

namespace fewest {

Claim<Swap> claim_in(const Node& root, const SwapPuzzle& puzzle);
Claim<Fold> claim_in(const Node& root, const FoldPuzzle& puzzle);

/// As `read_claim`, for what has been through `as_text`.
Claim<Swap> claim_in(std::string_view text, const SwapPuzzle& puzzle);
Claim<Fold> claim_in(std::string_view text, const FoldPuzzle& puzzle);

}  // namespace fewest
