// A line of an edge list to its fields.
#pragma once

#include <deque>
#include <span>

#include "io/graphs/attributes.hpp"
#include "io/tables/split.hpp"

namespace fewest::graph {

/// One line, split. It is reused for the next, so that a long list takes no memory per line.
class Fields {
 public:
  /// A single space stands for any run of white space.
  explicit Fields(std::string_view delimiter) : delimiter_(delimiter) {}

  /// False if a quote is left open or stands astray. A tuple, such as (0, 1), is one field.
  bool split(std::string_view line);

  /// Without empty fields at the end.
  [[nodiscard]] std::size_t size() const { return fields_.size(); }
  /// Out of its quotes; empty past the end.
  [[nodiscard]] std::string_view operator[](std::size_t index) const {
    return index < fields_.size() ? fields_[index] : std::string_view();
  }
  [[nodiscard]] bool has_dictionary() const { return !dictionary_.empty(); }
  /// Adds the items of the dictionary that NetworkX ends a line with.
  void add_dictionary(std::size_t edge, Attributes& attributes) const;
  /// Two names, and perhaps a number or a dictionary.
  [[nodiscard]] bool is_edge() const;

 private:
  bool drop_quotes();

  std::string_view delimiter_;
  table::Fields fields_;
  std::string_view dictionary_;
  std::string tabbed_;
  std::deque<std::string> unquoted_;
};

/// A view of one of the lines, or of a constant.
std::string_view delimiter_of(std::span<const Line> sample);

}  // namespace fewest::graph
