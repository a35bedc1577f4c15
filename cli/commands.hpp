#pragma once

#include "arguments.hpp"

namespace fewest::cli {

ExitCode run_swaps(const Arguments& arguments);
ExitCode run_folds(const Arguments& arguments);
ExitCode run_leaflet(const Arguments& arguments);
ExitCode list_leaflet_folds(bool as_json);
ExitCode run_verify(const Arguments& arguments);
ExitCode run_batch(const Arguments& arguments);
ExitCode run_generate(const Arguments& arguments);
ExitCode run_judge(Arguments arguments);

/// What may follow those words. A shell offers files where none of these fits.
std::vector<std::string> completions(const std::vector<std::string>& words);

}  // namespace fewest::cli
