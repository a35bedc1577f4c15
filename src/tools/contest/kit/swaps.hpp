// A grid, and the moves that swap or flip its parts.
#pragma once

#include <cstdlib>
#include <map>
#include <memory>

#include "tools/contest/kit/problem.hpp"

namespace contest {

class Swaps {
 public:
  /// Values are numbered. In a goal, this one matches any.
  static constexpr int wild = -1;
  using Cells = std::vector<int>;

  /// The digit that starts a move.
  enum Kind : char { of_rows = '1', of_columns, of_both, of_cells, row_flip, column_flip };
  /// Cells are numbered row after row. A flip has its line twice.
  struct Move {
    char kind;
    std::size_t i;
    std::size_t j;
  };

  Swaps(const Problem& problem, std::string_view input) : problem_(&problem) {
    const auto lines = lines_of(input);
    require(!lines.empty(), "there is no grid");
    auto test = std::make_shared<Test>();
    if (problem.goal == "grid")
      read_pair(lines, *test);
    else
      read_board(lines, *test);
    test_ = test;
  }

  [[nodiscard]] const Problem& problem() const { return *problem_; }
  [[nodiscard]] std::size_t rows() const { return rows_; }
  [[nodiscard]] std::size_t columns() const { return columns_; }
  [[nodiscard]] const Cells& cells() const { return cells_; }
  /// Any of them will do.
  [[nodiscard]] const std::vector<Cells>& goals() const { return test_->goals; }
  [[nodiscard]] bool allows(char kind) const {
    return problem_->kinds.find(kind) != std::string::npos;
  }

  static bool matches(int cell, int wanted) { return wanted == wild || cell == wanted; }
  [[nodiscard]] bool is_done() const {
    return std::any_of(goals().begin(), goals().end(), [&](const Cells& goal) {
      return std::equal(cells_.begin(), cells_.end(), goal.begin(), matches);
    });
  }
  /// The same for two states exactly when they have the same future.
  [[nodiscard]] std::string state() const {
    return {reinterpret_cast<const char*>(cells_.data()), cells_.size() * sizeof(int)};
  }

  [[nodiscard]] Move read_move(Words& words) const {
    const auto kind = static_cast<char>(
        of_rows + words.take_choice({"1", "2", "3", "4", "5", "6"}, "a move starts with 1 to 6"));
    const auto place = [&] {
      const std::size_t line = words.take_number() - problem_->first;
      if (kind != of_cells) return line;
      const std::size_t column = words.take_number() - problem_->first;
      return line < rows_ && column < columns_ ? line * columns_ + column : cells_.size();
    };
    const std::size_t i = place();
    return {kind, i, kind >= row_flip ? i : place()};
  }

  [[nodiscard]] std::string text_of(const Move& move) const {
    const auto number = [&](std::size_t n) { return " " + std::to_string(n + problem_->first); };
    const auto place = [&](std::size_t i) {
      return move.kind == of_cells ? number(i / columns_) + number(i % columns_) : number(i);
    };
    return move.kind + place(move.i) + (move.kind >= row_flip ? "" : place(move.j));
  }

  /// Makes the move, or says why it cannot be made. Making it twice undoes it.
  const char* play(const Move& move) {
    if (const char* fault = fault_of(move)) return fault;
    const auto along = [&](std::size_t count, std::size_t step, std::size_t line_step) {
      for (std::size_t k = 0; k < count; ++k) {
        int& cell = cells_[move.i * line_step + k * step];
        if (move.kind >= row_flip) cell = test_->flipped[cell];
        std::swap(cell, cells_[move.j * line_step + k * step]);
      }
    };
    if (move.kind == of_cells) along(1, 0, 1);
    if (move.kind == of_rows || move.kind == of_both || move.kind == row_flip)
      along(columns_, 1, columns_);
    if (move.kind == of_columns || move.kind == of_both || move.kind == column_flip)
      along(rows_, columns_, 1);
    return nullptr;
  }

  [[nodiscard]] std::vector<Move> moves() const {
    std::vector<Move> all;
    for (const char kind : problem_->kinds)
      for (std::size_t i = 0; i < places_for(kind); ++i)
        for (std::size_t j = i; j < (kind >= row_flip ? i + 1 : places_for(kind)); ++j)
          if (!fault_of({kind, i, j})) all.push_back({kind, i, j});
    return all;
  }

 private:
  using Lines = std::vector<std::vector<std::string>>;
  struct Test {
    std::vector<Cells> goals;
    /// What a flip makes of each value.
    std::vector<int> flipped;
  };

