// Bytes as they arrive, with gzip and the encoding taken off.
#pragma once

#include <fewest/error.hpp>
#include <fewest/read.hpp>
#include <functional>
#include <optional>
#include <string>

#include "io/encoding.hpp"
#include "io/file.hpp"

namespace fewest {

/// Appends some more bytes to its argument, perhaps none; false at the end.
using Chunks = std::function<bool(std::string&)>;

/// An Input, opened once: a pipe cannot be opened again.
class Source {
 public:
  explicit Source(const Input& input);

  /// Null for text in memory.
  [[nodiscard]] const File* file() const { return file_ ? &*file_ : nullptr; }
  /// In lower case, without the dot and without `.gz`.
  [[nodiscard]] std::string extension() const;

  /// Uncompressed, and marked UTF-16 as UTF-8. It ends early once `should_stop` says so.
  [[nodiscard]] Chunks chunks(std::function<bool()> should_stop = {}) const;
  /// All of `chunks()`.
  [[nodiscard]] std::string bytes() const;
  /// The bytes as they are, neither unpacked nor decoded, and at most `most` of them.
  [[nodiscard]] std::string raw_start(std::size_t most) const;

 private:
  const Input& input_;
  std::optional<File> file_;
};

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

}  // namespace fewest
