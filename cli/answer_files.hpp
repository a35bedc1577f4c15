// The files that the options ask for.
#pragma once

#include <fewest/worksheet.hpp>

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

// What `--worksheet` adds to `generate` and `batch`.

/// Empty if none is asked for. Throws before the work if it could not be written after it.
std::optional<Worksheet> start_worksheet(const Arguments& arguments);

/// `is_partial` says that puzzles were asked for which it lacks.
void write_worksheet(const std::optional<Worksheet>& worksheet, const Arguments& arguments,
                     bool is_partial);

// What `generate --judge` writes, and `judge` reads.

/// Numbered tests, which go on from those that the folder holds.
class TestFolder {
 public:
  TestFolder(const Arguments& arguments, std::size_t to_come);

  void add(const std::string& input, const std::string& answer);

 private:
  const Arguments& arguments_;
  std::uint64_t last_ = 0;
  std::size_t width_ = 0;
};

}  // namespace fewest::cli
