// The parts of text.hpp that need Unicode's tables.
#include <utf8proc.h>

#include <cstdlib>
#include <cstring>
#include <new>

#include "core/common.hpp"

namespace fewest {
namespace {

bool within(char32_t c, char32_t first, char32_t last) { return c >= first && c <= last; }

/// Unicode 15.1 keeps consonants that a virama joins in one cluster, as in the Hindi "kshi".
/// utf8proc knows that only from 2.9 on.
class Conjunct {
 public:
  /// Whether this code point goes on with one.
  bool takes(char32_t c) {
    const char32_t script = c & ~char32_t{0x7f};
    const bool is_indic =
        within(script, 0x900, 0xd00) && script != 0xa00 && script != 0xb80 && script != 0xc80;
    const bool is_consonant =
        is_indic && (within(c - script, 0x15, 0x39) || within(c - script, 0x58, 0x5f));
    const bool joins = is_consonant && linked_;
    const bool is_mark =
        c == 0x200d ||
        utf8proc_get_property(static_cast<utf8proc_int32_t>(c))->combining_class != 0;
    linked_ = after_consonant_ && is_mark && (linked_ || (is_indic && c - script == 0x4d));
    after_consonant_ = is_consonant || (after_consonant_ && is_mark);
    return joins;
  }

 private:
  bool after_consonant_ = false;
  bool linked_ = false;
};

}  // namespace

bool steers_a_terminal(char32_t c) {
  return c < ' ' || within(c, 0x7f, 0x9f) || within(c, 0x2028, 0x202e) ||
         within(c, 0x2066, 0x2069) || within(c, 0xfffe, 0xffff);
}

CodePoint first_code_point(std::string_view text) {
  const auto lead = static_cast<unsigned char>(text.front());
  if (lead < 0x80) return {lead, 1, true};
  utf8proc_int32_t value = 0;
  const auto bytes = utf8proc_iterate(reinterpret_cast<const utf8proc_uint8_t*>(text.data()),
                                      std::ssize(text), &value);
  if (bytes < 0) return {lead, 1, false};
  return {static_cast<char32_t>(value), static_cast<std::size_t>(bytes), true};
}

void append_code_point(std::uint64_t point, std::string& out) {
  const auto value = static_cast<utf8proc_int32_t>(std::min<std::uint64_t>(point, INT32_MAX));
  if (!utf8proc_codepoint_valid(value)) refuse("a string is not Unicode");
  std::array<utf8proc_uint8_t, 4> bytes{};
  out.append(bytes.begin(), bytes.begin() + utf8proc_encode_char(value, bytes.data()));
}

bool is_ascii(std::string_view text) {
  // By words, since the compiler may not vectorise loops.
  std::uint64_t seen = 0;
  for (std::uint64_t word = 0; text.size() >= sizeof word; text.remove_prefix(sizeof word)) {
    std::memcpy(&word, text.data(), sizeof word);
    seen |= word;
  }
  for (const char c : text) seen |= static_cast<unsigned char>(c);
  return (seen & 0x8080808080808080) == 0;
}

bool is_utf8(std::string_view text) {
  if (is_ascii(text)) return true;
  while (!text.empty()) {
    const CodePoint point = first_code_point(text);
    if (!point.valid) return false;
    text.remove_prefix(point.bytes);
  }
  return true;
}

std::vector<std::string_view> characters(std::string_view text) {
  std::vector<std::string_view> result;
  result.reserve(text.size());
  const bool plain = is_ascii(text);
  utf8proc_int32_t state = 0;
  Conjunct conjunct;
  for (utf8proc_int32_t previous = 0; !text.empty();) {
    const CodePoint point = first_code_point(text);
    const auto value = static_cast<utf8proc_int32_t>(point.value);
    const bool conjoined = !plain && conjunct.takes(point.value);
    if (plain || result.empty() ||
        (utf8proc_grapheme_break_stateful(previous, value, &state) && !conjoined))
      result.push_back(text.substr(0, point.bytes));
    else
      result.back() = {result.back().data(), result.back().size() + point.bytes};
    previous = value;
    text.remove_prefix(point.bytes);
  }
  return result;
}

std::string normalised(std::string_view text) {
  if (is_ascii(text)) return std::string(text);
  constexpr auto compose = static_cast<utf8proc_option_t>(UTF8PROC_STABLE | UTF8PROC_COMPOSE);
  utf8proc_uint8_t* composed = nullptr;
  const auto size = utf8proc_map(reinterpret_cast<const utf8proc_uint8_t*>(text.data()),
                                 std::ssize(text), &composed, compose);
  const std::unique_ptr<void, void (*)(void*)> owner(composed, std::free);
  if (size == UTF8PROC_ERROR_NOMEM) throw std::bad_alloc();
  return size < 0 ? std::string(text) : std::string(composed, composed + size);
}

std::size_t display_width(std::string_view text) {
  std::size_t width = 0;
  for (std::string_view cluster : characters(text)) {
    // An emoji is one wide picture, however many code points draw it.
    const bool is_picture =
        within(first_code_point(cluster).value, 0x1f1e6, 0x1f1ff) || contains(cluster, "\ufe0f");
    std::size_t columns = is_picture ? 2 : 0;
    for (; columns < 2 && !cluster.empty(); cluster.remove_prefix(first_code_point(cluster).bytes))
      columns += utf8proc_charwidth(static_cast<utf8proc_int32_t>(first_code_point(cluster).value));
    width += columns;
  }
  return width;
}

}  // namespace fewest
