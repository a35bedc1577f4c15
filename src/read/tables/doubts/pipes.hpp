// `|` separates cells in some tables, and is a cell in some drawings.
#pragma once

#include "read/tables/table.hpp"

namespace fewest {

/// Cells between bars, perhaps with Markdown's rule below a header.
GridReading read_piped_table(std::string_view text, const ReadOptions& options,
                             const TableOrigin& origin);

/// As `read_table` guesses it. If bars also cut the lines evenly, that gets a warning; they are
/// the separator only in Markdown, or where nothing else is and no other reading works.
GridReading read_table_minding_pipes(std::string_view text, const ReadOptions& options,
                                     const TableOrigin& origin);

}  // namespace fewest
