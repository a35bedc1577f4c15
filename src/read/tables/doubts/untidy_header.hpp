// Headers that the plain signs miss: above odd cells, of numbers, or of two rows.
#pragma once

#include "read/tables/header.hpp"

namespace fewest::table {

/// Drops a row of group names above the header, or of units below it, with a warning.
void drop_second_header(Body& body, const ReadOptions& options);

/// Corrects `plain`, which the plain signs gave, where the table leaves no real doubt. Where it
/// does, `plain` stands and the body gets a warning.
Margins second_look(Body& body, Margins plain, const ReadOptions& options);

}  // namespace fewest::table
