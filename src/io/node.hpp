// A tree of values, from JSON or from a pasted literal. Numbers stay text, so none is rounded.
#pragma once

#include <cstdint>
#include <fewest/error.hpp>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace fewest {

struct Node {
  enum class Kind : std::uint8_t { null, boolean, number, string, list, object };

  Kind kind = Kind::null;
  std::string text = {};
  /// For an object: a key, its value, the next key, and so on.
  std::vector<Node> items = {};

  [[nodiscard]] bool is_scalar() const { return kind != Kind::list && kind != Kind::object; }
  /// Null if this is not an object, or the field is absent or null. Throws if it is there twice.
  [[nodiscard]] const Node* find(std::string_view key) const;

  // Each throws InputError at `place` when the node is of another kind.
  [[nodiscard]] const Node& field(std::string_view key, const std::string& place = {}) const;
  [[nodiscard]] const std::vector<Node>& list(const std::string& place) const;
  [[nodiscard]] const std::string& string(const std::string& place) const;
  [[nodiscard]] std::int64_t integer(const std::string& place) const;
  [[nodiscard]] std::size_t index(const std::string& place) const;
  [[nodiscard]] double real(const std::string& place) const;
  /// The index of this string in `names`.
  [[nodiscard]] std::size_t choice(std::span<const std::string_view> names,
                                   const std::string& place) const;

  [[nodiscard]] std::string json() const;
};

/// Names of fields and choices ignore case, and spaces around them.
bool is_spelling_of(std::string_view text, std::string_view name);

/// Strict JSON, but for comments. Throws InputError with the line and column.
Node parse_json(std::string_view text);

/// "source[3]".
std::string item_place(std::string_view list, std::size_t index);

inline bool is_string(const Node& node) { return node.kind == Node::Kind::string; }

/// Runs `read`, and gives `place` to an InputError that has none.
template <class Read>
auto at_place(const std::string& place, Read read) {
  try {
    return read();
  } catch (const InputError& error) {
    throw error.at(error.place().empty() ? place : error.place());
  }
}

}  // namespace fewest
