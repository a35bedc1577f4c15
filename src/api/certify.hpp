#pragma once

#include <fewest/answer.hpp>
#include <fewest/options.hpp>
#include <fewest/puzzle.hpp>

namespace fewest {

/// Has the verifier confirm the answer's bound or its "impossible", and words the proof from that.
/// Throws std::logic_error if the answer turns out to be wrong. A swap puzzle is `as_compared`.
void certify(const SwapPuzzle& puzzle, const Options& options, SwapAnswer& answer);
void certify(const FoldPuzzle& puzzle, const Options& options, FoldAnswer& answer);

}  // namespace fewest
