#include <fewest/read.hpp>
#include <fewest/settings.hpp>

#include "core/common.hpp"

namespace fewest {
namespace {

using Type = OptionRow::Type;
constexpr Type flag = Type::flag, yes_or_no = Type::yes_or_no, whole = Type::count,
               real = Type::seconds, word = Type::text, choice = Type::choice, many = Type::list;
using enum OptionRow::Use;

constexpr unsigned for_grids = verb::swaps | verb::judge;
constexpr unsigned for_sheets = verb::folds | verb::judge;
constexpr unsigned for_stacks = verb::folds | verb::leaflet;
constexpr unsigned for_answers = verb::swaps | verb::folds | verb::leaflet;
constexpr unsigned for_puzzles = verb::swaps | verb::folds;
constexpr unsigned for_sets = verb::generate_swaps | verb::generate_folds;
constexpr unsigned for_all_work = for_answers | for_sets | verb::judge | verb::batch;

class Rows {
 public:
  void add(const std::string& task, OptionRow::Use use, const std::vector<OptionRow>& rows) {
    for (OptionRow row : rows) {
      row.task = task;
      row.use = use;
      all.push_back(std::move(row));
    }
  }

  std::vector<OptionRow> all;
};

std::vector<OptionRow> rule_rows() {
  std::vector<OptionRow> rows;
  for (const RuleDescription& rule : swap_rules())
    rows.push_back(
        {rule.name,
         rule.takes.empty()           ? (rule.follows_files ? yes_or_no : flag)
         : !contains(rule.takes, '|') ? word
                                      : choice,
         rule.takes,
         for_grids | (rule.name == "along" || rule.name == "fixed" ? 0 : verb::generate_swaps),
         rule.summary});
  return rows;
}

// clang-format off
void add_puzzle_options(Rows& rows) {
  const std::string targets = joined(target_names(), ", ") + " or a file";
  const std::string binding_help = "The edge of page 1 that a reader holds (default: left)";
  rows.add("Say what to reach", command_only, {
    {"to", many, "TARGET", for_grids, targets + "; of several, the nearest wins"}});
  rows.add("Say what to reach", reading, {
    {"pair", flag, "", for_grids, "The file holds the source and then the target"},
    {"digits", whole, "N", for_grids, "Compare numbers to N significant digits"}});
  rows.add("Describe the puzzles", command_only, {
    {"to", many, "TARGET", verb::generate_swaps, targets + "; each of several gets its own puzzles"},
    {"targets", word, "FILE", verb::generate_swaps, "Many targets: one a line, or grids with empty lines between"}});
  rows.add("Describe the puzzles", general, {
    {"size", word, "N|RxC", for_sets, "Rows and columns, of cells or panels"},
    {"moves", word, "K|A-B", for_sets, "The proven minimum, or a range to rise through"},
    {"number", whole, "N", for_sets, "How many distinct puzzles of each target (default: one a par)"},
    {"unique", flag, "", for_sets, "Every shortest plan must end the same way"},
    {"impossible", flag, "", for_sets, "Near misses that pass the obvious counts"},
    {"seed", whole, "S", for_sets, "The same seed gives the same puzzles", "0"},
    {"pin", many, "CELLS", verb::generate_swaps, "Leave these in place: R,C, corners, centre, or all that hold a value"},
    {"numbered", flag, "", verb::generate_folds, "Leave the creases open, and ask for the panels in a given order"},
    {"solutions", flag, "", for_sets, "Write a shortest plan with each puzzle"}});
  rows.add("Describe the puzzles", library_only, {
    {"partial", flag, "", for_sets, "Where too few are found, give those, and a warning"}});
  rows.add("Change the rules", reading, rule_rows());
  rows.add("Describe the paper", general, {
    {"layers", choice, "all|some", for_sheets | verb::generate_folds, "Fold through the whole stack (the default), or any part"},
    {"widths", many, "A,B,...", for_sheets, "The columns' widths, left to right, bare or in mm, cm, in or pt"},
    {"heights", many, "A,B,...", for_sheets, "The rows' heights, top to bottom"},
    {"allowance", word, "X", for_sheets, "Count sizes this close as equal"}});
  rows.add("Describe the paper", library_only, {
    {"unit", choice, "mm|cm|in|pt", verb::folds, "Of the sizes that are bare numbers"},
    {"shown_unit", choice, "mm|cm|in|pt", verb::folds, "Of sentences and templates, if it is another"}});
  rows.add("Ask for a stack", command_only, {
    {"pages", word, "FILE", for_sheets, "A grid of the page wanted on each panel's front, or ?"},
    {"order", word, "FILE", for_sheets, "A grid of the leaf that each panel must be, or ?"},
    {"numbered", flag, "", verb::judge, "INPUT is a grid of the leaf that each panel must be"}});
  rows.add("Ask for a stack", general, {
    {"cover", word, "R,C", for_sheets, "The panel that must be leaf 1"},
    {"binding", choice, "left|right|top", verb::folds, binding_help}});
  rows.add("Describe the leaflet", command_only, {
    {"list", flag, "", verb::leaflet, "List the folds"}});
  rows.add("Describe the leaflet", general, {
    {"sheet", word, "SIZE", verb::leaflet, "The flat size"},
    {"finished", word, "SIZE", verb::leaflet, "The folded size"},
    {"panels", whole, "N", verb::leaflet, "How many across, for roll, z and map"},
    {"binding", choice, "left|right|top", verb::leaflet, binding_help},
    {"numbering", choice, "leaves|spread", verb::leaflet, "Pages go leaf by leaf (the default), or round the open sheet: 2 3 4, then 5 6 1"},
    {"allowance", word, "X", verb::leaflet, "How much narrower a panel that tucks in is (default: 2mm or 1/16in)"}});
}

void add_answer_options(Rows& rows) {
  rows.add("Choose what is printed", command_only, {
    {"count", flag, "", for_puzzles, "Only the proven count, or -1"},
    {"json", flag, "", for_answers, "One JSON object"},
    {"plain", flag, "", for_puzzles, "The count, then one move a line, as judges ask"}});
  rows.add("Choose what is printed", general, {
    {"from_one", flag, "", for_answers | for_sets | verb::judge, "Count rows and columns from 1, but not in JSON"},
    {"stack", flag, "", verb::folds, "Also the folded panels, with page numbers"}});
  rows.add("Draw, save or share", command_only, {
    {"draw", word, "FILE", for_answers, "A printable .svg, or an .html page to watch and play"},
    {"output", word, "FILE", verb::swaps, "The rearranged table"},
    {"save_puzzle", word, "FILE.json", for_answers, "The puzzle as it was read, for verify or batch"},
    {"checklist", word, "FILE.csv", verb::swaps, "The steps, one a row, to tick off"},
    {"output", word, "FILE", for_stacks, "A .fold of the pattern and each step, or the .pdf that --impose makes"}});
  rows.add("Draw, save or share", general, {
    {"puzzle_only", flag, "", for_puzzles, "Draw the puzzle and its par, but no plan"},
    {"link", word, "URL", for_answers, "Print only the puzzle's link to a studio at this address"}});
  rows.add("For the printer", command_only, {
    {"template", word, "FILE.pdf|.svg", for_stacks, "A template at true size, to lay artwork over"},
    {"impose", word, "PAGES.pdf", for_stacks, "Place these pages on the sheet's two sides, and write that to --output"},
    {"bleed", word, "X", for_stacks, "Make the page this much larger on each side, to be trimmed (default: none)"},
    {"safe", word, "X", for_stacks, "The margin of a page that may be lost (default: 3mm or 1/8in)"},
    {"marks", flag, "", for_stacks, "Add crop and fold marks, on a larger page"}});
  rows.add("Ask another question", general, {
    {"ways", flag, "", for_puzzles | verb::batch, "Also count the shortest plans, and their endings"},
    {"plans", whole, "N", for_puzzles | verb::batch, "Also list up to N shortest plans, one an ending", "0"},
    {"certificate", flag, "", for_answers | verb::batch, "Add to the JSON what fewest verify needs to check the answer"},
    {"any", flag, "", verb::swaps, "Is there a way at all? Take the first plan found"}});
  rows.add("Ask another question", command_only, {
    {"hint", flag, "", for_puzzles, "What is the next move, and how many remain?"},
    {"check", word, "PLAN", for_puzzles, "Does this plan work, and is it shortest?"}});
  rows.add("For a class", command_only, {
    {"worksheet", word, "FILE.html", for_sets | verb::batch, "Also write the puzzles, then their answers, to print"},
    {"title", word, "TEXT", for_sets | verb::batch, "Its heading, or the name of a package's problem"},
    {"link", word, "URL", for_sets | verb::batch, "Give each puzzle a QR code for a studio at this address"}});
  rows.add("For a contest", command_only, {
    {"package", word, "DIR", for_sets, "Also write a whole problem: statement, tests, checker and solutions"},
    {"judge", word, "DIR", for_sets, "Also write only numbered .in and .ans files"}});
  rows.add("For a contest", general, {
    {"require_moves", flag, "", for_sets | verb::judge, "A bare count is a wrong answer"},
    {"edge_cases", flag, "", for_sets, "Add the smallest, easiest and hardest puzzles, near misses, and greedy traps"}});
  rows.add("", library_only, {
    {"fold", word, "NAME", 0, "A leaflet's fold"},
    {"form", word, "NAME", 0, "What `show` gives"},
    {"printable", flag, "", 0, "As `partial`, but refuse to generate what no worksheet could hold"},
    {"most_listed_moves", whole, "N", 0, "A longer plan of adjacent swaps is counted, but not listed", "5000000"}});
}

void add_reading_options(Rows& rows) {
  std::vector<OptionRow> of_one_file{
    {"format", word, "NAME", for_grids, joined(grid_formats(), ", ")},
    {"encoding", word, "NAME", for_grids, "Of a text that is not UTF-8, such as windows-1252"},
    {"header", yes_or_no, "", for_grids, "The first row names the columns, or does not"},
    {"labels", yes_or_no, "", for_grids, "The first column names the rows, or does not"},
    {"skip", whole, "N", for_grids, "Drop the first N lines, and guess no title"},
    {"blanks", choice, "keep|trim|drop", for_grids, "Keep empty rows and columns, trim those at the edges, or drop empty rows"},
    {"decimal", choice, "comma|point", for_grids, "What marks decimals"},
    {"graph", whole, "K", for_grids, "Which graph of a file with several, from 0"},
    {"tab", word, "NAME", for_grids, "Which sheet of a workbook with several"}};
  rows.add("If a grid is read wrongly", reading, of_one_file);
  rows.add("If a grid is read wrongly", reading, {
    {"spelling", choice, "exact|loose|day-first", for_grids, "Whether 25% is 0.25, and 3/14/2024 is 2024-03-14"},
    {"vertices", choice, "listed|natural", for_grids, "A graph's vertices go in the file's order, or by name"},
    {"weight", word, "NAME|none", for_grids, "The attribute of its edges that fills the cells"},
    {"colour", word, "NAME|none", for_grids, "The attribute of its vertices that must be kept"},
    {"directed", yes_or_no, "", for_grids, "Its edges have a direction, or have none"},
    {"repeats", choice, "add|once", for_grids, "An edge that is given twice adds up, or counts once"}});
  for (OptionRow& row : of_one_file) {
    row.name.insert(0, "to_");
    row.help.clear();
  }
  rows.add("The same, for the targets alone", reading, of_one_file);
  rows.add("If a sheet is read wrongly", reading, {
    {"format", word, "NAME", verb::folds, joined(sheet_formats(), ", ")},
    {"encoding", word, "NAME", verb::folds, "Of a text that is not UTF-8, such as windows-1252"},
    {"frame", whole, "K", for_sheets, "Which pattern of a FOLD file with several, from 0"}});
  rows.add("", reading, {
    {"keep_text", flag, "", 0, "Keep each cell as it was typed, to write the table back"}});
  rows.add("Limit the work", general, {
    {"time_limit", real, "SECONDS", for_all_work & ~verb::batch, "Stop after this long"},
    {"time_limit", real, "SECONDS", verb::batch, "Stop each puzzle after this long"}});
  rows.add("Limit the work", reading, {
    {"threads", whole, "N", for_all_work, "Use this many (default: every core)"}});
}
// clang-format on

}  // namespace

std::span<const OptionRow> option_table() {
  static const std::vector<OptionRow> table = [] {
    Rows rows;
    add_puzzle_options(rows);
    add_answer_options(rows);
    add_reading_options(rows);
    return rows.all;
  }();
  return table;
}

}  // namespace fewest
