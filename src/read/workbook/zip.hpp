// The parts of a zip archive that is held in memory.
#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <string_view>

namespace fewest {

/// The most that all the parts read from one archive may unpack to.
inline constexpr std::uint64_t unpacked_bytes = std::uint64_t{1} << 28;

inline bool looks_like_zip(std::string_view bytes) { return bytes.starts_with("PK\x03\x04"); }

/// Names ignore case. Failures throw InputError.
class Zip {
 public:
  explicit Zip(std::string_view bytes);

  [[nodiscard]] bool has(std::string_view name) const;
  /// Checks the declared size against the limits first, and never unpacks more than that.
  std::string unpack(std::string_view name);

 private:
  struct Part {
    std::uint64_t flags;
    std::uint64_t method;
    std::uint64_t checksum;
    std::uint64_t packed_size;
    std::uint64_t size;
    std::uint64_t offset;
  };

  [[nodiscard]] std::string_view slice(std::uint64_t offset, std::uint64_t size) const;
  /// Little-endian.
  [[nodiscard]] std::uint64_t number(std::uint64_t offset, std::size_t size) const;
  void read_wide_sizes(Part& part, std::uint64_t start, std::uint64_t end) const;

  std::string_view bytes_;
  std::map<std::string, Part> parts_;
  std::uint64_t unpacked_ = 0;
};

}  // namespace fewest
