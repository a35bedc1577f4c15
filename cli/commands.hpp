#pragma once

#include <fewest/judge.hpp>

#include "run_monitor.hpp"

namespace fewest::cli {

ExitCode run_swaps(const Arguments& arguments);
ExitCode run_folds(const Arguments& arguments);
ExitCode run_leaflet(const Arguments& arguments);

ExitCode run_verify(const Arguments& arguments);
ExitCode run_batch(const Arguments& arguments);
ExitCode run_generate(const Arguments& arguments);
ExitCode run_judge(const Arguments& given);

ExitCode check_claim(const Arguments& arguments, const SwapPuzzle& puzzle, const Claim<Swap>& claim,
                     RunMonitor& monitor);
ExitCode check_claim(const Arguments& arguments, const FoldPuzzle& puzzle, const Claim<Fold>& claim,
                     RunMonitor& monitor);

/// What may follow those words. A shell offers files where none of these fits.
std::vector<std::string> completions(const std::vector<std::string>& words);

}  // namespace fewest::cli
