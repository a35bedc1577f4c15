// How each judging system calls a checker, and what it wants back.
//
//   testlib, Polygon   checker INPUT OUTPUT ANSWER [REPORT [-appes]]     exit 0, 1, 2 or 3
//   Kattis, DOMjudge   checker INPUT ANSWER FEEDBACK_DIR/ < OUTPUT       exit 42 or 43
//   CMS                checker INPUT ANSWER OUTPUT                       1.0 or 0.0
//
// CMS is known by its name for the answer, correct_output.txt, or by --cms, or by building with
// -DCMS. A fault in the test is exit 3 for all.
#pragma once

#include <array>
#include <filesystem>

#include "tools/contest/kit/ruling.hpp"

namespace contest {

/// Empty if it cannot be opened.
inline std::string file_text(const std::string& path) {
  std::FILE* file = std::fopen(path.c_str(), "rb");
  if (!file) return "";
  std::string text = all_of_file(file);
  std::fclose(file);
  return text;
}

inline bool write_text(const std::string& path, const std::string& text) {
  std::FILE* file = std::fopen(path.c_str(), "wb");
  if (!file) return false;
  const bool is_written = std::fputs(text.c_str(), file) >= 0;
  return std::fclose(file) == 0 && is_written;
}

inline std::string verdict_line(const Ruling& ruling) {
  constexpr std::array headings{"ok ", "wrong answer ", "wrong output format ", "FAIL "};
  return headings[ruling.kind] + ruling.reason + "\n";
}

inline int tell_testlib(const Ruling& ruling, const std::vector<std::string>& arguments) {
  constexpr std::array outcomes{"accepted", "wrong-answer", "presentation-error", "fail"};
  std::string report = ruling.reason;
  // A reason has none of the contestant's text, and nothing that XML would need escaped.
  if (arguments.size() > 4)
    report = std::string(R"(<?xml version="1.0" encoding="windows-1251"?><result outcome = ")") +
             outcomes[ruling.kind] + "\">" + report + "</result>\n";
  if (arguments.size() > 3 && !write_text(arguments[3], report))
    return tell_testlib({Ruling::faulty_test, "the report cannot be written"}, {});
  std::fputs(verdict_line(ruling).c_str(), stderr);
  return ruling.kind;
}

inline int tell_kattis(const Ruling& ruling, const std::string& folder) {
  const bool is_faulty = ruling.kind == Ruling::faulty_test;
  write_text(folder + (is_faulty ? "/judgeerror.txt" : "/judgemessage.txt"), verdict_line(ruling));
  if (is_faulty) return tell_testlib(ruling, {});
  return ruling.kind == Ruling::accepted ? 42 : 43;
}

/// The contestant sees the first line of standard error, so the reason is on the second.
inline int tell_cms(const Ruling& ruling) {
  if (ruling.kind == Ruling::faulty_test) return tell_testlib(ruling, {});
  const bool is_right = ruling.kind == Ruling::accepted;
  std::puts(is_right ? "1.0" : "0.0");
  std::fprintf(stderr, "translate:%s\n%s", is_right ? "success" : "wrong",
               verdict_line(ruling).c_str());
  return 0;
}

template <class Game>
int check(const Problem& problem, std::vector<std::string> arguments) {
  const auto flag = std::find(arguments.begin(), arguments.end(), "--cms");
  bool is_cms = flag != arguments.end();
  if (is_cms) arguments.erase(flag);
  if (arguments.size() < 3)
    return tell_testlib({Ruling::faulty_test, "usage: checker INPUT OUTPUT ANSWER"}, {});
#ifdef CMS
  is_cms = true;
#endif
  const std::string input = file_text(arguments[0]);
  const std::string second = file_text(arguments[1]);
  if (is_cms || std::filesystem::path(arguments[1]).filename() == "correct_output.txt")
    return tell_cms(rule_on<Game>(problem, input, file_text(arguments[2]), second));
  if (std::error_code absent; std::filesystem::is_directory(arguments[2], absent))
    return tell_kattis(rule_on<Game>(problem, input, all_of_file(stdin), second), arguments[2]);
  return tell_testlib(rule_on<Game>(problem, input, second, file_text(arguments[2])), arguments);
}

}  // namespace contest
