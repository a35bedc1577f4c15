#pragma once

#include <fewest/show.hpp>

#include "render/canvas.hpp"
#include "render/graph_layout.hpp"

namespace fewest::picture {

/// The cells as discs on their graph: a card for each step, or the start and the goals alone.
Canvas drawn_on_graph(const SwapPuzzle& puzzle, const SwapAnswer& answer, const GraphLayout& layout,
                      bool puzzle_only);

}  // namespace fewest::picture
