#include "read/tables/marked.hpp"

#include <algorithm>

#include "model/grid/cell_builders.hpp"
#include "model/grid/grid_data.hpp"
#include "model/grid/written_form.hpp"
#include "read/bytes/lines.hpp"

namespace fewest {
namespace {

class Records {
 public:
  Records(std::string_view text, char separator) : rest_(text), separator_(separator) {}

  /// False at the end.
  bool next(std::vector<std::string>& fields) {
    for (; !rest_.empty() && at_line_end(); rest_.remove_prefix(1)) line_ += rest_[0] == '\n';
    if (rest_.empty()) return false;
    fields.assign(1, take_field());
    while (rest_.starts_with(separator_)) {
      rest_.remove_prefix(1);
      fields.push_back(take_field());
    }
    return true;
  }

  [[nodiscard]] std::string place() const { return line_place(line_); }

 private:
  [[nodiscard]] bool at_line_end() const { return rest_[0] == '\n' || rest_[0] == '\r'; }

  std::string take_field() {
    std::string text;
    const bool quoted = rest_.starts_with('"');
    if (quoted) rest_.remove_prefix(1);
    for (bool inside = quoted;
         inside || (!rest_.empty() && rest_[0] != separator_ && !at_line_end());
         rest_.remove_prefix(1)) {
      if (rest_.empty()) throw InputError("a quoted cell has no closing quote", place());
      line_ += rest_[0] == '\n';
      if (inside && rest_.starts_with("\"\"")) {
        rest_.remove_prefix(1);
        text += '"';
      } else if (inside && rest_[0] == '"') {
        inside = false;
      } else {
        text += rest_[0];
      }
    }
    return text.starts_with('\'') && needs_apostrophe(text) ? text.substr(1) : text;
  }

  std::string_view rest_;
  char separator_;
  std::size_t line_ = 1;
};

}  // namespace

std::optional<GridReading> read_marked_table(std::string_view bytes, const ReadOptions& options) {
  if (bytes.starts_with("\ufeff")) bytes.remove_prefix(3);
  if (!bytes.starts_with(table_mark) || bytes.size() == table_mark.size()) return std::nullopt;
  const char separator = bytes[table_mark.size()];
  if (separator != ',' && separator != '\t') return std::nullopt;
  if (!is_utf8(bytes))
    throw InputError("a table with this first line must be UTF-8", line_place(1));
  Records records(bytes, separator);
  std::vector<std::string> fields;
  records.next(fields);
  const auto says = [&](const char* word) { return std::ranges::count(fields, word) > 0; };
  const bool header = options.header.value_or(says("header=true"));
  const std::size_t skip = options.labels.value_or(says("labels=true")) ? 1 : 0;

  std::size_t rows = 0;
  std::size_t width = 0;
  for (Records ahead = records; ahead.next(fields); ++rows) {
    if (rows == 0) width = fields.size();
    require_width(fields.size(), width, rows, [&](std::size_t) { return ahead.place(); });
  }
  if (rows == 0) throw InputError("the file has no grid in it", line_place(1));
  GridData data;
  if (header && records.next(fields))
    data.column_labels.assign(fields.begin() + static_cast<std::ptrdiff_t>(skip), fields.end());
  DenseBuilder builder(rows - (header ? 1 : 0), width - skip);
  while (records.next(fields)) {
    if (skip == 1) data.row_labels.push_back(fields[0]);
    const std::vector<std::string_view> cells(fields.begin(), fields.end());
    builder.add(std::span(cells).subspan(skip));
  }
  data.cells = std::make_shared<const Cells>(builder.finish());
  GridReading reading{GridData::wrap(std::move(data))};
  if (header) reading.remarks.emplace_back("header row");
  if (skip == 1) reading.remarks.emplace_back("row labels");
  return reading;
}

}  // namespace fewest
