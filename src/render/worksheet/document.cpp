// The cards in order, as one HTML file that needs no script. The browser breaks the pages, so the
// same file suits any paper.
#include <algorithm>

#include "render/worksheet/parts.hpp"

namespace fewest::worksheet {
namespace {

constexpr std::string_view worksheet_style = R"(
@page{margin:12mm 12mm 16mm;@bottom-center{content:counter(page);font:9pt Helvetica,Arial,sans-serif}}
html{background:#fff;color:#1b1b1f;color-scheme:only light;font:11pt/1.3 Helvetica,Arial,sans-serif}
body{max-width:186mm;margin:0 auto;overflow-wrap:anywhere}
h1{font-size:20pt;line-height:1.15;margin:0}
h2{font-size:12pt;margin:0 0 1.5mm}
h2 span{font-weight:400;margin-left:3mm}
p{margin:0 0 2mm}
svg{display:block;max-width:100%;height:auto;fill:#1b1b1f}
header{margin-bottom:3mm;break-inside:avoid}
article{break-inside:avoid;border-top:.3mm solid #999;padding:2.5mm 0 4mm}
.row{display:flex;flex-wrap:wrap;gap:3mm 4mm;align-items:flex-start}
figure{margin:0;min-width:22mm;max-width:100%}
figcaption,figure small{contain:inline-size;display:block;font-size:9pt}
figure small{font-size:8pt;line-height:1.2}
figure:has(small){min-width:min(100%,60mm)}
.line{box-sizing:border-box;height:8mm;display:flex;align-items:flex-end;border-bottom:.2mm solid #777;font-size:9pt}
.name{display:flex;gap:6mm;margin:2mm 0 4mm}
.name .line{flex:1;font-size:inherit}
.name .line:first-child{flex:2}
.work{flex:1;display:flex;gap:3mm;align-items:flex-start}
.lines{flex:1;min-width:45mm}
.numbered{display:grid;column-gap:5mm;grid-template-columns:repeat(auto-fit,minmax(45mm,1fr))}
#puzzles article{counter-increment:puzzle}
.cut{position:relative}
.cut::after{content:"No. " counter(puzzle);position:absolute;left:2.5mm;top:2mm;font-size:6pt}
.qr{flex:none;font-size:8pt;text-align:center}
.qr svg{max-width:none}
.key{display:flex;flex-wrap:wrap;gap:0 6mm}
.key svg{display:inline}
#answers{break-before:page}
#answers .row{gap:2mm;align-items:stretch}
#answers figure{min-width:33mm;display:flex;flex-direction:column}
#answers figcaption{font-size:8pt;line-height:1.2;min-height:2.4em}
#answers .row p{width:100%;font-size:10pt;margin:0}
ol{width:100%;columns:55mm;margin:0;padding:0;font-size:9pt;list-style-position:inside}
li{break-inside:avoid}
@media screen{body{padding:6mm 4mm}#answers{margin-top:30mm}}
@media screen and (max-width:500px){.work{flex-wrap:wrap}}
)";

std::string writing_line(std::string_view label) {
  return fmt::format(R"(<div class="line">{}</div>)", label);
}

/// A numbered line for each move; plain ones where the moves are many, or not known.
std::string writing_lines(std::optional<std::size_t> moves) {
  constexpr std::size_t most_numbered = 16;
  constexpr std::size_t plain = 6;
  const bool numbered = moves > 0U && moves <= most_numbered;
  std::string lines;
  for (std::size_t line = 1; line <= (numbered ? moves.value_or(0) : plain); ++line)
    lines += writing_line(numbered ? fmt::format("{}.", line) : "");
  return fmt::format(R"(<div class="lines{}">{}</div>)", numbered ? " numbered" : "", lines);
}

template <class Field>
bool all_share(const std::vector<const WorksheetCard*>& cards, Field field) {
  return std::ranges::all_of(
      cards, [&](const WorksheetCard* card) { return card->*field == cards.front()->*field; });
}

}  // namespace

std::string document(std::string title, std::vector<const WorksheetCard*> cards) {
  std::ranges::stable_sort(
      cards, {}, [](const WorksheetCard* card) { return card->moves.value_or(SIZE_MAX); });
  if (title.empty())
    title = all_share(cards, &WorksheetCard::kind) ? fmt::format("{} puzzles", cards.front()->kind)
                                                   : "Puzzles";
  const bool same_rules = all_share(cards, &WorksheetCard::rules);
  std::string puzzles;
  std::string answers;
  for (std::size_t number = 1; const WorksheetCard* card : cards) {
    puzzles += fmt::format(
        R"(<article><h2>Puzzle {} <span>{}</span></h2>{}<div class="row">{}<div class="work">{}{}</div></div></article>)"
        "\n",
        number, card->challenge, same_rules ? "" : card->rules, card->figures,
        writing_lines(card->moves), card->qr_code);
    answers += fmt::format(
        R"(<article><h2>Answer {} <span>{}</span></h2><div class="row">{}</div></article>)"
        "\n",
        number++, card->verdict, card->answer);
  }
  const bool has_folds = std::ranges::count(cards, "Fold", &WorksheetCard::kind) > 0;
  return fmt::format(
      R"(<!doctype html>
<html lang="en"><head><meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'; img-src data:">
<link rel="icon" href="data:,"><title>{0}</title>
<style>{1}</style></head><body>
<section id="puzzles"><header><h1 dir="auto">{0}</h1><div class="name">{2}{3}</div>{4}
<p><b>Par</b> is the fewest moves that can do it. Can you match it? Write down each move.</p></header>
{5}</section>
<section id="answers"><header><h1>Answers: <bdi>{0}</bdi></h1>
<p>Each answer is one way; there are often others that are just as short.{6}</p></header>
{7}</section></body></html>
)",
      picture::escaped(title), worksheet_style, writing_line("Name"), writing_line("Date"),
      same_rules ? cards.front()->rules : "", puzzles,
      has_folds ? " To fold up is to fold toward you. The back of the paper is shaded." : "",
      answers);
}

}  // namespace fewest::worksheet
