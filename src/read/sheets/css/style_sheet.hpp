// Style rules and their cascade, as on a screen.
#pragma once

#include <functional>
#include <map>
#include <pugixml.hpp>
#include <string>
#include <vector>

#include "read/sheets/css/selector.hpp"

namespace fewest::css {

class StyleSheet {
 public:
  /// Takes what was passed over, such as "the rule '@import'", and how many lines down it is.
  using Complaint = std::function<void(const std::string&, std::size_t)>;

  /// Only the properties that matter are kept, or complained of.
  explicit StyleSheet(bool (*matters)(std::string_view property)) : matters_(matters) {}

  void add(std::string_view text, std::string_view media, const Complaint& complain);

  /// Those of the rules that match and of the element's `style`. The last one wins.
  [[nodiscard]] std::vector<Declaration> declarations_for(const pugi::xml_node& element,
                                                          const Scope& scope) const;

 private:
  struct Rule {
    Selector selector;
    std::size_t block;
  };
  using Skip = std::function<void(const std::string& what, std::string_view where)>;

  void add_rules(std::string_view text, std::size_t depth, const Skip& skip);
  void add_rule(std::string_view selectors, std::string_view block, const Skip& skip);
  [[nodiscard]] std::vector<Declaration> that_matter(std::string_view block) const;
  /// Whether anything in it, at any depth, sets a property that matters.
  [[nodiscard]] bool may_matter(std::string_view text) const;

  bool (*matters_)(std::string_view);
  std::vector<std::vector<Declaration>> blocks_;
  std::multimap<std::string, Rule> rules_by_key_;
};

}  // namespace fewest::css
