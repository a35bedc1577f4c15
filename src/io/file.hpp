#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <string>

namespace fewest {

/// A file open for reading, or standard input. Failures throw InputError.
class File {
 public:
  explicit File(const std::string& path);
  File(const File&) = delete;
  File& operator=(const File&) = delete;
  ~File();

  /// Empty unless this is an ordinary file that nothing has read from yet.
  [[nodiscard]] std::optional<std::size_t> size() const { return size_; }
  /// Fills `buffer`, or returns false. Several threads may call this at once.
  [[nodiscard]] bool read_at(std::size_t offset, std::span<char> buffer) const;
  /// Waits up to a tenth of a second for `read` to have something to say.
  [[nodiscard]] bool is_ready() const;
  /// What is there, up to the size of `buffer`; 0 at the end.
  [[nodiscard]] std::size_t read(std::span<char> buffer) const;

 private:
  int descriptor_;
  std::optional<std::size_t> size_;
};

}  // namespace fewest
