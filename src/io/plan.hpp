#pragma once

#include <fewest/judge.hpp>
#include <string_view>

namespace fewest {

/// As `read_claim`, for what has been through `as_text`.
Claim<Swap> claim_in(std::string_view text, const SwapPuzzle& puzzle);
Claim<Fold> claim_in(std::string_view text, const FoldPuzzle& puzzle);

}  // namespace fewest