  [[nodiscard]] std::size_t places_for(char kind) const {
    if (kind == of_cells) return cells_.size();
    return kind == of_columns || kind == column_flip ? columns_ : rows_;
  }

  [[nodiscard]] const char* fault_of(const Move& move) const {
    const auto [low, high] = std::minmax(move.i, move.j);
    if (!allows(move.kind)) return "this kind of move is not allowed";
    if (high >= places_for(move.kind)) return "it lies outside the grid";
    if (move.kind >= row_flip) return nullptr;
    if (low == high) return "a swap needs two different places";
    const bool are_neighbours =
        move.kind == of_cells ? high - low == columns_ || (high - low == 1 && high % columns_ != 0)
                              : high - low == 1;
    return problem_->neighbours_only && !are_neighbours ? "only neighbours may swap" : nullptr;
  }

  void read_board(const Lines& lines, Test& test) {
    const bool is_prism = problem_->goal == "prism";
    const std::string_view letters = is_prism ? ".#" : "01";
    rows_ = lines.size();
    columns_ = lines[0][0].size();
    for (const auto& line : lines) {
      require(line.size() == 1 && line[0].size() == columns_, "the rows differ in length");
      require(line[0].find_first_not_of(letters) == std::string::npos, "a cell has a wrong letter");
      for (const char letter : line[0]) cells_.push_back(letter == letters[1] ? 1 : 0);
    }
    const std::size_t n = rows_;
    require(!is_prism || (n == columns_ && n % 2 == 0 && n >= 6), "no prism has this size");
    test = {std::vector<Cells>(is_prism ? 1 : 2), {1, 0}};
    for (std::size_t r = 0; r < rows_; ++r)
      for (std::size_t c = 0; c < columns_; ++c) {
        const auto [i, j] = std::minmax(r, c);
        const bool is_edge = j - i == 1 || i + j == n - 1 || (i == 0 && j == n / 2 - 1) ||
                             (i == n / 2 && j == n - 1);
        for (std::size_t k = 0; k < test.goals.size(); ++k)
          test.goals[k].push_back((is_prism ? is_edge : (r + c) % 2 != k) ? 1 : 0);
      }
  }

  void read_pair(const Lines& lines, Test& test) {
    require(lines[0].size() == 2, "the first line must have two numbers");
    rows_ = number_in(lines[0][0]).value_or(0);
    columns_ = number_in(lines[0][1]).value_or(0);
    require(rows_ > 0 && rows_ < lines.size() && lines.size() == 2 * rows_ + 1,
            "the grids do not have that many rows");
    require(!allows(of_both) || rows_ == columns_, "the grid is not square");
    std::map<std::string, int> values;
    const auto number_of = [&](const std::string& word) {
      return values.emplace(word, static_cast<int>(values.size())).first->second;
    };
    Cells& goal = test.goals.emplace_back();
    for (std::size_t line = 1; line < lines.size(); ++line) {
      require(lines[line].size() == columns_, "a row does not have that many cells");
      for (const std::string& word : lines[line])
        if (line <= rows_)
          cells_.push_back(number_of(spelling_of(word)));
        else
          goal.push_back(word == problem_->wild ? wild : number_of(spelling_of(word)));
    }
    // A flip exchanges the values if there are just two, and otherwise negates numbers.
    test.flipped = {1, 0};
    if (values.size() == 2 || !has_flips()) return;
    test.flipped.resize(2 * values.size());
    for (const auto& [word, value] : std::map<std::string, int>(values)) {
      const int opposite = number_of(spelling_of(word, -1));
      test.flipped[value] = opposite;
      test.flipped[opposite] = value;
    }
  }

  [[nodiscard]] bool has_flips() const { return allows(row_flip) || allows(column_flip); }

  /// Under flips each number has one spelling, so that the opposite of -2 is found as +2.0 too.
  [[nodiscard]] std::string spelling_of(const std::string& word, int sign = 1) const {
    if (!has_flips() || word.find_first_not_of("+-.0123456789eE") != std::string::npos) return word;
    char* end = nullptr;
    const double number = sign * std::strtod(word.c_str(), &end) + 0.0;
    if (*end != '\0') return word;
    std::string text(32, '\0');
    text.resize(static_cast<std::size_t>(std::snprintf(text.data(), text.size(), "%.17g", number)));
    return text;
  }

  const Problem* problem_;
  std::shared_ptr<const Test> test_;
  std::size_t rows_ = 0;
  std::size_t columns_ = 0;
  Cells cells_;
};

}  // namespace contest
