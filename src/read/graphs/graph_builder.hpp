// Named vertices and their edges to an adjacency matrix, so that order, weights, direction, loops
// and repeated edges mean the same in every format that names its vertices.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "model/grid/cell_builders.hpp"
#include "read/grids/grid_reading.hpp"

namespace fewest::graph {

/// A number for the reader's `PlaceOf`, such as a line's.
using Place = std::uint32_t;

struct Edge {
  Symbol from;
  Symbol to;
  Symbol weight;
  Place place;
  bool directed;
};

struct Attribute {
  std::string_view name;
  std::string_view value;
};

/// A `bare` list declares nothing: two spellings of a name are one vertex, an edge may be listed
/// from both its ends, and a repeat may be a slip.
enum class Listing : std::uint8_t { bare, declared };

/// `word` is in lower case.
bool is_word(std::string_view text, std::string_view word);
/// Whether `text`, in any case, is one of `words`, which spaces divide.
bool is_one_of(std::string_view text, std::string_view words);
/// An attribute that only identifies or draws an edge.
bool is_bookkeeping(std::string_view attribute);
/// The number inside `np.float64(2.5)`, which NetworkX writes for NumPy's; else the text.
std::string_view without_numpy_type(std::string_view text);
/// The digits of a whole number written as a float, as in 3.0 or 3.000e+00.
std::optional<std::string> whole_float(std::string_view name);
/// Throws InputError if a file of `bytes` declares far more vertices than it could mention.
void require_vertex_count(std::size_t declared, std::size_t bytes);
/// The index that `which` picks among a file's graphs. Throws InputError if it picks none.
std::size_t picked_graph(std::size_t graphs, std::optional<std::size_t> which);
void remark_on_pick(GridReading& reading, std::size_t graphs, std::optional<std::size_t> which);

class Builder {
 public:
  static constexpr Symbol unweighted = 0;

  Builder(Listing listing, PlaceOf place_of);

  /// Throws InputError unless the text is a number or a missing value.
  Symbol weight(std::string_view text, Place place);
  /// The attribute `weight`, or else a number named `value`. The others are accounted for.
  Symbol weight_among(std::span<const Attribute> attributes, Place place);
  void add(const Edge& edge);
  [[nodiscard]] const std::vector<Edge>& edges() const { return edges_; }

  /// For a doubt about direction, which is dropped if direction makes no difference.
  void doubt_direction(Place place, std::string_view cause);
  void warn(Place place, std::string_view sentence);

  /// `names` are those of the edges' ends. `format` is the first remark.
  GridReading finish(std::vector<std::string> names, std::string_view format);

 private:
  struct Matrix;

  void put_in_name_order(std::vector<std::string>& names);
  void sort_by_pair(std::size_t vertices);
  void add_pair(std::span<Edge> edges, Matrix& matrix) const;
  std::span<Edge> without_mirrors(std::span<Edge> edges, Matrix& matrix) const;
  [[nodiscard]] std::string sum(std::span<const Edge> edges, Symbol from) const;
  void report(const Matrix& matrix, GridReading& reading);

  Listing listing_;
  PlaceOf place_of_;
  std::vector<Edge> edges_;
  Symbols weights_;
  std::string value_;
  Symbols ignored_;
  Place first_ignored_ = 0;
  bool has_weight_ = false;
  std::optional<Place> first_value_;
  std::string direction_doubt_;
  std::vector<std::string> warnings_;
};

}  // namespace fewest::graph
