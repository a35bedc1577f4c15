// Tells the format of an input and hands it to that format's reader.
#include <fmt/core.h>

#include <algorithm>
#include <fewest/read.hpp>

#include "base/parallel.hpp"
#include "read/bytes/foreign.hpp"
#include "read/bytes/stream.hpp"
#include "read/contest/pair.hpp"
#include "read/graphs/graphs.hpp"
#include "read/grids/matrix_market.hpp"
#include "read/grids/npy.hpp"
#include "read/json/grid.hpp"
#include "read/json/puzzle.hpp"
#include "read/json/sheet.hpp"
#include "read/packed.hpp"
#include "read/sheets/formats.hpp"
#include "read/sheets/map_text.hpp"
#include "read/syntax/literal.hpp"
#include "read/tables/doubts/pipes.hpp"
#include "read/tables/doubts/wild_cells.hpp"
#include "read/tables/marked.hpp"
#include "read/tables/table.hpp"
#include "read/workbook/xlsx.hpp"

namespace fewest {
namespace {

using Text = std::string;
using Swaps = Loaded<SwapPuzzle>;
using Folds = Loaded<FoldPuzzle>;

template <class Result>
struct Format {
  std::string_view name;
  /// Extensions that settle the format, with a space on each side.
  std::string_view extensions;
  /// Null where only a name can tell.
  bool (*recognises)(std::string_view);
  Result (*read)(Text, const ReadOptions&);
  /// In place of `read`, for the text tables. Their spaces are plain, and their wild cells masked.
  Result (*read_from)(std::string_view, const ReadOptions&, const TableOrigin&) = nullptr;
};

Swaps loaded(GridReading reading) {
  reading.remarks.insert(reading.remarks.begin(),
                         fmt::format("{} x {}", reading.grid.rows(), reading.grid.columns()));
  return {{std::move(reading.grid), {}},
          joined(reading.remarks, ", "),
          {},
          std::move(reading.warnings)};
}

Folds loaded(Sheet sheet, std::string_view remark) {
  std::string description =
      fmt::format("{} x {} panels, {}", sheet.rows(), sheet.columns(), remark);
  return {{std::move(sheet)}, std::move(description)};
}

Swaps grid_literal(Text text, const ReadOptions& /*options*/) {
  return loaded({grid_from_node(parse_literal(with_plain_spaces(std::move(text))), ""),
                 {"a list in brackets"}});
}

Swaps swaps_json(Text text, const ReadOptions& options) {
  if (!looks_like_json_object(text)) return grid_literal(std::move(text), options);
  const Node root = parse_json(text);
  SwapPuzzle puzzle = swap_puzzle_from_node(root);
  return {puzzle,
          loaded({puzzle.source, {"JSON puzzle"}}).description,
          id_of(root),
          {},
          asks_for_ways(root)};
}

template <char separator>
Swaps separated(std::string_view text, const ReadOptions& options, const TableOrigin& origin) {
  return loaded(read_table(text, separator, table::SizeLine::absent, options, origin));
}

template <table::SizeLine size_line>
Swaps any_table(std::string_view text, const ReadOptions& options, const TableOrigin& origin) {
  return loaded(read_table(text, std::nullopt, size_line, options, origin));
}

Swaps guessed_table(std::string_view text, const ReadOptions& options, const TableOrigin& origin) {
  refuse_if_markup(text);
  return loaded(read_table_minding_pipes(text, options, origin));
}

Swaps piped_table(std::string_view text, const ReadOptions& options, const TableOrigin& origin) {
  return loaded(read_piped_table(text, options, origin));
}

Folds sheet_literal(Text text, const ReadOptions& /*options*/) {
  return loaded(sheet_from_node(parse_literal(with_plain_spaces(std::move(text))), ""),
                "a list in brackets");
}

Folds loaded(const pattern::Drawing& drawing, std::string_view remark) {
  pattern::SheetReading reading = pattern::sheet_from_drawing(drawing);
  Folds folds = loaded(std::move(reading.sheet), remark);
  if (!drawing.unit.empty()) folds.description += ", sizes in " + drawing.unit;
  folds.warnings = std::move(reading.warnings);
  return folds;
}

Folds folds_json(Text text, const ReadOptions& options) {
  if (!looks_like_json_object(text)) return sheet_literal(std::move(text), options);
  const Node root = parse_json(text);
  if (pattern::is_fold(root)) return loaded(pattern::read_fold(root, options.frame), "FOLD");
  FoldPuzzle puzzle = fold_puzzle_from_node(root);
  return {puzzle,
          loaded(puzzle.sheet, "JSON puzzle").description,
          id_of(root),
          {},
          asks_for_ways(root)};
}

bool anything(std::string_view /*text*/) { return true; }

// NOLINTBEGIN(performance-unnecessary-value-param): every reader has the one signature
/// In the order in which they are recognised.
constexpr auto known_grid_formats = std::to_array<Format<Swaps>>({
    {"mtx", " mtx ", looks_like_matrix_market,
     [](Text text, const ReadOptions&) {
       return loaded({read_matrix_market(text), {"Matrix Market"}});
     }},
    // The binary formats, which are read before the bytes become text.
    {"npy", " npy ", nullptr, nullptr},
    {"xlsx", "", nullptr, nullptr},
    {"graph6", " g6 s6 d6 graph6 sparse6 digraph6 ", looks_like_graph6,
     [](Text text, const ReadOptions& options) { return loaded(read_graph6(text, options)); }},
    {"dimacs", " dimacs col clq gr ", looks_like_dimacs,
     [](Text text, const ReadOptions& options) { return loaded(read_dimacs(text, options)); }},
    {"graphml", " graphml ", looks_like_graphml,
     [](Text text, const ReadOptions& options) { return loaded(read_graphml(text, options)); }},
    {"gml", " gml ", looks_like_gml,
     [](Text text, const ReadOptions& options) { return loaded(read_gml(text, options)); }},
    {"pajek", " net paj pajek ", looks_like_pajek,
     [](Text text, const ReadOptions& options) { return loaded(read_pajek(text, options)); }},
    {"edges", " edges edgelist el ", nullptr,
     [](Text text, const ReadOptions& options) {
       return loaded(read_edge_list(text, false, options));
     }},
    {"arcs", " arcs ", nullptr,
     [](Text text, const ReadOptions& options) {
       return loaded(read_edge_list(text, true, options));
     }},
    {"json", " json jsonl ", looks_like_json_object, swaps_json},
    {"literal", "", looks_like_literal, grid_literal},
    {"auto", "", anything, nullptr, guessed_table},
    {"table", "", nullptr, nullptr, any_table<table::SizeLine::absent>},
    {"sized", "", nullptr, nullptr, any_table<table::SizeLine::present>},
    {"rows", "", nullptr,
     [](Text text, const ReadOptions&) { return loaded(read_plain_rows(text)); }},
    {"csv", "", nullptr, nullptr, separated<','>},
    {"tsv", "", nullptr, nullptr, separated<'\t'>},
    {"semicolons", "", nullptr, nullptr, separated<';'>},
    {"spaces", "", nullptr, nullptr, separated<table::spaces>},
    {"pipes", "", nullptr, nullptr, piped_table},
});

constexpr auto known_sheet_formats = std::to_array<Format<Folds>>({
    {"json", " json jsonl ", looks_like_json_object, folds_json},
    {"fold", " fold ", nullptr,
     [](Text text, const ReadOptions& options) {
       return loaded(pattern::read_fold(parse_json(text), options.frame), "FOLD");
     }},
    {"svg", " svg ", pattern::looks_like_svg,
     [](Text text, const ReadOptions&) { return loaded(pattern::read_svg(text), "SVG"); }},
    {"cp", " cp ", pattern::looks_like_cp,
     [](Text text, const ReadOptions&) { return loaded(pattern::read_cp(text), "CP"); }},
    {"literal", "", looks_like_literal, sheet_literal},
    {"map", "", anything,
     [](Text text, const ReadOptions&) {
       return loaded(read_map_text(with_plain_spaces(std::move(text))), "letters");
     }},
});
// NOLINTEND(performance-unnecessary-value-param)

template <class Formats>
std::vector<std::string> names_of(const Formats& formats) {
  std::vector<std::string> names;
  for (const auto& format : formats)
    if (format.name != "auto") names.emplace_back(format.name);
  return names;
}

/// The format that the options or the extension settle; null if only the content can tell.
template <class Formats>
auto named_format(const Formats& formats, const Source& source, const ReadOptions& options)
    -> decltype(formats.data()) {
  const bool asked = !options.format.empty() && options.format != "auto";
  const std::string extension = " " + source.extension() + " ";
  for (const auto& format : formats)
    if (asked ? format.name == options.format
              : format.extensions.find(extension) != std::string_view::npos)
      return &format;
  if (asked)
    throw InputError(fmt::format("{} is not a format; the formats are {}",
                                 in_quotes(options.format), joined(names_of(formats), ", ")));
  return nullptr;
}

/// Text copied from a chat or a README may still have its Markdown fence. Line numbers stay as they
/// are.
void drop_code_fence(Text& text) {
  constexpr std::string_view fence = "```";
  if (!text.starts_with(fence) || !trimmed(text).ends_with("\n```")) return;
  text.erase(text.rfind(fence));
  text.erase(0, text.find('\n'));
}

/// Line numbers stay as they are.
void blank_first_lines(Text& text, std::size_t count) {
  std::size_t end = 0;
  std::size_t lines = 0;
  for (; lines < count && end < text.size(); ++lines)
    end = std::min(text.find('\n', end), text.size() - 1) + 1;
  if (lines > 0) text.replace(0, end, lines, '\n');
}

Text text_to_read(std::string bytes, const ReadOptions& options) {
  Text text = as_text(std::move(bytes));
  drop_code_fence(text);
  blank_first_lines(text, options.skip.value_or(0));
  if (trimmed(text).empty()) throw InputError("the file is empty", line_place(1));
  return text;
}

template <class Formats>
auto read_text(const Formats& formats, decltype(formats.data()) format, std::string bytes,
               const ReadOptions& options, TableOrigin origin = {}) {
  origin.byte_order_mark = bytes.starts_with("\ufeff");
  Text text = text_to_read(std::move(bytes), options);
  if (!format)
    format = &*std::ranges::find_if(
        formats, [&](const auto& f) { return f.recognises && f.recognises(text); });
  if (format->read) return format->read(std::move(text), options);
  return format->read_from(
      table::with_wild_cells_masked(with_plain_spaces(std::move(text)), options), options, origin);
}

}  // namespace

Swaps read_swaps(const Input& input, const ReadOptions& options) {
  return with_file_name(input, [&] {
    const Source source(input);
    const auto* format = named_format(known_grid_formats, source, options);
    if (options.pair) {
      Text text = text_to_read(source.bytes(), options);
      if (looks_like_json_object(text)) return swaps_json(std::move(text), options);
      return read_pair(with_plain_spaces(std::move(text)), input.name, options);
    }
    const bool is_asked = !options.format.empty() && options.format != "auto";
    TableOrigin origin;
    if (!is_asked && source.extension() == "csv") origin.named_separator = ',';
    if (!is_asked && source.extension() == "tsv") origin.named_separator = '\t';
    if (source.file() && (!format || format->name == "rows") && !origin.named_separator &&
        options.header != true && options.labels != true && options.skip.value_or(0) == 0)
      if (auto grid = read_packed_grid(*source.file(), thread_count(options.threads)))
        return loaded({std::move(*grid), {"rows of characters"}});
    std::string bytes = source.bytes();
    if (format ? format->name == "npy" : looks_like_npy(bytes)) return loaded(read_npy(bytes));
    if (is_asked ? format->name == "xlsx" : looks_like_zip(bytes)) {
      Text text = sheet_as_text(bytes, options.tab).tsv;
      blank_first_lines(text, options.skip.value_or(0));
      return separated<'\t'>(text, options, {.is_typed = false});
    }
    if (options.skip.value_or(0) == 0 && options.format != "rows")
      if (auto reading = read_marked_table(bytes, options)) return loaded(std::move(*reading));
    return read_text(known_grid_formats, format, std::move(bytes), options, origin);
  });
}

Folds read_folds(const Input& input, const ReadOptions& options) {
  return with_file_name(input, [&] {
    const Source source(input);
    const auto* format = named_format(known_sheet_formats, source, options);
    if (source.file() && (!format || format->name == "map"))
      if (auto sheet = read_packed_sheet(*source.file(), thread_count(options.threads)))
        return loaded(std::move(*sheet), "letters");
    return read_text(known_sheet_formats, format, source.bytes(), options);
  });
}

std::vector<std::string> grid_formats() { return names_of(known_grid_formats); }
std::vector<std::string> sheet_formats() { return names_of(known_sheet_formats); }

}  // namespace fewest
