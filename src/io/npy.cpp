// The format of numpy.lib.format, versions 1 to 3.
#include "io/npy.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <bit>
#include <cmath>

#include "core/cell_builders.hpp"
#include "core/grid_data.hpp"
#include "core/limits.hpp"
#include "io/binary_text.hpp"
#include "io/lines.hpp"

namespace fewest {
namespace {

constexpr std::string_view npy_magic = "\x93NUMPY";

[[noreturn]] void fail_header(const std::string& cause) { throw InputError(cause, "header"); }

std::uint64_t unsigned_from(std::string_view bytes, bool big_endian) {
  std::uint64_t value = 0;
  for (std::size_t i = 0; i < bytes.size(); ++i)
    value = value << 8 | static_cast<unsigned char>(bytes[big_endian ? i : bytes.size() - 1 - i]);
  return value;
}

std::string float_text(double value) {
  // Whole numbers are often kept as doubles, and the shortest digits of a large one would end in
  // zeros that it does not have.
  return std::abs(value) < 0x1p64 && value == std::floor(value) ? fmt::format("{:.0f}", value)
                                                                : fmt::format("{}", value);
}

std::string half_text(std::uint64_t bits) {
  const int exponent = static_cast<int>((bits >> 10) & 31);
  const double sign = (bits >> 15) != 0 ? -1 : 1;
  if (exponent == 31) return (bits & 1023) != 0 ? "nan" : float_text(sign * HUGE_VAL);
  const double step = std::ldexp(1, std::max(exponent, 1) - 25);
  const double value =
      sign * step * static_cast<double>((bits & 1023) + (exponent == 0 ? 0 : 1024));
  for (int digits = 1; digits <= 5; ++digits) {
    std::string text = fmt::format("{:.{}g}", value, digits);
    const double excess = std::abs(parse_real(text).value_or(0)) - std::abs(value);
    // Floats lie closer below a power of two, and a tie goes to the even one.
    const double room = step / ((bits & 1023) == 0 && exponent > 1 && excess < 0 ? 4 : 2);
    if (std::abs(excess) < room || (std::abs(excess) == room && bits % 2 == 0)) return text;
  }
  return float_text(value);
}

struct ElementType {
  char kind = 0;
  std::size_t bytes = 0;
  bool big_endian = false;

