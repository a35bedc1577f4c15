// An input's bytes, and its text. An encoding is declared or named, never guessed.
#pragma once

#include <fewest/read.hpp>

#include "core/common.hpp"

struct z_stream_s;  // NOLINT(readability-identifier-naming): zlib's

namespace fewest {

/// An Input, opened once: a pipe cannot be opened again. Failures throw InputError.
class Source {
 public:
  /// It ends early once `should_stop` says so.
  explicit Source(const Input& input, std::function<bool()> should_stop = {});
  Source(const Source&) = delete;
  Source& operator=(const Source&) = delete;
  ~Source();

  /// 0 unless this is an ordinary file.
  [[nodiscard]] std::size_t file_size() const { return file_size_; }
  /// Fills `buffer` from such a file, or returns false. Several threads may call this at once.
  [[nodiscard]] bool read_at(std::size_t offset, std::span<char> buffer) const;
  /// The bytes as they are, and at most `most` of them.
  std::string raw_start(std::size_t most);
  /// Uncompressed, and marked UTF-16 as marked UTF-8.
  std::string bytes();
  /// Gives the next line that is not blank, as soon as it is whole, and its number; 0 at the end.
  std::size_t next_line(std::string& line);

 private:
  /// Each appends some more, and is false at the end.
  bool append_raw(std::string& out);
  bool append(std::string& out);

  std::function<bool()> should_stop_;
  std::string_view in_memory_;
  int descriptor_ = -1;
  std::size_t file_size_ = 0;
  bool is_started_ = false;
  std::shared_ptr<z_stream_s> gunzip_;
  std::string buffer_;
  std::size_t line_start_ = 0;
  std::size_t lines_ = 0;
  bool is_after_cr_ = false;
};

/// In lower case, without the dot and without `.gz`.
std::string extension_of(const Input& input);

/// What messages call it.
inline std::string name_of(const Input& input) {
  return input.name == "-" && !input.bytes ? "standard input" : input.name;
}

/// Runs `read`, and puts the input's name into any InputError from it.
template <class Read>
auto with_file_name(const Input& input, Read read) {
  try {
    return read();
  } catch (const InputError& error) {
    throw error.in(name_of(input));
  } catch (const std::bad_alloc&) {
    throw InputError("out of memory", {}, name_of(input));
  }
}

inline constexpr std::string_view utf8_mark = "\ufeff";
/// Empty without a byte order mark of UTF-16.
std::string_view utf16_in(std::string_view bytes);
std::string as_utf8(std::string bytes, std::string_view encoding);

/// Valid UTF-8 with no byte order mark, in which every line ends with LF. With `options`, an error
/// offers encodings, a Markdown fence is taken off, and the lines to `skip` are left empty.
std::string as_text(std::string bytes, const ReadOptions* options = nullptr);
inline std::string text_in(const Input& input) { return as_text(Source(input).bytes()); }

/// Each names a format that is not read, and says what to do instead: by its first bytes, for a web
/// page or other XML, and for a zip archive that is no workbook.
void refuse_if_foreign(std::string_view bytes);
void refuse_if_markup(std::string_view text);
[[noreturn]] void refuse_zip(std::string_view bytes);

}  // namespace fewest
