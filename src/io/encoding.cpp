#include "io/encoding.hpp"

#include <iconv.h>

#include <algorithm>
#include <cstdint>
#include <cstring>

#include "io/foreign.hpp"
#include "io/lines.hpp"

namespace fewest {
namespace {

constexpr std::string_view utf8_mark = "\ufeff";

std::string place_after(std::string_view text) {
  return line_place(1 + std::ranges::count(text, '\n'));
}

std::string converted(std::string bytes, const std::string& encoding) {
  std::string text(3 * bytes.size(), '\0');
  iconv_t converter = iconv_open("UTF-8", encoding.c_str());
  if (reinterpret_cast<std::intptr_t>(converter) == -1)
    throw InputError("the encoding " + in_quotes(encoding) + " is not known");
  char* in = bytes.data();
  char* out = text.data();
  std::size_t in_left = bytes.size();
  std::size_t out_left = text.size();
  iconv(converter, &in, &in_left, &out, &out_left);
  iconv_close(converter);
  text.resize(text.size() - out_left);
  if (in_left > 0)
    throw InputError("the text is not " + printable(encoding) + ", or is cut off",
                     place_after(text));
  return text;
}

void require_utf8_text(std::string_view text, bool can_name_encoding) {
  const auto is_binary = [](unsigned char c) {
    return c < ' ' && static_cast<unsigned char>(c - '\t') > '\r' - '\t' && c != '\x1b';
  };
  // Few words of eight bytes have one below a space, and a subtraction finds those.
  bool any_binary = false;
  for (std::size_t at = 0; at < text.size() && !any_binary; at += sizeof(std::uint64_t)) {
    constexpr std::uint64_t ones = 0x0101010101010101;
    std::uint64_t word = 0;
    if (text.size() - at >= sizeof word) std::memcpy(&word, &text[at], sizeof word);
    any_binary = ((word - ones * ' ') & ~word & (ones * 0x80)) != 0 &&
                 std::ranges::any_of(text.substr(at, sizeof word), is_binary);
  }
  if (!any_binary && is_utf8(text)) return;
  std::size_t at = any_binary ? std::ranges::find_if(text, is_binary) - text.begin() : 0;
  while (!any_binary && first_code_point(text.substr(at)).valid)
    at += first_code_point(text.substr(at)).bytes;
  std::vector<Choice> choices;
  if (can_name_encoding && !any_binary)
    choices = {{"it is from Excel or Notepad on Western Windows", {"encoding=windows-1252"}},
               {"it is from an old Excel on a Mac", {"encoding=macintosh"}}};
  if (can_name_encoding && text[at] == '\0')
    choices = {{"it is UTF-16 with no byte order mark",
                {at % 2 == 1 ? "encoding=utf-16le" : "encoding=utf-16be"}}};
  throw InputError((any_binary ? "this is binary data, not text" : "the text is not UTF-8") +
                       (": it has the byte " + printable(text.substr(at, 1))),
                   place_after(text.substr(0, at)), {}, choices);
}

void end_lines_with_lf(std::string& text) {
  std::size_t kept = text.find('\r');
  if (kept == std::string::npos) return;
  for (std::size_t from = kept; from < text.size();) {
    // CR CR LF is what Python's csv module leaves on Windows.
    const std::size_t after = std::min(text.find_first_not_of('\r', from), text.size());
    if (text[after] != '\n') kept = std::fill_n(&text[kept], after - from, '\n') - text.data();
    from = std::min(text.find('\r', after), text.size());
    std::char_traits<char>::move(&text[kept], &text[after], from - after);
    kept += from - after;
  }
  text.resize(kept);
}

std::string plain_text(std::string text, bool can_name_encoding) {
  constexpr char dos_end_of_file = '\x1a';
  std::string_view unmarked = text;
  while (unmarked.starts_with(utf8_mark)) unmarked.remove_prefix(utf8_mark.size());
  text.erase(0, text.size() - unmarked.size());
  if (text.ends_with(dos_end_of_file)) text.pop_back();
  require_utf8_text(text, can_name_encoding);
  end_lines_with_lf(text);
  return text;
}

}  // namespace

bool is_marked_utf16(std::string_view bytes) {
  return bytes.starts_with("\xff\xfe") || bytes.starts_with("\xfe\xff");
}

std::string without_utf16(std::string bytes) {
  if (!is_marked_utf16(bytes)) return bytes;
  const char* encoding = bytes[0] == '\xff' ? "UTF-16LE" : "UTF-16BE";
  return converted(std::move(bytes), encoding);
}

std::string as_text(std::string bytes) {
  refuse_if_foreign(bytes);
  return plain_text(without_utf16(std::move(bytes)), false);
}

std::string as_text(std::string bytes, const std::optional<std::string>& encoding) {
  refuse_if_foreign(bytes);
  bytes = without_utf16(std::move(bytes));
  const bool is_marked = bytes.starts_with(utf8_mark);
  if (encoding && !is_marked) bytes = converted(std::move(bytes), *encoding);
  return plain_text(std::move(bytes), !encoding && !is_marked);
}

}  // namespace fewest
