#include "tools/contest/kit_problem.hpp"

namespace fewest {
namespace {

std::string tex_text(std::string_view text) {
  std::string out;
  for (const char c : text)
    if (std::string_view("#$%&_{}").find(c) != nowhere)
      out += {'\\', c};
    else if (std::string_view("\\^~<>|\"").find(c) != nowhere)
      out += fmt::format("\\symbol{{{}}}", int{c});
    else
      out += c;
  return out;
}

/// LaTeX has no glyph for most of Unicode, and stops at one.
std::string tex_word(std::string_view word) {
  if (is_ascii(word)) return "\\texttt{" + tex_text(word) + "}";
  std::string points = "the word";
  for (; !word.empty(); word.remove_prefix(first_code_point(word).bytes))
    points += fmt::format(" U+{:04X}", static_cast<unsigned>(first_code_point(word).value));
  return points;
}

struct StatementParts {
  std::string story;
  std::string input;
  /// How a move is written.
  std::string move;
};

std::string sizes_in_words(const contest::Problem& problem) {
  return fmt::format(R"($1 \le R \le {}$ and $1 \le C \le {}$)", problem.most_rows,
                     problem.most_columns);
}

std::string swap_goal(const contest::Problem& problem) {
  if (problem.goal == "chessboard")
    return "Each cell of a grid holds $0$ or $1$. Make it a chessboard, in which no two cells that "
           "share a side are equal.";
  if (problem.goal == "prism")
    return fmt::format(
        R"(Each cell of an $n \times n$ grid is dark or light. Make it the matrix of a prism: )"
        "counting rows and columns from $0$, the cell in row $i$ and column $j$ must be dark "
        "exactly when $|i-j| = 1$, or $i+j = n-1$, or the pair $\\{{i, j\\}}$ is $\\{{0, "
        "n/2-1\\}}$ "
        "or $\\{{n/2, n-1\\}}$.");
  return "You are given two grids of the same size, the start and the goal. Turn the start into "
         "the "
         "goal." +
         (problem.wild.empty()
              ? ""
              : " Where the goal has " + tex_word(problem.wild) + ", any value will do.");
}

std::string swap_input(const contest::Problem& problem, const TestFacts& facts) {
  if (problem.goal == "chessboard")
    return fmt::format(
        R"(The input is the grid: $R$ lines of $C$ characters, each \texttt{{0}} or \texttt{{1}}, )"
        "where {}. No line gives the size.",
        sizes_in_words(problem));
  if (problem.goal == "prism")
    return fmt::format(
        R"(The input is the grid: $n$ lines of $n$ characters, with \texttt{{\#}} for dark and )"
        R"(\texttt{{.}} for light, where $n$ is even and $6 \le n \le {}$. No line gives the size.)",
        problem.most_rows);
  return fmt::format(
      "The first line has the numbers of rows and columns, $R$ and $C$, where {}{}. The next $R$ "
      "lines are the start, and the last $R$ lines the goal. Each has $C$ values, with one space "
      "between them. A value {}takes at most {} in UTF-8.{}",
      sizes_in_words(problem), problem.kinds == "3" ? ", and $R = C$" : "",
      facts.has_quoted_words ? "" : "has no spaces, and ", counted(facts.longest_word, "byte"),
      facts.has_quoted_words
          ? " One that is empty, or holds a space, a comma, a semicolon or a double quote, stands "
            "between double quotes, and its own double quotes are doubled."
          : "");
}

StatementParts swap_statement(const contest::Problem& problem, const TestFacts& facts) {
  constexpr std::array<std::array<std::string_view, 3>, 6> kinds{{
      {"swap two rows", "a b", "swaps rows $a$ and $b$"},
      {"swap two columns", "a b", "swaps columns $a$ and $b$"},
      {"swap two rows, and then the two columns with the same numbers", "a b",
       "swaps rows $a$ and $b$, and columns $a$ and $b$"},
      {"swap two cells", "r c s d",
       "swaps the cell in row $r$ and column $c$ with that in row $s$ and column $d$"},
      {"flip a row", "a", "flips row $a$"},
      {"flip a column", "a", "flips column $a$"},
  }};
  std::vector<std::string> ways;
  std::string items;
  for (const char kind : problem.kinds) {
    const auto& [way, numbers, meaning] = kinds.at(static_cast<std::size_t>(kind - '1'));
    ways.emplace_back(way);
    items += fmt::format("\\item \\texttt{{{} {}}} {}.\n", kind, numbers, meaning);
  }
  std::string story = swap_goal(problem) + "\n\nIn one move you " + joined(ways, ", or ") + ".";
  if (problem.neighbours_only && problem.kinds[0] < '5')
    story += problem.kinds == "4" ? " The two cells must share a side."
                                  : " Only neighbours may be swapped.";
  if (problem.kinds.back() >= '5')
    story += problem.goal != "grid"
                 ? " A flip turns each $0$ of its line into $1$, and each $1$ into $0$."
                 : " If the two grids together hold exactly two values, a flip turns each of them "
                   "into the other all along its line. Otherwise it changes the sign of every "
                   "number there.";
  return {story, swap_input(problem, facts),
          "\\begin{itemize}\n" + items +
              "\\end{itemize}\nRows count from the top and columns from " +
              fmt::format("the left, both from ${}$, as they lie at the time of the move.",
                          problem.first)};
}

StatementParts fold_statement(const contest::Problem& problem) {
  const bool is_numbered = problem.goal == "numbers";
  StatementParts parts{
      "A sheet of paper lies flat on a table. Creases divide it into $R$ rows and $C$ columns of "
      "panels, each $1$ by $1$. Fold it along every crease, into a single pile. ",
      "",
      "A move is \\texttt{side direction x}. The side, which is the one that moves, is "
      "\\texttt{left} or \\texttt{right} for a line that lies $x$ to the right of where the flat "
      "sheet's left edge lay, and \\texttt{top} or \\texttt{bottom} for one that lies $x$ below "
      "where its top edge lay. The direction is \\texttt{up}, toward you, or \\texttt{down}. The "
      "paper that stays is never shifted or turned, so $x$ may be negative."};
  parts.story +=
      is_numbered
          ? "Each panel has a number, and the pile must have them in order, from the top down or "
            "from the bottom up. A panel may end with either face up."
          : "Each crease is a valley, where the faces that now look up must close against each "
            "other, or a mountain, where the other two must.";
  parts.story += "\n\nIn one move you choose a straight line, and turn ";
  parts.story +=
      problem.some_layers
          ? "some of the paper on one side of it over onto the other side, above or "
            "below what is there. The part that moves must be joined to the rest only by "
            "unfolded creases on that line, and no paper that stays may lie in its way."
          : "all the paper on one side of it over onto the other side, above or below "
            "what is there. The line must run along creases in every layer.";
  parts.story += " Nothing is ever unfolded.";
  if (problem.some_layers)
    parts.move += fmt::format(
        " The move goes on with the number of panels that move, and the row and column of each in "
        "the flat sheet, counted from ${}$. The number $0$ stands for all the paper on that side.",
        problem.first);
  if (is_numbered)
    parts.input =
        "The input is $R$ lines of $C$ numbers, one for each panel. Each number from $1$ "
        "to $RC$ occurs once.";
  else if (problem.most_columns == 1)
    parts.input =
        "The input is one line, with $2R-1$ strings between braces. They stand in double quotes, "
        "with commas between them. The first, the third and so on are empty, and the others give "
        "the creases from the top down: \\texttt{u} for a valley, and \\texttt{d} for a mountain.";
  else
    parts.input =
        "The input is $2R-1$ lines of the letters \\texttt{u}, for a valley, and \\texttt{d}, for "
        "a "
        "mountain. The first has the $C-1$ creases between the panels of the top row, the second "
        "the $C$ creases below that row, and so on by turns.";
  parts.input += " No line gives the size, and " + sizes_in_words(problem) + ".";
  return parts;
}

}  // namespace

std::string problem_statement(const contest::Problem& problem, const TestFacts& facts,
                              std::string_view title) {
  const auto [story, input, move] =
      problem.kinds.empty() ? fold_statement(problem) : swap_statement(problem, facts);
  return fmt::format(
      "\\problemname{{{}}}\n{}\n{} Use as few moves as you can.\n\n\\section*{{Input}}\n\n{}\n\n"
      "\\section*{{Output}}\n\nIf it cannot be done, print $-1$. Otherwise print the fewest moves "
      "that do it. {}\n\n{}\n",
      tex_text(title),
      tex_text(title) == title ? "" : fmt::format("%% plainproblemname: {}\n", title), story, input,
      problem.requires_moves
          ? "Then print that many moves, one on each line. Any shortest sequence is accepted."
          : "That is enough, but you may go on to print that many moves, one on each line, and "
            "they must then be right.",
      move);
}

}  // namespace fewest
