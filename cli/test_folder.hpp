// What `generate --judge` writes, and `judge` reads.
#pragma once

#include "arguments.hpp"

namespace fewest::cli {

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
