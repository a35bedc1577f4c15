// Selectors of tags, ids, classes, attributes and positions, with all four combinators.
#pragma once

#include <cstdint>
#include <optional>
#include <pugixml.hpp>
#include <string>
#include <vector>

#include "read/sheets/css/syntax.hpp"

namespace fewest::css {

/// Where an element is styled.
struct Scope {
  Effort& effort;
  /// What a `use` copies: selectors see nothing above or beside it. Null outside a copy.
  pugi::xml_node top = {};
};

class Selector {
 public:
  /// Empty for one that is not understood.
  static std::optional<Selector> parse(std::string_view text);

  [[nodiscard]] std::uint64_t specificity() const { return specificity_; }
  /// One of the `keys_of` every element that matches.
  [[nodiscard]] const std::string& key() const { return key_; }
  [[nodiscard]] bool matches(const pugi::xml_node& element, const Scope& scope) const {
    return matches(steps_.size() - 1, element, scope);
  }

 private:
  struct Test {
    enum class Kind : std::uint8_t { tag, attribute, root, position, never };
    Kind kind;
    std::string name = {};
    /// The sign before "=" in an attribute's test; 0 if it need only be there.
    char comparison = 0;
    std::string value = {};
    /// Positions are period * n + offset.
    std::int64_t period = 0;
    std::int64_t offset = 1;
    bool from_end = false;
    bool of_type = false;
  };
  struct Step {
    /// How the element is related to that of the step before.
    char combinator = ' ';
    std::vector<Test> tests = {};
  };

  static std::optional<Test> take_test(std::string_view& text);
  static std::optional<Test> attribute_test(std::string_view text);
  static std::optional<Test> pseudo_class(const std::string& name, std::string_view argument);
  static bool passes(const Test& test, const pugi::xml_node& element, const Scope& scope);
  bool matches(std::size_t step, const pugi::xml_node& element, const Scope& scope) const;

  std::vector<Step> steps_;
  std::uint64_t specificity_ = 0;
  std::string key_;
};

/// Such as "*", "line", "#a" and ".m", each once.
std::vector<std::string> keys_of(const pugi::xml_node& element);

}  // namespace fewest::css
