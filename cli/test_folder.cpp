#include <filesystem>

#include "answer_files.hpp"
#include "output.hpp"

namespace fewest::cli {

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

void TestFolder::add(const std::string& input, const std::string& answer) {
  if (std::error_code error;
      !std::filesystem::create_directories(arguments_.path("judge"), error) && error)
    fail_to_write(arguments_.path("judge"), error.value());
  const std::string stem = fmt::format("{}/{:0{}}", arguments_.path("judge"), ++last_, width_);
  for (const auto& [extension, content] : {std::pair(".in", input), std::pair(".ans", answer)}) {
    require_not_an_input(stem + extension, arguments_);
    write_file(stem + extension, content);
  }
}

}  // namespace fewest::cli
