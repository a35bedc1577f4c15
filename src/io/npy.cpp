// The format of numpy.lib.format, versions 1 to 3.

#include "io/formats.hpp"

namespace fewest {
namespace {

std::uint64_t unsigned_from(std::string_view bytes, bool big_endian) {
  std::uint64_t value = 0;
  for (std::size_t i = 0; i < bytes.size(); ++i)
    value = value << 8 | static_cast<unsigned char>(bytes[big_endian ? i : bytes.size() - 1 - i]);
  return value;
}

/// Whole numbers are often kept as doubles, and the shortest digits of a large one would end in
/// zeros that it does not have.
std::string float_text(double value) {
  return std::abs(value) < 0x1p64 && value == std::floor(value) ? fmt::format("{:.0f}", value)
                                                                : fmt::format("{}", value);
}

std::string half_text(std::uint64_t bits) {
  const int exponent = static_cast<int>((bits >> 10) & 31);
  const auto fraction = static_cast<double>(bits & 1023);
  const double sign = (bits >> 15) != 0 ? -1 : 1;
  if (exponent == 31) return fraction != 0 ? "nan" : float_text(sign * HUGE_VAL);
  const double step = std::ldexp(1, std::max(exponent, 1) - 25);
  const double value = step * (fraction + (exponent == 0 ? 0 : 1024));
  for (int digits = 1;; ++digits) {
    std::string text = fmt::format("{:.{}g}", sign * value, digits);
    const double excess = std::abs(*parse_real(text)) - value;
    // Floats lie closer below a power of two, and a tie goes to the even one.
    const double room = step / (fraction == 0 && exponent > 1 && excess < 0 ? 4 : 2);
    if (std::abs(excess) < room || (std::abs(excess) == room && bits % 2 == 0)) return text;
  }
}

std::string element_text(std::string_view bytes, char kind, bool big_endian) {
  std::string out(kind == 'S' ? bytes : "");
  for (std::size_t i = 0; kind == 'U' && i < bytes.size(); i += 4)
    append_code_point(unsigned_from(bytes.substr(i, 4), big_endian), out);
  if (kind == 'S' || kind == 'U') return out.substr(0, out.find_last_not_of('\0') + 1);
  const std::uint64_t bits = unsigned_from(bytes, big_endian);
  const std::size_t unused = 64 - 8 * bytes.size();
  if (kind == 'i') return std::to_string(static_cast<std::int64_t>(bits << unused) >> unused);
  if (kind != 'f') return std::to_string(kind == 'b' ? std::min<std::uint64_t>(bits, 1) : bits);
  if (bytes.size() == 4) return fmt::format("{}", std::bit_cast<float>(std::uint32_t(bits)));
  return bytes.size() == 2 ? half_text(bits) : float_text(std::bit_cast<double>(bits));
}

/// Several strings of one length, made of two letters.
bool could_be_a_board(const std::vector<std::string_view>& texts) {
  if (texts.size() < 2 || texts[0].size() < 2) return false;
  const auto [zero, one] = first_two_letters(texts);
  return all_of(texts, [&, letters = std::string{zero, one}](std::string_view text) {
    return text.size() == texts[0].size() && made_of(text, letters);
  });
}

}  // namespace

GridReading read_npy(std::string_view bytes) {
  if (!take_prefix(bytes, npy_mark)) refuse_at("header", "this is not a NumPy .npy file");
  const auto take = [&](std::uint64_t count) {
    if (bytes.size() < count) refuse_at("header", "the file is cut off");
    const std::string_view taken = bytes.substr(0, static_cast<std::size_t>(count));
    bytes.remove_prefix(taken.size());
    return taken;
  };
  const char version = take(2)[0];
  if (version < 1 || version > 3) refuse_at("header", "this version of the format is not known");
  // Python 2 wrote an L after each size.
  const std::string text =
      replaced(take(unsigned_from(take(version == 1 ? 2 : 4), false)), "L", "");
  const Document header = [&] {
    try {
      return parse_literal(text);
    } catch (const InputError&) {
      refuse_at("header", "it is damaged");
    }
  }();
  const std::string& type = (*header)["descr"].text;
  const std::size_t size = type.size() < 3 ? 0 : parse_count(type.substr(2)).value_or(0);
  const char kind = size == 0 ? '?' : type[1];
  const bool is_text = kind == 'U' || kind == 'S';
  if (is_text
          ? size >= 1 << 20
          : !contains(size > 1 ? "biuf" : "biu", kind) || size > 8 || !std::has_single_bit(size))
    (*header)["descr"].fail(
        "this type is not supported: save booleans, integers, floats or strings");
  const auto sizes = mapped((*header)["shape"].list(), std::mem_fn(&Node::index));
  if (sizes.size() > 2)
    refuse_at("header", "the array has {} dimensions, and a grid has two", sizes.size());
  const std::size_t rows = sizes.size() == 2 ? sizes[0] : 1;
  const std::size_t columns = sizes.empty() ? 1 : sizes.back();
  const std::size_t width = kind == 'U' ? 4 * size : size;
  limits::require_shape(rows, columns, limits::dense_cells);
  if (const std::uint64_t needed = limits::product(rows * columns, width); bytes.size() != needed)
    refuse_at("data", "the file is {}: the array takes {} bytes, and {} follow the header",
              bytes.size() < needed ? "cut off" : "too long", needed, bytes.size());

  const bool by_columns = (*header)["fortran_order"].flag();
  DenseBuilder builder(rows, columns);
  std::vector<std::string> texts(columns);
  for (std::size_t r = 0; r < rows; ++r) {
    for (std::size_t c = 0; c < columns; ++c)
      texts[c] =
          element_text(bytes.substr((by_columns ? c * rows + r : r * columns + c) * width, width),
                       kind, type[0] == '>');
    const std::vector<std::string_view> views(texts.begin(), texts.end());
    if (sizes.size() == 1 && is_text && could_be_a_board(views))
      refuse_at("header", "each string could be a cell or a row: save an array of two dimensions");
    builder.add(views);
  }
  return {grid_of(builder.finish()), {"NumPy array"}, {}, sizes.size() == 1};
}

}  // namespace fewest
