// The fast way in, for a large file of nothing but even lines in two characters. Threads read it
// in pieces straight into bits, so the text is never held. Anything else about the file, an error
// included, gives nothing here and is left to the general readers.
#pragma once

#include <fewest/grid.hpp>
#include <fewest/sheet.hpp>
#include <optional>

#include "io/file.hpp"

namespace fewest {

std::optional<Grid> read_packed_grid(const File& file, unsigned threads);
std::optional<Sheet> read_packed_sheet(const File& file, unsigned threads);

}  // namespace fewest
