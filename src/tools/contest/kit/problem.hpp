// The rules of a problem, and the words of its files.
#pragma once

#include <algorithm>
#include <charconv>
#include <cstdio>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

namespace contest {

/// A text is not as the statement says.
struct BadForm : std::runtime_error {
  using std::runtime_error::runtime_error;
};

inline void require(bool holds, const char* otherwise) {
  if (!holds) throw BadForm(otherwise);
}

inline bool is_blank(char c) { return c == ' ' || (c >= '\t' && c <= '\r'); }

/// Empty unless all of the word is one.
inline std::optional<std::size_t> number_in(std::string_view word) {
  std::size_t number = 0;
  const auto [end, error] = std::from_chars(word.data(), word.data() + word.size(), number);
  if (error != std::errc() || end != word.data() + word.size()) return std::nullopt;
  return number;
}

/// The words of each line. Between double quotes, which it keeps, a word may hold anything.
inline std::vector<std::vector<std::string>> lines_of(std::string_view text) {
  std::vector<std::vector<std::string>> lines;
  bool in_quotes = false;
  char last = '\n';
  for (const char c : text) {
    if (in_quotes || !is_blank(c)) {
      if (last == '\n') lines.emplace_back();
      if (is_blank(last)) lines.back().emplace_back();
      lines.back().back() += c;
      in_quotes = in_quotes != (c == '"');
      last = 'w';
    } else if (last != '\n') {
      last = c;
    }
  }
  return lines;
}

/// An output, in which any white space parts the words.
class Words {
 public:
  explicit Words(std::string_view text) : rest_(text) {}

  bool at_end() {
    while (!rest_.empty() && is_blank(rest_[0])) rest_.remove_prefix(1);
    return rest_.empty();
  }

  /// In lower case.
  std::string take() {
    require(!at_end(), "it ends too early");
    std::string word;
    for (; !rest_.empty() && !is_blank(rest_[0]); rest_.remove_prefix(1))
      word += rest_[0] >= 'A' && rest_[0] <= 'Z' ? static_cast<char>(rest_[0] + 32) : rest_[0];
    return word;
  }

  std::size_t take_number() {
    const auto number = number_in(take());
    require(number.has_value(), "expected a whole number");
    return *number;
  }

  /// The index of the next word in `names`.
  std::size_t take_choice(const std::vector<std::string>& names, const char* otherwise) {
    const auto found = std::find(names.begin(), names.end(), take());
    require(found != names.end(), otherwise);
    return static_cast<std::size_t>(found - names.begin());
  }

 private:
  std::string_view rest_;
};

struct Problem {
  /// From a name and a value on each line.
  explicit Problem(std::string_view text) {
    for (const std::vector<std::string>& line : lines_of(text)) {
      const std::string& name = line.at(0);
      const std::string& value = line.at(1);
      if (name == "goal") goal = value;
      if (name == "moves") kinds = value;
      if (name == "wild") wild = value;
      if (name == "neighbours") neighbours_only = value == "only";
      if (name == "layers") some_layers = value == "some";
      if (name == "plan") requires_moves = value == "required";
      if (name == "first") first = number_in(value).value();
      if (name == "rows") most_rows = number_in(value).value();
      if (name == "columns") most_columns = number_in(value).value();
    }
  }

  /// For swaps: grid, chessboard or prism. For folds: creases or numbers.
  std::string goal;
  /// The digits with which a swap or a flip may start.
  std::string kinds;
  /// In a goal, this matches any cell.
  std::string wild;
  bool neighbours_only = false;
  bool some_layers = false;
  bool requires_moves = false;
  /// What a plan calls the first row or column.
  std::size_t first = 0;
  std::size_t most_rows = 0;
  std::size_t most_columns = 0;
};

/// Empty for no way.
template <class Game>
using Plan = std::optional<std::vector<typename Game::Move>>;

template <class Game>
std::string plan_text(const Game& game, const Plan<Game>& plan) {
  if (!plan) return "-1\n";
  std::string text = std::to_string(plan->size()) + "\n";
  for (const auto& move : *plan) text += game.text_of(move) + "\n";
  return text;
}

/// At most 128 MiB of it, which no plan needs.
inline std::string all_of_file(std::FILE* file) {
  constexpr std::size_t most = std::size_t{1} << 27;
  std::string text;
  for (std::size_t size = 1; size != text.size() && text.size() < most;) {
    size = text.size();
    text.resize(size + (1U << 16));
    text.resize(size + std::fread(&text[size], 1, text.size() - size, file));
  }
  return text;
}

/// The whole of a submission but for its method.
template <class Game, class Method>
int answer_with(const Problem& problem, Method method) {
  const Game game(problem, all_of_file(stdin));
  return std::fputs(plan_text(game, method(game)).c_str(), stdout) < 0 ? 1 : 0;
}

}  // namespace contest
