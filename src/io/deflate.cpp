#include "io/deflate.hpp"

#include <libdeflate.h>

#include <algorithm>
#include <memory>

#include "core/limits.hpp"

namespace fewest {
namespace {

auto new_inflater() {
  std::unique_ptr<libdeflate_decompressor, decltype(&libdeflate_free_decompressor)> inflater(
      libdeflate_alloc_decompressor(), libdeflate_free_decompressor);
  if (!inflater) throw std::bad_alloc();
  return inflater;
}

}  // namespace

std::string deflated(std::string_view bytes) {
  constexpr int tightest = 12;
  const std::unique_ptr<libdeflate_compressor, decltype(&libdeflate_free_compressor)> compressor(
      libdeflate_alloc_compressor(tightest), libdeflate_free_compressor);
  if (!compressor) throw std::bad_alloc();
  std::string packed(libdeflate_zlib_compress_bound(compressor.get(), bytes.size()), '\0');
  packed.resize(libdeflate_zlib_compress(compressor.get(), bytes.data(), bytes.size(),
                                         packed.data(), packed.size()));
  return packed;
}

std::optional<std::string> inflated(std::string_view packed, Wrapper wrapper,
                                    std::size_t most_bytes) {
  const auto inflater = new_inflater();
  const auto inflate =
      wrapper == Wrapper::gzip ? libdeflate_gzip_decompress_ex : libdeflate_zlib_decompress_ex;
  constexpr std::size_t first_room = std::size_t{1} << 16;
  std::string out(std::min(first_room, most_bytes), '\0');
  std::size_t size = 0;
  while (!packed.empty()) {
    std::size_t taken = 0;
    std::size_t given = 0;
    const auto result = inflate(inflater.get(), packed.data(), packed.size(), out.data() + size,
                                out.size() - size, &taken, &given);
    if (result == LIBDEFLATE_INSUFFICIENT_SPACE) {
      limits::require_at_most(out.size() + 1, most_bytes, "bytes or more once unpacked");
      out.resize(std::min(2 * out.size(), most_bytes));
    } else if (result == LIBDEFLATE_SUCCESS) {
      size += given;
      packed.remove_prefix(taken);
    } else {
      return std::nullopt;
    }
  }
  out.resize(size);
  return out;
}

std::optional<std::string> inflated_to_size(std::string_view packed, std::size_t size) {
  std::string out(size, '\0');
  const auto result = libdeflate_deflate_decompress(new_inflater().get(), packed.data(),
                                                    packed.size(), out.data(), size, nullptr);
  return result == LIBDEFLATE_SUCCESS ? std::optional(std::move(out)) : std::nullopt;
}

}  // namespace fewest
