// The self-contained page: a scene, beside the script and style of web/.
#include <fewest/show.hpp>

#include "render/canvas.hpp"
#include "render/page_files.hpp"
#include "render/wording.hpp"

namespace fewest {
namespace {

std::string page(std::string_view title, std::string_view body) {
  return fmt::format(R"(<!doctype html>
<html lang="en"><head><meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; script-src 'unsafe-inline'; style-src 'unsafe-inline'; img-src data:">
<link rel="icon" href="data:,"><title>{}</title>
<style>{}</style></head><body>{}</body></html>
)",
                     picture::escaped(title), page_style(), body);
}

template <class Puzzle, class Move>
std::string page_of(const Puzzle& puzzle, const Answer<Move>& answer, const ShowOptions& options) {
  const std::string title = options.puzzle_only ? challenge_of(answer) : headline(answer);
  if (const std::string scene = to_scene(puzzle, answer, options); scene != "null")
    return page(title,
                fmt::format(R"(<main></main><script type="application/json" id="data">{}</script>)"
                            "\n"
                            R"(<script type="module">{}</script>)",
                            scene, page_script()));
  return page(title, "<main><h1>An overview</h1><p>This puzzle is too large to play.</p>" +
                         to_svg(puzzle, answer, options) + "</main>");
}

}  // namespace

std::string to_html(const SwapPuzzle& puzzle, const SwapAnswer& answer,
                    const ShowOptions& options) {
  return page_of(puzzle, answer, options);
}
std::string to_html(const FoldPuzzle& puzzle, const FoldAnswer& answer,
                    const ShowOptions& options) {
  return page_of(puzzle, answer, options);
}

}  // namespace fewest
