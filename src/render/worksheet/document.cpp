// The cards in order, as one HTML file that needs no script. The browser breaks the pages, so the
// same file suits any paper.

#include "render/worksheet/card.hpp"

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
header{margin-bottom:2mm;break-inside:avoid}
.top{display:flex;flex-wrap:wrap;gap:0 6mm;align-items:flex-end;margin-bottom:3mm}
.top .line{flex:1 1 30mm;font-size:inherit}
.top h1+.line{flex-grow:3}
aside{border:.3mm solid #999;border-radius:2mm;padding:2mm 3mm;margin-bottom:2mm;display:flex;gap:6mm}
aside h2{flex:none}
aside .row{column-gap:7mm}
aside figcaption{contain:none}
.cards{display:flex;flex-wrap:wrap;column-gap:4mm}
article{box-sizing:border-box;flex:1 1 auto;min-width:min(100%,89mm);break-inside:avoid;border-top:.3mm solid #999;padding:2mm 0 3mm}
article>p,article h2{contain:inline-size}
.row{display:flex;flex-wrap:wrap;gap:1mm 3mm;align-items:flex-start}
figure{margin:0;min-width:22mm;max-width:100%}
figcaption,figure small{contain:inline-size;display:block;font-size:9pt}
figure small{font-size:8pt;line-height:1.2}
figure:has(small){min-width:min(100%,60mm)}
.line{box-sizing:border-box;height:7.5mm;display:flex;align-items:flex-end;border-bottom:.2mm solid #777;font-size:9pt}
.work{width:0;flex:1 1 26mm;display:flex;flex-wrap:wrap;gap:1mm 3mm;align-items:flex-start}
.work:has(.qr){min-width:min-content}
.lines{flex:1 1 26mm}
.numbered{display:grid;column-gap:4mm;grid-template-columns:repeat(auto-fit,minmax(min(100%,38mm),1fr))}
#puzzles article{counter-increment:puzzle}
.cut{position:relative}
.cut::after{content:"No. " counter(puzzle);position:absolute;left:2.5mm;top:2mm;font-size:6pt}
.qr{flex:none;font-size:8pt;text-align:center}
.qr svg{max-width:none}
.key{display:flex;flex-wrap:wrap;gap:0 6mm}
.key svg{display:inline}
#answers{break-before:page}
#answers .work{display:block;flex-basis:45mm;font-size:9pt;line-height:1.2}
#answers .work p{margin:0}
ol{columns:42mm;margin:0 0 1mm;padding:0;list-style-position:inside}
li{break-inside:avoid}
@media screen{body{padding:6mm 4mm}#answers{margin-top:30mm}}
@media screen and (max-width:500px){aside{display:block}}
)";

std::string writing_line(std::string_view label) {
  return fmt::format(R"(<div class="line">{}</div>)", label);
}

/// A numbered line for each move; plain ones where the moves are many, or not known.
std::string writing_lines(std::optional<std::size_t> moves) {
  constexpr std::size_t most_numbered = 16;
  constexpr std::size_t plain = 4;
  const bool numbered = moves > 0U && moves <= most_numbered;
  std::string lines;
  for (std::size_t line = 1; line <= (numbered ? moves.value_or(0) : plain); ++line)
    lines += writing_line(numbered ? fmt::format("{}.", line) : "");
  return fmt::format(R"(<div class="lines{}">{}</div>)", numbered ? " numbered" : "", lines);
}

template <class Field>
bool all_share(const std::vector<const WorksheetCard*>& cards, Field field) {
  return all_of(cards,
                [&](const WorksheetCard* card) { return card->*field == cards.front()->*field; });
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
        R"(<article><h2>Answer {} <span>{}</span></h2><div class="row">{}<div class="work">{}</div></div></article>)"
        "\n",
        number++, card->verdict, card->marked, card->answer);
  }
  std::string examples;
  for (const std::string_view kind : {"Swap", "Fold"})
    if (const auto first = std::ranges::find(cards, kind, &WorksheetCard::kind);
        first != cards.end())
      examples += fmt::format(R"(<aside><h2>Example</h2><div class="row">{}</div></aside>)",
                              (*first)->example);
  return fmt::format(
      R"(<!doctype html>
<html lang="en"><head><meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'; img-src data:">
<link rel="icon" href="data:,"><title>{0}</title>
<style>{1}</style></head><body>
<section id="puzzles"><header><div class="top"><h1 dir="auto">{0}</h1>{2}{3}</div>{4}{6}
<p><b>Par</b> is the fewest moves that can do it. Can you match it?</p></header>
<div class="cards">{5}</div></section>
<section id="answers"><header><h1>Answers: <bdi>{0}</bdi></h1>
<p>Each answer is one way; there are often others that are just as short.</p></header>
<div class="cards">{7}</div></section></body></html>
)",
      picture::escaped(title), worksheet_style, writing_line("Name"), writing_line("Date"),
      same_rules ? cards.front()->rules : "", puzzles, examples, answers);
}

}  // namespace fewest::worksheet
