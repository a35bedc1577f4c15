// The reader of each format, and what the tables of formats for grids and for sheets share.
#pragma once

#include "io/reading.hpp"

namespace fewest {

template <class Read>
struct Format {
  std::string_view name;
  /// Those that settle the format.
  std::string_view extensions = {};
  /// Null where only a name can tell.
  bool (*recognises)(std::string_view) = nullptr;
  Read* read = nullptr;
};

template <class Formats>
std::vector<std::string> names_of(const Formats& formats) {
  return mapped(formats, [](const auto& format) { return std::string(format.name); });
}

/// The format that the options or the extension settle; else the one that `text` shows; else null.
template <class Read, std::size_t Count>
const Format<Read>* format_for(const std::array<Format<Read>, Count>& formats, const Input& input,
                               const std::string& asked, std::string_view text = {}) {
  const bool is_asked = !asked.empty() && asked != "auto";
  for (const Format<Read>& format : formats)
    if (is_asked ? format.name == asked : is_one_of(extension_of(input), format.extensions))
      return &format;
  if (is_asked)
    refuse("{} is not a format; the formats are {}", in_quotes(asked),
           joined(names_of(formats), ", "));
  for (const Format<Read>& format : formats)
    if (!text.empty() && format.recognises && format.recognises(text)) return &format;
  return nullptr;
}

using ReadGrid = GridReading(std::string_view text, const ReadOptions& options);
ReadGrid read_matrix_market, read_graph6, read_dimacs, read_graphml, read_gml, read_pajek;
ReadGrid read_edge_list, read_plain_rows;

/// graph6 is known by its header only: a bare line of it is also a row of characters.
using Recognise = bool(std::string_view text);
Recognise looks_like_matrix_market, looks_like_graph6, looks_like_dimacs, looks_like_graphml;
Recognise looks_like_gml, looks_like_pajek;
/// Whether the first row, or one under a title, names two ends as source,target or from,to do.
Recognise has_edge_header;

inline constexpr std::string_view npy_mark = "\x93NUMPY";
GridReading read_npy(std::string_view bytes);

std::optional<Grid> read_packed_grid(const Source& source, unsigned threads);
std::optional<Sheet> read_packed_sheet(const Source& source, unsigned threads);

struct SheetText {
  /// Line n is row n. Text is in double quotes; numbers, dates, TRUE and FALSE are bare.
  /// Where rows are merged, a second text has the value in each of them.
  std::vector<std::string> texts;
  std::string tab;
};

/// A workbook's sheet named `tab`, or the only one that is shown and has cells.
SheetText sheet_as_text(std::string_view bytes, const std::optional<std::string>& tab);
/// "2024-02-29" or "2024-02-29 13:30:00", for the seconds since 1970.
std::string timestamp(std::int64_t seconds);

/// What is known of a table beside its text.
struct Origin {
  /// In a workbook's `sheet` an empty line is a row. In an `exact` table nothing is trimmed,
  /// respelt or skipped. So too in `json`, which is all cells unless the other file shows it to
  /// have names.
  enum class Kind : std::uint8_t { typed, sheet, exact, json } kind = Kind::typed;
  /// The separator that the file's name promises, if any.
  std::optional<char> named_separator = {};
  /// For row labels and the header, where the format says; an option still wins.
  std::array<std::optional<bool>, 2> margins = {};
  std::string remark = {};
  bool byte_order_mark = false;
};

using SharedText = std::shared_ptr<const std::string>;
inline SharedText shared(std::string text) {
  return std::make_shared<std::string>(std::move(text));
}

/// Each cut of the text, with and without the header and the row labels that it may have.
Readings table_readings(const SharedText& text, const ReadOptions& options, const Origin& origin);
/// Those of a table in JSON that has names, or may have: a list of records, a list of rows that
/// starts with words, or a frame as pandas writes it. None for any other value.
Readings json_table_readings(const Node& root, const ReadOptions& options);

}  // namespace fewest
