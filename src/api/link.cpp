#include <zlib.h>

#include <charconv>
#include <fewest/link.hpp>

#include "core/common.hpp"

namespace fewest {
namespace {

constexpr std::string_view base64url =
    "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";

[[noreturn]] void fail_as_broken() {
  refuse("this link is damaged or cut off: ask for it again, and copy all of it");
}

std::string in_base64(std::string_view bytes) {
  std::string text;
  for (std::size_t bit = 0; bit < 8 * bytes.size(); bit += 6) {
    const auto byte = [&](std::size_t at) {
      return at < bytes.size() ? static_cast<unsigned char>(bytes[at]) : 0;
    };
    text += base64url[((byte(bit / 8) << 8 | byte(bit / 8 + 1)) >> (10 - bit % 8)) & 63];
  }
  return text;
}

std::string from_base64(std::string_view text) {
  std::string bytes;
  std::size_t pending = 0;
  std::size_t bits = 0;
  for (const char letter : text) {
    if (base64url.find(letter) == nowhere) fail_as_broken();
    pending = pending << 6 | base64url.find(letter);
    if ((bits += 6) >= 8) bytes += static_cast<char>(pending >> (bits -= 8));
  }
  return bytes;
}

/// In a zlib wrapper, whose checksum tells damage.
std::string deflated(std::string_view bytes) {
  uLongf size = compressBound(bytes.size());
  std::string packed(size, '\0');
  if (compress2(reinterpret_cast<Bytef*>(packed.data()), &size,
                reinterpret_cast<const Bytef*>(bytes.data()), bytes.size(),
                Z_BEST_COMPRESSION) != Z_OK)
    throw std::bad_alloc();
  return packed.substr(0, size);
}

std::string inflated(std::string_view packed) {
  std::string bytes(limits::link_json_bytes + 1, '\0');
  uLongf size = bytes.size();
  uLong taken = packed.size();
  const int result = uncompress2(reinterpret_cast<Bytef*>(bytes.data()), &size,
                                 reinterpret_cast<const Bytef*>(packed.data()), &taken);
  limits::require_at_most(size, limits::link_json_bytes, "bytes or more once unpacked");
  if (result != Z_OK || taken != packed.size() || size == 0) fail_as_broken();
  return bytes.substr(0, size);
}

std::string percent_decoded(std::string_view text) {
  std::string bytes;
  for (std::size_t at = 0; at < text.size(); ++at) {
    const auto byte = text[at] == '%'
                          ? parse_whole_text<std::uint8_t>(text.substr((at += 2) - 1, 2), 16)
                          : std::uint8_t(text[at]);
    if (!byte || at >= text.size()) fail_as_broken();
    bytes += static_cast<char>(*byte);
  }
  return bytes;
}

}  // namespace

std::string to_link(std::string_view puzzle_json, std::string_view address) {
  limits::require_at_most(puzzle_json.size(), limits::link_json_bytes, "bytes of JSON for a link");
  const std::string fragment = "v1=" + in_base64(deflated(puzzle_json));
  limits::require_at_most(fragment.size(), limits::link_bytes, "characters in a link");
  return std::string(address.substr(0, address.find('#'))) + "#" + fragment;
}

std::string json_in_link(std::string_view link) {
  const std::string_view fragment = trimmed(link.substr(link.find('#') + 1));
  limits::require_at_most(fragment.size(), limits::link_bytes, "characters in a link");
  const std::size_t equals = fragment.find('=');
  const std::string_view version = fragment.substr(0, equals);
  if (equals == nowhere) fail_as_broken();
  const std::string_view payload = fragment.substr(equals + 1);
  if (version == "json") return percent_decoded(payload);
  if (version.starts_with('v') && parse_count(version.substr(1)) > 1U)
    refuse("this link was made by a later version of fewest than this one");
  if (version != "v1") fail_as_broken();
  return inflated(from_base64(payload));
}

}  // namespace fewest
