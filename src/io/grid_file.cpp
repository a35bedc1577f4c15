#include "io/grid_file.hpp"

#include <algorithm>

#include "core/parallel.hpp"
#include "io/foreign.hpp"
#include "io/formats.hpp"
#include "io/graphs/graphs.hpp"
#include "io/json_grid.hpp"
#include "io/json_puzzle.hpp"
#include "io/json_table.hpp"
#include "io/literal.hpp"
#include "io/matrix_market.hpp"
#include "io/npy.hpp"
#include "io/packed.hpp"
#include "io/tables/printed.hpp"
#include "io/tables/table.hpp"
#include "io/workbook/xlsx.hpp"

namespace fewest {
namespace {

using ReadGrid = GridReading (*)(std::string_view, const ReadOptions&);

/// In the order in which they are recognised. Those with no reader may have several readings.
constexpr auto grid_format_table = std::to_array<Format<ReadGrid>>({
    {"mtx", " mtx ", looks_like_matrix_market,
     [](std::string_view text, const ReadOptions&) {
       return GridReading{read_matrix_market(text), {"Matrix Market"}};
     }},
    {"npy", " npy "},
    {"xlsx"},
    {"graph6", " g6 s6 d6 graph6 sparse6 digraph6 ", looks_like_graph6, read_graph6},
    {"dimacs", " dimacs col clq gr ", looks_like_dimacs, read_dimacs},
    {"graphml", " graphml ", looks_like_graphml, read_graphml},
    {"gml", " gml ", looks_like_gml, read_gml},
    {"pajek", " net paj pajek ", looks_like_pajek, read_pajek},
    {"edges", " edges edgelist el "},
    {"arcs", " arcs "},
    {"json", " json jsonl ", looks_like_json_object},
    {"json-rows", "", looks_like_json_object},
    {"literal", "", looks_like_literal},
    {"rows", "", nullptr,
     [](std::string_view text, const ReadOptions&) { return read_plain_rows(text); }},
    {"table"},
    {"sized"},
    {"csv"},
    {"tsv"},
    {"semicolons"},
    {"spaces"},
    {"pipes"},
    {"column"},
});

OpenedGrid one_way(GridReading grid) {
  if (grid.has_one_dimension) return {{{}, row_or_column(std::move(grid))}};
  return {{{}, {only_reading(std::move(grid))}}};
}

/// JSON Lines: one flat record a line.
bool has_a_record_a_line(std::string_view text) {
  const std::string_view first = text.substr(0, text.find('\n'));
  return first.starts_with('{') && first.ends_with('}') &&
         first.find_first_of("[{", 1) == std::string_view::npos &&
         text.substr(first.size()).starts_with("\n{");
}

OpenedGrid open_json(std::string text, const ReadOptions& options) {
  if (has_a_record_a_line(text)) text = "[" + text + "]";
  const bool is_object = looks_like_json_object(text);
  const Node root =
      is_object ? parse_json(text) : parse_literal(with_plain_spaces(std::move(text)));
  if (auto readings = json_table_readings(root, options); !readings.empty())
    return {{{}, readings}};
  if (!is_object) {
    const bool is_flat = std::ranges::all_of(root.items, &Node::is_scalar) &&
                         !std::ranges::all_of(root.items, is_string);
    return one_way({grid_from_node(root, ""), {"a list in brackets"}, {}, is_flat});
  }
  const SwapPuzzle puzzle = swap_puzzle_from_node(root);
  const GridReading source{puzzle.source, {"JSON puzzle"}};
  OpenedGrid opened = one_way(source);
  opened.puzzle = {puzzle, description_of(source), id_of(root), asks_for_ways(root)};
  return opened;
}

Lazy<GridReading> edges_in(const std::shared_ptr<const std::string>& text, bool are_arcs,
                           const ReadOptions& options) {
  return lazily([=] { return read_edge_list(*text, are_arcs, options); });
}

OpenedGrid open_edges(std::string text, bool are_arcs, const ReadOptions& options) {
  const auto shared = std::make_shared<const std::string>(std::move(text));
  OpenedGrid opened = one_way(read_edge_list(*shared, are_arcs, options));
  opened.file.readings[0].arcs = edges_in(shared, true, options);
  return opened;
}

/// A narrow table may also be a list of edges.
OpenedGrid open_table(std::string text, const ReadOptions& options, const table::Origin& origin) {
  const auto shared = std::make_shared<const std::string>(std::move(text));
  std::vector<Reading> readings = table_readings(shared, options, origin);
  if (!options.format.empty()) return {{{}, readings}};
  const bool has_header = has_edge_header(*shared);
  const Reading& table = readings[0];
  const std::size_t width = table.columns + (table.margins[0].is_taken ? 1 : 0);
  // NetworkX ends each edge with a dictionary.
  if (has_header || trimmed(*shared).ends_with('}') ||
      (width >= 2 && width <= 3 && table.setting("format") != "table"))
    readings.push_back({.grid = edges_in(shared, false, options),
                        .arcs = edges_in(shared, true, options),
                        .standing = has_header ? Standing::plain : Standing::fallback,
                        .cutting = has_header ? Cutting::edges_by_header : Cutting::edges,
                        .settings = {{"format", "edges", "each row is an edge of a graph"}}});
  return {{{}, readings}};
}

OpenedGrid open_workbook(const std::string& bytes, ReadOptions options) {
  options.encoding = {};
  SheetText sheet = sheet_as_text(bytes, options.tab);
  for (std::string& text : sheet.texts)
    text = with_plain_spaces(text_to_read(std::move(text), options));
  if (options.format == "edges" || options.format == "arcs")
    return open_edges(std::move(sheet.texts.back()), options.format == "arcs", options);
  // A sheet has its own cells, whatever parts those of the other file.
  options.format = options.format.empty() || options.format == "xlsx" ? "" : "tsv";
  const table::Origin origin{.kind = table::Origin::Kind::sheet,
                             .remark = "sheet " + in_quotes(sheet.tab)};
  OpenedGrid opened = open_table(std::move(sheet.texts[0]), options, origin);
  if (sheet.texts.size() > 1)
    for (Reading& filled : open_table(std::move(sheet.texts[1]), options, origin).file.readings) {
      filled.standing = std::max(filled.standing, Standing::fallback);
      opened.file.readings.push_back(std::move(filled));
    }
  return opened;
}

OpenedGrid open_source(const Source& source, const ReadOptions& options) {
  const auto* format = named_format(grid_format_table, source, options);
  const bool is_asked = !options.format.empty();
  table::Origin origin;
  if (!is_asked && source.extension() == "csv") origin.named_separator = ',';
  if (!is_asked && source.extension() == "tsv") origin.named_separator = '\t';
  const bool starts_at_the_top = options.skip.value_or(0) == 0;
  if (source.file() && (!format || format->name == "rows") && !origin.named_separator &&
      options.header != true && options.labels != true && starts_at_the_top)
    if (auto grid = read_packed_grid(*source.file(), thread_count(options.threads)))
      return one_way({std::move(*grid), {"rows of characters"}});
  std::string bytes = source.bytes();
  if (format ? format->name == "npy" : looks_like_npy(bytes)) return one_way(read_npy(bytes));
  if (looks_like_zip(bytes) || options.format == "xlsx") return open_workbook(bytes, options);
  if (starts_at_the_top && options.format != "rows")
    if (auto readings = marked_table_readings(bytes, options); !readings.empty())
      return {{{}, readings}};
  origin.byte_order_mark = bytes.starts_with("\ufeff");
  std::string text = text_to_read(std::move(bytes), options);
  if (!format) format = recognised_format(grid_format_table, text);
  if (!format) refuse_if_markup(text);
  if (format && (format->name == "edges" || format->name == "arcs"))
    return open_edges(std::move(text), format->name == "arcs", options);
  if (format && format->read) return one_way(format->read(text, options));
  if (format && format->recognises) return open_json(std::move(text), options);
  const bool may_be_aligned = !is_asked && !origin.named_separator;
  return open_table(table::in_plain_form(with_plain_spaces(std::move(text)), may_be_aligned),
                    options, origin);
}

}  // namespace

OpenedGrid open_grid(const Input& input, ReadOptions options) {
  if (options.format == "auto") options.format.clear();
  OpenedGrid opened = with_file_name(input, [&] { return open_source(Source(input), options); });
  opened.file.name = name_of(input);
  return opened;
}

std::vector<std::string> grid_formats() { return names_of(grid_format_table); }

}  // namespace fewest
