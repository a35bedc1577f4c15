// What the graph formats agree on, short of building the matrix.
#pragma once

#include "core/symbols.hpp"
#include "io/graphs/graphs.hpp"
#include "io/lines.hpp"

namespace fewest::graph {

/// Whether `text`, in any case, is one of `words`, which are in lower case and divided by spaces.
bool is_one_of(std::string_view text, std::string_view words);
[[noreturn]] void ask(std::string cause, std::string place, std::vector<Choice> choices);

/// Where each name goes: numbers first and by value, and then n2 before n10.
std::vector<Symbol> natural_places(const std::vector<std::string>& names);
/// A coloured vertex's cell on the diagonal.
std::string coloured_cell(std::string_view colour, std::string_view loop);

/// Throws InputError if a file of `bytes` declares far more vertices than it could mention.
void require_vertex_count(std::size_t declared, std::size_t bytes, const Line& line);
/// The index that the options pick among a file's graphs. Throws InputError if they pick none.
std::size_t picked_graph(std::size_t graphs, const ReadOptions& options);

}  // namespace fewest::graph
