// Tables as programs print them for people: in boxes, in aligned columns, and with footers.
#pragma once

#include "io/tables/cut.hpp"

namespace fewest::table {

/// With its box in plain signs and its quotes doubled. If it `may_be_aligned`, and only that shows
/// where the cells end, tabs part them. Lines keep their numbers.
std::string in_plain_form(std::string text, bool may_be_aligned);

/// Programs end a print with a count. Throws InputError where they say that it is not the whole.
void drop_footer(std::vector<Line>& lines, Origin& origin);

/// Takes the rules off a table from Markdown or a database. True if bars part its cells.
bool unbox(std::vector<Line>& lines, Origin& origin);

}  // namespace fewest::table
