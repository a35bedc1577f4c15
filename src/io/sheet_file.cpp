#include <fmt/core.h>

#include "core/parallel.hpp"
#include "core/units.hpp"
#include "io/formats.hpp"
#include "io/json_puzzle.hpp"
#include "io/json_sheet.hpp"
#include "io/lines.hpp"
#include "io/literal.hpp"
#include "io/packed.hpp"
#include "io/sheets/formats.hpp"
#include "io/sheets/map_text.hpp"

namespace fewest {
namespace {

using Folds = Loaded<FoldPuzzle>;
using ReadSheet = Folds (*)(const std::string&, const ReadOptions&);

Folds loaded(Sheet sheet, std::string_view remark) {
  std::string description =
      fmt::format("{} x {} panels, {}", sheet.rows(), sheet.columns(), remark);
  return {{std::move(sheet)}, std::move(description)};
}

Folds loaded(const pattern::Drawing& drawing, std::string_view remark, const ReadOptions& options) {
  Folds folds = loaded(pattern::sheet_from_drawing(drawing, options.allowance), remark);
  if (drawing.unit) folds.description += fmt::format(", sizes in {}", name(*drawing.unit));
  return folds;
}

Folds sheet_literal(const std::string& text, const ReadOptions& /*options*/) {
  return loaded(sheet_from_node(parse_literal(with_plain_spaces(text)), ""), "a list in brackets");
}

Folds folds_json(const std::string& text, const ReadOptions& options) {
  if (!looks_like_json_object(text)) return sheet_literal(text, options);
  const Node root = parse_json(text);
  if (pattern::is_fold(root))
    return loaded(pattern::read_fold(root, options.frame), "FOLD", options);
  const FoldPuzzle puzzle = fold_puzzle_from_node(root);
  return {puzzle, loaded(puzzle.sheet, "JSON puzzle").description, id_of(root),
          asks_for_ways(root)};
}

/// In the order in which they are recognised.
constexpr auto sheet_format_table = std::to_array<Format<ReadSheet>>({
    {"json", " json jsonl ", looks_like_json_object, folds_json},
    {"fold", " fold ", nullptr,
     [](const std::string& text, const ReadOptions& options) {
       return loaded(pattern::read_fold(parse_json(text), options.frame), "FOLD", options);
     }},
    {"svg", " svg ", pattern::looks_like_svg,
     [](const std::string& text, const ReadOptions& options) {
       return loaded(pattern::read_svg(text), "SVG", options);
     }},
    {"cp", " cp ", pattern::looks_like_cp,
     [](const std::string& text, const ReadOptions& options) {
       return loaded(pattern::read_cp(text), "CP", options);
     }},
    {"literal", "", looks_like_literal, sheet_literal},
    {"map", "", [](std::string_view) { return true; },
     [](const std::string& text, const ReadOptions&) {
       return loaded(read_map_text(with_plain_spaces(text)), "letters");
     }},
});

}  // namespace

Folds read_folds(const Input& input, const ReadOptions& options) {
  return with_file_name(input, [&] {
    const Source source(input);
    const auto* format = named_format(sheet_format_table, source, options);
    if (source.file() && (!format || format->name == "map"))
      if (auto sheet = read_packed_sheet(*source.file(), thread_count(options.threads)))
        return loaded(std::move(*sheet), "letters");
    const std::string text = text_to_read(source.bytes(), options);
    return (format ? format : recognised_format(sheet_format_table, text))->read(text, options);
  });
}

std::vector<std::string> sheet_formats() { return names_of(sheet_format_table); }

}  // namespace fewest
