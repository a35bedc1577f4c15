#pragma once

#include <optional>
#include <string>

#include "io/stream.hpp"

namespace fewest {

/// The lines of a stream that are not blank, one at a time, as soon as each is whole.
class LineStream {
 public:
  explicit LineStream(Chunks chunks) : chunks_(std::move(chunks)) {}

  /// False at the end.
  bool next(std::string& line);
  /// Of the last line given, from 1.
  [[nodiscard]] std::size_t number() const { return number_; }

 private:
  Chunks chunks_;
  std::string buffer_;
  std::size_t start_ = 0;
  std::size_t number_ = 0;
  bool ended_ = false;
  bool after_carriage_return_ = false;
};

}  // namespace fewest
