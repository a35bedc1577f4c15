// The adjacency matrix of two rings of n/2 vertices, with a rung from each i to n - 1 - i.
#include "rules/named_target.hpp"

namespace fewest {
namespace {

std::string_view prism_size_fault(std::size_t rows, std::size_t columns) {
  return rows == columns && rows % 2 == 0 && rows >= 6
             ? ""
             : "a prism's size is one even number from 6 up";
}

std::vector<std::size_t> prism_neighbours(std::size_t vertex, std::size_t n, std::size_t columns) {
  if (!prism_size_fault(n, columns).empty()) return {};
  const std::size_t ring = n / 2;
  const std::size_t first = vertex / ring * ring;
  return {first + (vertex + 1) % ring, first + (vertex + ring - 1) % ring, n - 1 - vertex};
}

}  // namespace

extern const NamedTarget prism_target{.name = "prism",
                                      .goal = "the prism's matrix",
                                      .ones_in_row = prism_neighbours,
                                      .size_fault = prism_size_fault,
                                      .forced_rule = "symmetric",
                                      .letters = {".", "#"}};

}  // namespace fewest
