// A file may be read in several ways. Each is a Reading, and the other file picks among them.
#pragma once

#include <future>

#include "core/cell_builders.hpp"
#include "core/grid_data.hpp"
#include "io/node.hpp"
#include "io/source.hpp"

namespace fewest {

/// What a graph's file says beyond its adjacency matrix.
struct GraphFacts {
  /// False for an edge list, whose vertices have no order of their own.
  bool lists_vertices = true;
  /// False for an edge list that may have left out the vertices with no edge.
  bool is_complete = true;
  /// True for an edge list that says nothing of direction, and was read as having none.
  bool may_be_arcs = false;
  bool has_arcs = false;
  /// The attributes that make up the colours on the diagonal.
  std::vector<std::string> colours = {};
  /// The attribute that fills the cells, unless all of it is 1.
  std::string weight = {};
  /// The value of each attribute that is left out for having only one, by the option that picks it.
  std::map<std::string, std::string> uniform = {};
  /// The edges that weigh 0, which the matrix cannot show.
  std::vector<Edge> weightless = {};
};

struct GridReading {
  Grid grid;
  /// What a person should know of how it was read.
  std::vector<std::string> remarks = {};
  std::optional<GraphFacts> graph = {};
  bool has_one_dimension = false;
};

/// "4 x 4, header row".
std::string description_of(const GridReading& reading);

/// Worked out when it is first asked for, as is its error.
template <class Value>
using Lazy = std::shared_future<Value>;

template <class Value>
Lazy<Value> lazily(std::function<Value()> make) {
  return std::async(std::launch::deferred, std::move(make));
}

enum class Standing : std::uint8_t {
  /// What the file says on its face.
  plain,
  /// It hides nothing, so it is taken if it fits the other file and no plain reading does.
  fallback,
  /// It leaves out what may be data, so it is never taken without asking.
  doubtful
};

/// What a reading settles, as the values of the options that would settle it so.
struct Picks {
  std::string format = {}, skip = {}, header = {}, labels = {}, blanks = {}, decimal = {};
};

/// The names along one side of a table, in the terms in which two files' are compared.
struct Names {
  std::vector<std::string> texts;
  std::vector<std::uint64_t> hashes;
  /// Of the hashes, so it does not depend on the order.
  std::uint64_t sum = 0;
  bool are_whole_numbers = false;
  /// They are 0, 1, 2 or 1, 2, 3 or A, B, C, in any order; and in just that order.
  bool number_the_lines = false;
  bool count = false;

  explicit Names(std::vector<std::string> given);
};

/// How strongly a file suggests that its first row, or first column, is names. A `faint` one only
/// has no repeats, and needs the other file to speak for it.
enum class Sign : std::uint8_t { none, faint, possible, evident, told };

struct Margin {
  Sign sign = Sign::none;
  bool is_taken = false;
  /// What stands above row labels, such as "name". Empty for a header and a made-up index.
  std::string title = {};
  /// Unless the sign is `none`.
  Lazy<Names> names = {};
};

/// What a file's lines were taken for. The last two are tables that may be lists of edges.
enum class Cutting : std::uint8_t { as_written, one_column, graph, edges, edges_by_header };

struct Reading {
  /// 0 where the text makes no grid this way; `grid` then throws the reason.
  std::size_t rows = 0;
  std::size_t columns = 0;
  Lazy<GridReading> grid = {};
  /// Of the way it was cut, whatever its margins.
  Standing standing = Standing::plain;
  Cutting cutting = Cutting::as_written;
  Picks picks = {};
  /// For an edge list: the same, with each edge going from its first name to its second.
  Lazy<GridReading> arcs = {};
  /// Row labels, and then the header.
  std::array<Margin, 2> margins = {};
  /// The lines above the first cell, and the columns left of it.
  std::array<std::size_t, 2> offset = {};
  /// A title that could as well be the first row.
  std::string skipped_row = {};
  /// Whether a few cells show so, which spares reading all the rest.
  std::function<bool()> has_over_two_values = [] { return false; };

  /// How many margins it takes that are not evident, or leaves that are.
  [[nodiscard]] std::ptrdiff_t departures() const {
    return count_if(margins,
                    [](const Margin& m) { return m.is_taken != (m.sign >= Sign::evident); });
  }
  [[nodiscard]] bool takes_a_faint_margin() const {
    return any_of(margins, [](const Margin& m) { return m.is_taken && m.sign == Sign::faint; });
  }
};

using Readings = std::vector<Reading>;

/// For a format that leaves no doubt. A list of one dimension is a row, or else a column.
Readings readings_of(const GridReading& read);

struct GridFile {
  Readings readings;
  /// For messages; empty for a grid in memory.
  std::string name = {};
  bool is_target = false;
  /// Set where the file is a JSON puzzle, whose source is then the one reading.
  std::optional<Loaded<SwapPuzzle>> puzzle = {};
};

/// Tells the format of an input, and gives each way in which it can be read.
GridFile open_grid(const Input& input, ReadOptions options);

}  // namespace fewest
