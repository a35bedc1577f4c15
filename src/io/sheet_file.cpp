#include "core/units.hpp"
#include "io/formats.hpp"
#include "io/json_puzzle.hpp"
#include "io/sheets/drawing.hpp"

namespace fewest {
namespace {

using Folds = Loaded<FoldPuzzle>;
using ReadSheet = Folds(const std::string&, const ReadOptions&);

Folds described(Folds folds, std::string_view remark) {
  const Sheet& sheet = folds.puzzle.sheet;
  folds.description = fmt::format("{} x {} panels, {}", sheet.rows(), sheet.columns(), remark);
  return folds;
}

Folds drawn(const pattern::Drawing& drawing, std::string remark, const ReadOptions& options) {
  if (drawing.unit) remark += fmt::format(", sizes in {}", name(*drawing.unit));
  return described({{pattern::sheet_from_drawing(drawing, options.allowance)}, {}}, remark);
}

Folds from_literal(const std::string& text, const ReadOptions& /*options*/) {
  return described({{sheet_in(*parse_literal(with_plain_spaces(text)))}, {}}, "a list in brackets");
}

Folds from_fold(const std::string& text, const ReadOptions& options) {
  return drawn(pattern::read_fold(*parse_json(text), options.frame), "FOLD", options);
}

Folds from_json(const std::string& text, const ReadOptions& options) {
  if (!looks_like_json_object(text)) return from_literal(text, options);
  const Document root = parse_json(text);
  if (!root->find("creases"))
    for (const char* field : {"vertices_coords", "file_spec", "file_frames"})
      if (root->find(field)) return from_fold(text, options);
  return described(fold_puzzle_in(*root), "JSON puzzle");
}

/// In the order in which they are recognised.
constexpr auto sheet_format_table = std::to_array<Format<ReadSheet>>({
    {"json", "json jsonl", looks_like_json_object, from_json},
    {"fold", "fold", nullptr, from_fold},
    {"svg", "svg", [](std::string_view text) { return trimmed(text).starts_with('<'); },
     [](auto& text, auto& options) { return drawn(pattern::read_svg(text), "SVG", options); }},
    {"cp", "cp", pattern::looks_like_cp,
     [](auto& text, auto& options) { return drawn(pattern::read_cp(text), "CP", options); }},
    {"literal", "", looks_like_literal, from_literal},
    {"map", "", [](std::string_view) { return true; },
     [](auto& text, auto&) { return described({{pattern::read_map(text)}, {}}, "letters"); }},
});

}  // namespace

Folds read_folds(const Input& input, const ReadOptions& options) {
  return with_file_name(input, [&] {
    Source source(input);
    const auto* named = format_for(sheet_format_table, input, options.format);
    if (!named || named->name == "map")
      if (auto sheet = read_packed_sheet(source, options.threads))
        return described({{std::move(*sheet)}, {}}, "letters");
    const std::string text = as_text(source.bytes(), &options);
    return format_for(sheet_format_table, input, options.format, text)->read(text, options);
  });
}

std::vector<std::string> sheet_formats() { return names_of(sheet_format_table); }

}  // namespace fewest
