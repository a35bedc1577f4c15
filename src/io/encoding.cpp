#include <iconv.h>

#include <cstring>

#include "io/lines.hpp"
#include "io/source.hpp"

namespace fewest {
namespace {

std::string place_after(std::string_view text) {
  return line_place(1 + std::ranges::count(text, '\n'));
}

/// Few words of eight bytes have one below a space, and a subtraction finds those.
std::size_t first_control(std::string_view text) {
  constexpr std::uint64_t ones = 0x0101010101010101;
  for (std::size_t at = 0; at < text.size(); at += sizeof ones) {
    std::uint64_t word = 0;
    if (text.size() - at >= sizeof word) std::memcpy(&word, &text[at], sizeof word);
    if (((word - ones * ' ') & ~word & (ones * 0x80)) != 0)
      for (const char& c : text.substr(at, sizeof word))
        if ((c & 0xe0) == 0 && !is_space(c) && c != '\x1b') return &c - text.data();
  }
  return nowhere;
}

void require_utf8_text(std::string_view text, bool can_name_encoding) {
  const std::size_t control = first_control(text);
  if (control == nowhere && is_utf8(text)) return;
  std::size_t at = control == nowhere ? 0 : control;
  while (control == nowhere && first_code_point(text.substr(at)).valid)
    at += first_code_point(text.substr(at)).bytes;
  std::vector<Choice> choices;
  if (can_name_encoding && control == nowhere)
    choices = {{"it is from Excel or Notepad on Western Windows", {"encoding=windows-1252"}},
               {"it is from an old Excel on a Mac", {"encoding=macintosh"}}};
  if (can_name_encoding && text[at] == '\0')
    choices = {{"it is UTF-16 with no byte order mark",
                {at % 2 == 1 ? "encoding=utf-16le" : "encoding=utf-16be"}}};
  ask((control == nowhere ? "the text is not UTF-8" : "this is binary data, not text") +
          (": it has the byte " + printable(text.substr(at, 1))),
      choices, place_after(text.substr(0, at)));
}

void end_lines_with_lf(std::string& text) {
  std::size_t kept = std::min(text.find('\r'), text.size());
  for (std::size_t from = kept; from < text.size();) {
    // CR CR LF is what Python's csv module leaves on Windows.
    const std::size_t after = std::min(text.find_first_not_of('\r', from), text.size());
    if (text[after] != '\n') kept = std::fill_n(&text[kept], after - from, '\n') - text.data();
    from = std::min(text.find('\r', after), text.size());
    std::memmove(&text[kept], &text[after], from - after);
    kept += from - after;
  }
  text.resize(kept);
}

}  // namespace

std::string_view utf16_in(std::string_view bytes) {
  return bytes.starts_with("\xff\xfe")   ? "UTF-16LE"
         : bytes.starts_with("\xfe\xff") ? "UTF-16BE"
                                         : "";
}

std::string as_utf8(std::string bytes, std::string_view encoding) {
  if (encoding.empty()) return bytes;
  std::string text(3 * bytes.size(), '\0');
  iconv_t converter = iconv_open("UTF-8", std::string(encoding).c_str());
  if (reinterpret_cast<std::intptr_t>(converter) == -1)
    refuse("the encoding {} is not known", in_quotes(encoding));
  std::array ends{bytes.data(), text.data()};
  std::array left{bytes.size(), text.size()};
  iconv(converter, &ends[0], &left[0], &ends[1], &left[1]);
  iconv_close(converter);
  text.resize(text.size() - left[1]);
  if (left[0] == 0) return text;
  refuse_at(place_after(text), "the text is not {}, or is cut off", printable(encoding));
}

std::string as_text(std::string bytes, const ReadOptions* options) {
  refuse_if_foreign(bytes);
  std::string_view encoding = utf16_in(bytes);
  const bool is_marked = !encoding.empty() || bytes.starts_with(utf8_mark);
  if (!is_marked && options && options->encoding) encoding = *options->encoding;
  std::string text = as_utf8(std::move(bytes), encoding);
  std::size_t start = 0;
  while (text.compare(start, utf8_mark.size(), utf8_mark) == 0) start += utf8_mark.size();
  text.erase(0, start);
  constexpr char dos_end_of_file = '\x1a';
  if (text.ends_with(dos_end_of_file)) text.pop_back();
  require_utf8_text(text, options && !is_marked && encoding.empty());
  end_lines_with_lf(text);
  if (!options) return text;
  if (text.starts_with("```") && trimmed(text).ends_with("\n```"))
    text.erase(text.rfind("```")).erase(0, text.find('\n'));
  std::string_view rest = text;
  std::size_t lines = 0;
  for (; lines < options->skip.value_or(0) && !rest.empty(); ++lines) take_up_to(rest, '\n');
  if (trimmed(rest).empty()) refuse_at(line_place(1), "the file is empty");
  return std::move(text.replace(0, text.size() - rest.size(), lines, '\n'));
}

}  // namespace fewest
