#pragma once

#include <fewest/answer.hpp>
#include <fewest/options.hpp>
#include <fewest/puzzle.hpp>
#include <fewest/read.hpp>
#include <string_view>
#include <vector>

namespace fewest {

/// Finds the fewest moves. Every plan has passed `check` before it is returned.
/// Throws InputError for a puzzle with no target, with rules that exclude each other, or with
/// symmetric moves on a grid that is not square.
SwapAnswer solve(const SwapPuzzle& puzzle, const Options& options = {});
FoldAnswer solve(const FoldPuzzle& puzzle, const Options& options = {});

/// The fewest further moves once `made` have been played, as a hint needs. Throws InputError if one
/// of those cannot be made.
SwapAnswer solve_after(const SwapPuzzle& puzzle, const std::vector<Swap>& made,
                       const Options& options = {});
FoldAnswer solve_after(const FoldPuzzle& puzzle, const std::vector<Fold>& made,
                       const Options& options = {});

/// Replays a plan under the puzzle's rules. It says nothing about the plan being shortest.
Verdict check(const SwapPuzzle& puzzle, const std::vector<Swap>& moves);
Verdict check(const FoldPuzzle& puzzle, const std::vector<Fold>& moves);

/// Runs no solver: replays the answer's plan, and checks its bound, or that there is no way, by its
/// certificate. Throws InputError for a bad puzzle, or a certificate past the limit on work.
Verification verify(const SwapPuzzle& puzzle, const SwapAnswer& answer);
Verification verify(const FoldPuzzle& puzzle, const FoldAnswer& answer);
/// The same for an answer in JSON.
Verification verify(const SwapPuzzle& puzzle, const Input& answer);
Verification verify(const FoldPuzzle& puzzle, const Input& answer);

/// The sheet with the letters that the moves give to its open creases. Throws InputError for a move
/// that cannot be made.
Sheet creases_after(const FoldPuzzle& puzzle, const std::vector<Fold>& moves);

/// Where the moves leave the lines of `grid`. Throws InputError for a move outside it.
Order order_after(const Grid& grid, const std::vector<Swap>& moves);
/// The same, with the cells that they exchange and the lines that they flip.
Arrangement arrangement_after(const Grid& grid, const std::vector<Swap>& moves);

/// The source in that arrangement. What a flip does depends on the target.
Grid grid_after(const SwapPuzzle& puzzle, const Arrangement& arrangement, std::size_t target = 0);

std::string_view version();

}  // namespace fewest
