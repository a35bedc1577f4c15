#include "tools/generate/maker.hpp"

namespace fewest {

std::uint64_t likeness_of(std::size_t rows, std::size_t columns, const DenseCells& cells,
                          bool are_colours) {
  constexpr unsigned views = 8;
  std::uint64_t least = UINT64_MAX;
  for (unsigned view = 0; view < views; ++view) {
    const bool transposed = (view & 4U) != 0;
    const auto [height, width] = transposed ? std::pair(columns, rows) : std::pair(rows, columns);
    // Colours are numbered in the order in which they are met.
    std::vector<Symbol> colour(are_colours ? std::ranges::max(cells) + 1 : 0, Symbols::absent);
    Symbol colours = 0;
    std::uint64_t hash = height;
    for (std::size_t down = 0; down < height; ++down)
      for (std::size_t across = 0; across < width; ++across) {
        const std::size_t y = (view & 1U) != 0 ? height - 1 - down : down;
        const std::size_t x = (view & 2U) != 0 ? width - 1 - across : across;
        const Symbol cell = cells[transposed ? x * columns + y : y * columns + x];
        if (are_colours && colour[cell] == Symbols::absent) colour[cell] = colours++;
        hash = mix(hash + 1 + (are_colours ? colour[cell] : cell));
      }
    least = std::min(least, hash);
  }
  return least;
}

}  // namespace fewest
