// The parts of an Office file and the links between them: ECMA-376, part 2.
#pragma once

#include <zip.h>

#include <map>
#include <memory>
#include <string>

#include "io/xml.hpp"

namespace fewest::workbook {

/// The most that all the parts read from one archive may unpack to.
inline constexpr std::uint64_t unpacked_bytes = std::uint64_t{1} << 28;

/// The parts that one part refers to: by the reference's id, and by the last word of its type.
struct Links {
  std::map<std::string, std::string> by_id;
  std::map<std::string, std::string> by_type;
};

/// `bytes` must outlive it. Failures throw InputError.
class Package {
 public:
  explicit Package(std::string_view bytes);

  [[nodiscard]] bool has(const std::string& part) const { return parts_.contains(part); }
  XmlDocument xml(const std::string& part);
  /// The package's own are those of the part "/".
  Links links_of(const std::string& part);

 private:
  std::string unpack(const std::string& part);

  std::unique_ptr<zip_t, decltype(&zip_discard)> zip_{nullptr, zip_discard};
  std::map<std::string, zip_stat_t> parts_;
  std::size_t packed_;
  std::uint64_t unpacked_ = 0;
};

}  // namespace fewest::workbook
