// The named data on a graph's edges or vertices, and which of it belongs in the matrix.
#pragma once

#include "io/graphs/conventions.hpp"

namespace fewest::graph {

/// The one spelling of a number or of a missing value; empty for other text.
std::string number_in(std::string_view text);

class Attributes {
 public:
  /// Of the edge or vertex numbered `owner`. An empty value is no value.
  void add(std::size_t owner, std::string_view name, std::string_view value);

  /// The name of the edges' weight, if they have one. Throws InputError if several could be.
  [[nodiscard]] std::optional<std::string> weight(const std::optional<std::string>& option,
                                                  std::size_t owners) const;
  /// The names of what a relabelling must keep, in order.
  [[nodiscard]] std::vector<std::string> colours(const std::optional<std::string>& option,
                                                 std::size_t owners) const;
  /// Adds to `facts` those that have one value throughout, and that `option` would pick.
  void note_uniform(const std::string& option, std::size_t owners, GraphFacts& facts) const;
  /// For each owner, one of `values()` or `Symbols::absent`.
  [[nodiscard]] std::vector<Symbol> column(std::string_view name, std::size_t owners) const;
  [[nodiscard]] const Symbols& values() const { return values_; }

 private:
  struct Column {
    std::string name;
    /// Owners, in order, with their values.
    std::vector<std::pair<Symbol, Symbol>> data;
  };

  [[nodiscard]] bool is_picked(const std::optional<std::string>& option) const;
  static bool is_naming(const Column& column);
  static bool varies(const Column& column, std::size_t owners);

  Symbols names_;
  Symbols values_;
  std::vector<Column> columns_;
};

}  // namespace fewest::graph
