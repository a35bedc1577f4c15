// The files that `--output`, `--draw` and `--template` ask for.
#pragma once

#include <fewest/answer.hpp>
#include <fewest/puzzle.hpp>
#include <string>
#include <vector>

#include "arguments.hpp"

namespace fewest::cli {

/// Throws OutputError for a name that is no good. Call it before the work, which may be long.
void require_good_outputs(const Arguments& arguments);

struct AnswerFile {
  std::string path;
  std::string content;
  /// What a person who prints it must know.
  std::string advice = {};
  /// About the pages that went into it.
  std::vector<std::string> warnings = {};
};
using Files = std::vector<AnswerFile>;

/// Those that the options ask for, but for any that needs a plan where there is none.
Files files_for(const Arguments& arguments, const SwapPuzzle& puzzle, const SwapAnswer& answer);
Files files_for(const Arguments& arguments, const FoldPuzzle& puzzle, const FoldAnswer& answer);

/// Returns what to say of them after the answer. Where that is for a program, it goes to standard
/// error instead.
std::string write_files(const Arguments& arguments, const Files& files);

}  // namespace fewest::cli
