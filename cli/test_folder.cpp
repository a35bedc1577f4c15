#include "test_folder.hpp"

#include <fmt/core.h>

#include <fewest/show.hpp>
#include <fewest/solve.hpp>
#include <filesystem>

#include "core/text.hpp"
#include "files.hpp"
#include "output.hpp"

namespace fewest::cli {
namespace {

std::string as_word(const std::string& cell) {
  if (!cell.empty() && cell.find_first_of(" ,;\"") == std::string::npos) return cell;
  std::string word = "\"";
  for (const char c : cell) word.append(c == '"' ? 2 : 1, c);
  return word + '"';
}

}  // namespace

/// Every test has the same form, whatever its size and values, so that one program reads them all.
std::string test_input(const SwapPuzzle& puzzle) {
  const Grid& source = puzzle.source;
  const auto* target = puzzle.targets.at(0).grid();
  if (!target) return to_table(source, order_after(source, {}));
  std::string text = fmt::format("{} {}\n", source.rows(), source.columns());
  for (const Grid* grid : {&source, target})
    for (std::size_t row = 0; row < grid->rows(); ++row)
      for (std::size_t column = 0; column < grid->columns(); ++column) {
        const std::string cell = grid->cell(row, column);
        // Only JSON can hold such a cell.
        if (printable(cell) != cell) return to_json(puzzle) + "\n";
        text.append(as_word(cell)).push_back(column + 1 < grid->columns() ? ' ' : '\n');
      }
  return text;
}

/// A sheet of one column has empty strings, which only braces can show.
std::string test_input(const FoldPuzzle& puzzle) {
  std::string numbers;
  for (const std::vector<std::size_t>& row : puzzle.order)
    for (std::size_t column = 0; column < row.size(); ++column)
      numbers += fmt::format("{}{}", row[column], column + 1 < row.size() ? ' ' : '\n');
  if (!numbers.empty()) return numbers;
  const std::vector<std::string> creases = puzzle.sheet.creases();
  return puzzle.sheet.columns() == 1 ? "{\"" + joined(creases, "\",\"") + "\"}\n"
                                     : joined(creases, "\n") + "\n";
}

TestFolder::TestFolder(const Arguments& arguments, std::size_t to_come) : arguments_(arguments) {
  std::error_code absent;
  for (const auto& entry : std::filesystem::directory_iterator(arguments.path("judge"), absent)) {
    const std::string stem = entry.path().stem().string();
    const auto number = parse_whole_text<std::uint32_t>(stem);
    if (!number) continue;
    last_ = std::max<std::uint64_t>(last_, *number);
    width_ = std::max(width_, stem.size());
  }
  width_ = std::max(width_, std::to_string(last_ + to_come).size());
}

void TestFolder::add(const std::string& input, const std::string& expected) {
  if (std::error_code error;
      !std::filesystem::create_directories(arguments_.path("judge"), error) && error)
    fail_to_write(arguments_.path("judge"), error.value());
  const std::string stem = fmt::format("{}/{:0{}}", arguments_.path("judge"), ++last_, width_);
  for (const auto& [extension, content] :
       {std::pair(".in", input), std::pair(".ans", expected + "\n")}) {
    require_not_an_input(stem + extension, arguments_);
    write_file(stem + extension, content);
  }
}

}  // namespace fewest::cli