  [[nodiscard]] std::string text(std::string_view element) const {
    std::string out(kind == 'S' ? element : "");
    for (std::size_t i = 0; kind == 'U' && i < bytes; i += 4)
      append_code_point(unsigned_from(element.substr(i, 4), big_endian), out);
    if (kind == 'S' || kind == 'U') return out.substr(0, out.find_last_not_of('\0') + 1);
    const std::uint64_t bits = unsigned_from(element, big_endian);
    const std::size_t unused = 64 - 8 * bytes;
    if (kind == 'i') return std::to_string(static_cast<std::int64_t>(bits << unused) >> unused);
    if (kind != 'f') return std::to_string(kind == 'b' ? std::min<std::uint64_t>(bits, 1) : bits);
    if (bytes == 2) return half_text(bits);
    return bytes == 4 ? fmt::format("{}", std::bit_cast<float>(static_cast<std::uint32_t>(bits)))
                      : float_text(std::bit_cast<double>(bits));
  }
};

/// The text after `'key':` in the header's dictionary.
std::string_view header_value(std::string_view header, std::string_view key) {
  const std::size_t colon = header.find(':', header.find(key));
  if (colon == std::string_view::npos) fail_header(fmt::format("it lacks '{}'", key));
  return trimmed(header.substr(colon + 1));
}

ElementType element_type(std::string_view value) {
  const std::string_view name =
      value.substr(0, value.find_first_of("'\"", 1)).substr(value.empty() ? 0 : 1);
  constexpr std::size_t longest_string = 1 << 20;
  const std::size_t size = name.size() < 3 ? 0 : parse_count(name.substr(2)).value_or(0);
  const char kind = size == 0 ? '?' : name[1];
  const bool is_number = (kind == 'b' || kind == 'i' || kind == 'u' || (kind == 'f' && size > 1)) &&
                         size <= 8 && std::has_single_bit(size);
  if (!is_number && !((kind == 'U' || kind == 'S') && size < longest_string))
    fail_header(
        fmt::format("the type {} is not supported: save booleans, integers, floats or strings",
                    in_quotes(name)));
  return {kind, kind == 'U' ? 4 * size : size, name[0] == '>'};
}

std::vector<std::size_t> array_shape(std::string_view value) {
  std::string words(value.substr(0, value.find(')')));
  std::ranges::replace_if(words, [](char c) { return c == '(' || c == ',' || c == 'L'; }, ' ');
  std::vector<std::size_t> sizes;
  for (std::string_view rest = words, word = take_word(rest); !word.empty();
       word = take_word(rest)) {
    const auto size = parse_count(word);
    if (!size) fail_header(in_quotes(word) + " is not a size");
    sizes.push_back(*size);
  }
  if (sizes.size() > 2)
    fail_header(fmt::format("the array has {} dimensions, and a grid has two", sizes.size()));
  return sizes;
}

/// Several strings of one length, made of two letters.
bool could_be_a_board(const std::vector<std::string>& texts) {
  if (texts.size() < 2 || texts[0].size() < 2) return false;
  const BitLetters letters =
      first_two_letters(std::vector<std::string_view>(texts.begin(), texts.end()));
  return std::ranges::all_of(texts, [&](const std::string& text) {
    return text.size() == texts[0].size() &&
           text.find_first_not_of(std::string{letters.zero, letters.one}) == std::string::npos;
  });
}

}  // namespace

bool looks_like_npy(std::string_view bytes) { return bytes.starts_with(npy_magic); }

GridReading read_npy(std::string_view bytes) {
  constexpr std::size_t length_at = 8;
  if (!looks_like_npy(bytes)) fail_header("this is not a NumPy .npy file");
  if (bytes.size() < length_at + 4) fail_header("the file is cut off");
  const char version = bytes[npy_magic.size()];
  if (version < 1 || version > 3) fail_header("this version of the format is not known");
  const std::size_t length_bytes = version == 1 ? 2 : 4;
  const auto length =
      static_cast<std::size_t>(unsigned_from(bytes.substr(length_at, length_bytes), false));
  const std::string_view header = bytes.substr(length_at + length_bytes, length);
  if (header.size() < length) fail_header("the file is cut off");
  const std::string_view data = bytes.substr(length_at + length_bytes + length);

  const ElementType type = element_type(header_value(header, "descr"));
  const bool by_columns = header_value(header, "fortran_order").starts_with("True");
  const std::vector<std::size_t> sizes = array_shape(header_value(header, "shape"));
  const std::size_t rows = sizes.size() == 2 ? sizes[0] : 1;
  const std::size_t columns = sizes.empty() ? 1 : sizes.back();
  limits::require_shape(rows, columns, limits::dense_cells);
  if (const std::uint64_t needed = limits::product(rows * columns, type.bytes);
      data.size() != needed)
    throw InputError(
        fmt::format("{}: the array takes {} bytes, and {} follow the header",
                    data.size() < needed ? "the file is cut off" : "the file is too long", needed,
                    data.size()),
        fmt::format("byte {}", bytes.size()));

  DenseBuilder builder(rows, columns);
  std::vector<std::string> texts(columns);
  for (std::size_t r = 0; r < rows; ++r) {
    for (std::size_t c = 0; c < columns; ++c)
      texts[c] = type.text(
          data.substr((by_columns ? c * rows + r : r * columns + c) * type.bytes, type.bytes));
    builder.add(std::vector<std::string_view>(texts.begin(), texts.end()));
  }
  if (sizes.size() == 1 && (type.kind == 'U' || type.kind == 'S') && could_be_a_board(texts))
    fail_header("each string could be a cell or a row: save an array of two dimensions");
  return {grid_of(builder.finish()), {"NumPy array"}, {}, sizes.size() == 1};
}

}  // namespace fewest
