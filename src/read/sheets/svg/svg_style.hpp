// As much of CSS as drawings use: selectors of tags, ids and classes, also inside one another.
#pragma once

#include <map>
#include <optional>
#include <pugixml.hpp>
#include <set>
#include <string>
#include <vector>

namespace fewest::pattern {

/// Without its namespace.
std::string_view tag_of(const pugi::xml_node& element);

class StyleSheet {
 public:
  /// A rule about lines whose selector is not understood adds a warning.
  void add(std::string_view css, std::set<std::string>& warnings);

  /// The declarations of the rules that match, and then the element's own: the last one wins.
  [[nodiscard]] std::string declarations_for(const pugi::xml_node& element) const;

 private:
  /// Such as "line", "#a" and ".m", which must all hold of one element.
  using Names = std::set<std::string>;
  struct Rule {
    /// From the outermost element to the one that is styled.
    std::vector<Names> path;
    std::size_t specificity = 0;
    std::string declarations;
  };

  static std::optional<Rule> parse_selector(std::string_view selector);
  static Names names_of(const pugi::xml_node& element);
  static bool matches(const Rule& rule, pugi::xml_node element);

  std::vector<Rule> rules_;
  /// Each rule, under one of the names of the element that it styles.
  std::multimap<std::string, std::size_t> by_name_;
};

/// The last value that `declarations` gives to `property`.
std::optional<std::string_view> find_declaration(std::string_view declarations,
                                                 std::string_view property);

}  // namespace fewest::pattern
