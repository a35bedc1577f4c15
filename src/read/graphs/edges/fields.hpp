// A line of an edge list to its fields.
#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "read/bytes/lines.hpp"
#include "read/graphs/graph_builder.hpp"

namespace fewest::graph {

/// As a delimiter, any run of white space.
inline constexpr std::string_view spaces = " ";

/// One line, split. It is reused for the next, so that a long list takes no memory per line.
class Fields {
 public:
  explicit Fields(std::string_view delimiter) : delimiter_(delimiter) {}

  /// False if a quote is left open. A tuple, such as (0, 1), is one field.
  bool split(std::string_view line);

  /// Without empty fields at the end.
  [[nodiscard]] std::size_t size() const { return fields_.size(); }
  /// Out of its quotes; empty past the end.
  [[nodiscard]] std::string_view operator[](std::size_t index) const {
    return index < fields_.size() ? fields_[index] : std::string_view();
  }
  /// The dictionary that NetworkX ends a line with, or nothing.
  [[nodiscard]] std::string_view dictionary() const { return dictionary_; }
  /// Two names, and perhaps a number or a dictionary.
  [[nodiscard]] bool is_edge() const;

 private:
  [[nodiscard]] std::size_t field_end(std::string_view line, std::size_t start) const;
  void drop_quotes(std::size_t bytes);

  std::string_view delimiter_;
  std::vector<std::string_view> fields_;
  std::string_view dictionary_;
  std::string unquoted_;
};

/// A view of one of the lines, or of a constant.
std::string_view delimiter_of(std::span<const Line> sample);

/// Appends the items of a Python dictionary, as `repr` writes it.
void append_attributes(std::string_view dictionary, const Line& line,
                       std::vector<Attribute>& attributes);

}  // namespace fewest::graph
