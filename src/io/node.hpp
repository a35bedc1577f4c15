// A tree of values, from JSON or from a pasted literal. Numbers stay text, so none is rounded.
#pragma once

#include "io/lines.hpp"

namespace fewest {

/// Where a node is not what is asked for, an InputError names its place.
struct Node {
  enum class Kind : std::uint8_t { null, boolean, number, string, list, object };

  Kind kind = Kind::null;
  std::string text = {};
  /// For an object: a key, its value, the next key, and so on.
  std::vector<Node> items = {};
  const Node* parent = nullptr;

  [[nodiscard]] bool is_number() const { return kind == Kind::number; }
  [[nodiscard]] bool is_string() const { return kind == Kind::string; }
  [[nodiscard]] bool is_list() const { return kind == Kind::list; }
  [[nodiscard]] bool is_object() const { return kind == Kind::object; }
  [[nodiscard]] bool is_scalar() const { return kind < Kind::list; }

  /// Null if this is not an object, or the field is absent or null. Case does not count.
  [[nodiscard]] const Node* find(std::string_view key) const;
  const Node& operator[](std::string_view key) const;
  /// The items of a field, and none if it is absent.
  [[nodiscard]] std::span<const Node> list_at(std::string_view key) const;
  [[nodiscard]] std::span<const Node> list() const;
  [[nodiscard]] const std::string& string() const;
  [[nodiscard]] bool flag() const;
  [[nodiscard]] std::int64_t integer() const;
  [[nodiscard]] std::size_t index() const;
  [[nodiscard]] std::array<std::size_t, 2> index_pair() const;
  [[nodiscard]] double real() const;
  /// The index of this string in `names`.
  [[nodiscard]] std::size_t choice(std::span<const std::string_view> names) const;
  [[nodiscard]] std::string json() const;
  /// "moves[3].side".
  [[nodiscard]] std::string place() const;

  template <class... Values>
  [[noreturn]] void fail(fmt::format_string<Values...> cause, Values&&... values) const {
    throw_input_error(place(), cause, fmt::make_format_args(values...));
  }
  [[noreturn]] void fail_as(std::string_view wanted) const;
  template <class Read>
  auto blame(Read read) const {
    return at_place([&] { return place(); }, read);
  }
};

/// A tree whose nodes know their parents.
using Document = std::unique_ptr<const Node>;
Document as_document(Node root);

/// Strict JSON, but for comments.
Document parse_json(std::string_view text);
/// A list as it is pasted from a judge, Python, NumPy or MATLAB, whose rows become lists in it.
Document parse_literal(std::string_view text);

/// True for `{"key": ...`, as against a judge's `{"row", "row"}`.
bool looks_like_json_object(std::string_view text);
/// True for a bracket at the start, or after words such as `Input: board =` or `np.array(`.
bool looks_like_literal(std::string_view text);

/// Names of fields and choices ignore case, and spaces around them.
bool is_spelling_of(std::string_view text, std::string_view name);

}  // namespace fewest
