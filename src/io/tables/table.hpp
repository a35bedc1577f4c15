#pragma once

#include "io/tables/cut.hpp"

namespace fewest {

/// Each cut of the text, with and without the header and the row labels that it may have.
std::vector<Reading> table_readings(const std::shared_ptr<const std::string>& text,
                                    const ReadOptions& options, const table::Origin& origin);

/// Every line that is not blank is a row of characters, whatever they are.
GridReading read_plain_rows(std::string_view text);

/// Those of a table that starts with the mark of model/grid/written_form.hpp; else none.
std::vector<Reading> marked_table_readings(std::string_view bytes, const ReadOptions& options);

}  // namespace fewest
