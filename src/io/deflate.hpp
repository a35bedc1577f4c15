// Compression of whole buffers, for which the browser has a library too.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace fewest {

enum class Wrapper : std::uint8_t { zlib, gzip };

/// In a zlib wrapper, whose checksum tells damage.
std::string deflated(std::string_view bytes);

/// Empty if damaged or cut off. Throws InputError past `most_bytes`.
std::optional<std::string> inflated(std::string_view packed, Wrapper wrapper,
                                    std::size_t most_bytes);

/// With no wrapper, as in a zip archive. Empty unless it gives just that many bytes.
std::optional<std::string> inflated_to_size(std::string_view packed, std::size_t size);

}  // namespace fewest
