#include "core/written_form.hpp"
#include "io/json_puzzle.hpp"
#include "io/tables/cut.hpp"

namespace fewest {
namespace {

/// In the order in which they are recognised. Those with no reader may have several readings.
constexpr auto grid_format_table = std::to_array<Format<ReadGrid>>({
    {"mtx", "mtx", looks_like_matrix_market, read_matrix_market},
    {"npy", "npy"},
    {"xlsx"},
    {"graph6", "g6 s6 d6 graph6 sparse6 digraph6", looks_like_graph6, read_graph6},
    {"dimacs", "dimacs col clq gr", looks_like_dimacs, read_dimacs},
    {"graphml", "graphml", looks_like_graphml, read_graphml},
    {"gml", "gml", looks_like_gml, read_gml},
    {"pajek", "net paj pajek", looks_like_pajek, read_pajek},
    {"edges", "edges edgelist el"},
    {"arcs", "arcs"},
    {"json", "json jsonl", looks_like_json_object},
    {"json-rows", "", looks_like_json_object},
    {"literal", "", looks_like_literal},
    {"rows", "", nullptr, read_plain_rows},
    {"table"},
    {"sized"},
    {"csv"},
    {"tsv"},
    {"semicolons"},
    {"spaces"},
    {"pipes"},
    {"column"},
});

GridFile open_json(std::string text, const ReadOptions& options) {
  // JSON Lines has one flat record a line.
  if (const std::string_view first = up_to(text, '\n');
      first.starts_with('{') && first.ends_with('}') && !has_any(first.substr(1), "[{") &&
      text.compare(first.size(), 2, "\n{") == 0)
    text = "[" + text + "]";
  const bool is_object = looks_like_json_object(text);
  const Document root = is_object ? parse_json(text) : parse_literal(with_plain_spaces(text));
  if (Readings readings = json_table_readings(*root, options); !readings.empty()) return {readings};
  const bool is_flat =
      all_of(root->items, &Node::is_scalar) && !all_of(root->items, &Node::is_string);
  if (!is_object) return {readings_of({grid_in(*root), {"a list in brackets"}, {}, is_flat})};
  Loaded<SwapPuzzle> loaded = swap_puzzle_in(*root);
  const GridReading source{loaded.puzzle.source, {"JSON puzzle"}};
  loaded.description = description_of(source);
  return {.readings = readings_of(source), .puzzle = std::move(loaded)};
}

Lazy<GridReading> edges_in(const SharedText& text, bool are_arcs, ReadOptions options) {
  if (are_arcs) options.directed = true;
  return lazily<GridReading>([=] { return read_edge_list(*text, options); });
}

Readings open_edges(const SharedText& text, bool are_arcs, const ReadOptions& options) {
  Readings readings = readings_of(edges_in(text, are_arcs, options).get());
  readings[0].arcs = edges_in(text, true, options);
  return readings;
}

/// A narrow table may also be a list of edges, each of which NetworkX ends with a dictionary.
Readings open_table(const SharedText& text, const ReadOptions& options, const Origin& origin) {
  Readings readings = table_readings(text, options, origin);
  if (!options.format.empty()) return readings;
  const bool has_header = has_edge_header(*text);
  const std::size_t width = readings[0].columns + (readings[0].margins[0].is_taken ? 1 : 0);
  if (has_header || trimmed(*text).ends_with('}') ||
      (width >= 2 && width <= 3 && readings[0].picks.format != "table"))
    readings.push_back({.grid = edges_in(text, false, options),
                        .standing = has_header ? Standing::plain : Standing::fallback,
                        .cutting = has_header ? Cutting::edges_by_header : Cutting::edges,
                        .picks = {"edges"},
                        .arcs = edges_in(text, true, options)});
  return readings;
}

/// The texts after the first are other ways to lay out the same table.
Readings open_tables(const std::vector<SharedText>& texts, const ReadOptions& options,
                     const Origin& origin) {
  Readings readings;
  for (const SharedText& text : texts)
    for (const Reading& reading : open_table(text, options, origin))
      readings.emplace_back(reading).standing =
          std::max(reading.standing, text == texts[0] ? Standing::plain : Standing::fallback);
  return readings;
}

Readings open_workbook(const std::string& bytes, ReadOptions options) {
  options.encoding = {};
  const auto [texts, tab] = sheet_as_text(bytes, options.tab);
  const auto plain = [&](auto& text) { return shared(with_plain_spaces(as_text(text, &options))); };
  if (is_one_of(options.format, "edges arcs"))
    return open_edges(plain(texts.back()), options.format == "arcs", options);
  // A sheet has its own cells, whatever parts those of the other file.
  options.format = options.format.empty() || options.format == "xlsx" ? "" : "tsv";
  const Origin origin{.kind = Origin::Kind::sheet, .remark = "sheet " + in_quotes(tab)};
  return open_tables(mapped(texts, plain), options, origin);
}

GridFile open_source(const Input& input, const ReadOptions& options) {
  Source source(input);
  const auto* format = format_for(grid_format_table, input, options.format);
  Origin origin;
  if (options.format.empty() && is_one_of(extension_of(input), "csv tsv"))
    origin.named_separator = extension_of(input) == "csv" ? ',' : '\t';
  const bool starts_at_the_top = options.skip.value_or(0) == 0;
  if ((!format || format->name == "rows") && !origin.named_separator && options.header != true &&
      options.labels != true && starts_at_the_top)
    if (auto grid = read_packed_grid(source, options.threads))
      return {readings_of({std::move(*grid), {"rows of characters"}})};

  std::string bytes = source.bytes();
  if (format ? format->name == "npy" : bytes.starts_with(npy_mark))
    return {readings_of(read_npy(bytes))};
  if (bytes.starts_with("PK\x03\x04") || options.format == "xlsx")
    return {open_workbook(bytes, options)};
  std::string_view rest = bytes;
  origin.byte_order_mark = take_prefix(rest, utf8_mark);
  if (starts_at_the_top && options.format != "rows" && take_prefix(rest, table_mark) &&
      has_any(rest.substr(0, 1), ",\t")) {
    const std::string_view says = up_to(rest, '\n');
    if (!is_utf8(rest)) refuse_at(line_place(1), "a table with this first line must be UTF-8");
    origin = {Origin::Kind::exact,
              says[0],
              {contains(says, "labels=true"), contains(says, "header=true")}};
    return {table_readings(shared(std::string(rest.substr(says.size()))), options, origin)};
  }

  std::string text = as_text(std::move(bytes), &options);
  format = format_for(grid_format_table, input, options.format, text);
  if (!format) refuse_if_markup(text);
  if (format && is_one_of(format->name, "edges arcs"))
    return {open_edges(shared(std::move(text)), format->name == "arcs", options)};
  if (format && format->read) return {readings_of(format->read(text, options))};
  if (format && format->recognises) return open_json(std::move(text), options);
  const bool may_be_aligned = options.format.empty() && !origin.named_separator;
  const bool has_tabs = !may_be_aligned || contains(text, '\t');
  const auto forms = table::plain_forms(with_plain_spaces(std::move(text)), may_be_aligned);
  Readings readings = open_tables(forms, options, origin);
  // No option asks for aligned columns, and `tsv` would not find them.
  for (Reading& reading : readings)
    if (!has_tabs && reading.picks.format == "tsv") reading.picks.format.clear();
  return {readings};
}

}  // namespace

GridFile open_grid(const Input& input, ReadOptions options) {
  if (options.format == "auto") options.format.clear();
  GridFile file = with_file_name(input, [&] { return open_source(input, options); });
  file.name = name_of(input);
  return file;
}

std::vector<std::string> grid_formats() { return names_of(grid_format_table); }

}  // namespace fewest
