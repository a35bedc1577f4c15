// A file may be read in several ways. Each is a Reading, and the other file picks among them.
#pragma once

#include <array>
#include <cstdint>
#include <fewest/read.hpp>
#include <future>
#include <string>
#include <vector>

#include "io/grid_reading.hpp"

namespace fewest {

/// Worked out when it is first asked for, as is its error.
template <class Value>
using Lazy = std::shared_future<Value>;
template <class Make>
auto lazily(Make make) {
  return std::async(std::launch::deferred, std::move(make)).share();
}

enum class Standing : std::uint8_t {
  /// What the file says on its face.
  plain,
  /// It hides nothing, so it is taken if it fits the other file and no plain reading does.
  fallback,
  /// It leaves out what may be data, so it is never taken without asking.
  doubtful
};

/// One thing that a reading settles, with the option that would settle it so.
struct Setting {
  std::string name;
  std::string value;
  std::string words;

  bool operator==(const Setting&) const = default;
};

/// The names along one side of a table, in the terms in which two files' are compared.
struct Names {
  std::vector<std::string> texts;
  /// Of each name, in order.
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
  /// For an edge list: the same, with each edge going from its first name to its second.
  Lazy<GridReading> arcs = {};
  /// Row labels, and then the header.
  std::array<Margin, 2> margins = {};
  /// Of the way it was cut, whatever its margins.
  Standing standing = Standing::plain;
  Cutting cutting = Cutting::as_written;
  /// The lines above the first cell, and the columns left of it.
  std::array<std::ptrdiff_t, 2> offset = {};
  std::vector<Setting> settings = {};
  /// A title that could as well be the first row.
  std::string skipped_row = {};
  /// A few cells show so, which spares reading all the rest.
  bool has_over_two_values = false;

  /// How many margins it takes that are not evident, or leaves that are.
  [[nodiscard]] int departures() const;
  [[nodiscard]] bool takes_a_faint_margin() const;
  [[nodiscard]] std::string setting(std::string_view name) const;
};

/// "4 x 4, header row".
std::string description_of(const GridReading& reading);

/// For a grid whose format leaves no doubt.
Reading only_reading(GridReading grid);
/// A list of one dimension is a row, unless the other file is a column.
std::vector<Reading> row_or_column(GridReading row);
Reading failed_reading(const InputError& error);

}  // namespace fewest
