// Presentation attributes, `style` attributes and plain rules, as far as they decide which lines
// are seen. Whatever else could do so throws InputError.
#pragma once

#include <map>
#include <pugixml.hpp>
#include <string>
#include <vector>

namespace fewest::svg {

/// Values are in lower case, but for a `url(#id)`.
using Style = std::map<std::string, std::string, std::less<>>;

/// What the root inherits. It has every property that is followed.
const Style& initial_style();

class StyleSheet {
 public:
  /// The text of a `style` element that starts on `line`.
  void add(std::string text, std::size_t line);
  [[nodiscard]] Style style_of(const pugi::xml_node& element, const Style& parent) const;
  [[nodiscard]] std::size_t bytes() const { return bytes_; }

 private:
  struct Rule {
    /// Such as "line" and ".fold", all of which an element must have.
    std::vector<std::string> names;
    Style style;
  };

  void add_rule(std::string_view selectors, std::string_view block);

  /// By how many ids, classes and tags they name. The last that matches wins.
  std::multimap<std::vector<std::ptrdiff_t>, Rule> rules_;
  std::size_t bytes_ = 0;
};

}  // namespace fewest::svg
