// The computed style of an SVG element, as far as it decides which lines are seen, and where.
#pragma once

#include <map>
#include <optional>
#include <pugixml.hpp>
#include <string>
#include <string_view>

#include "read/sheets/css/colour.hpp"
#include "read/sheets/css/style_sheet.hpp"

namespace fewest::svg {

bool is_property(std::string_view name);

class Style {
 public:
  Style() = default;
  Style(const pugi::xml_node& element, const Style& parent, const css::StyleSheet& sheet,
        const css::Scope& scope);

  /// Empty for a property that has its initial value by default.
  [[nodiscard]] std::string_view operator[](std::string_view property) const;
  /// In lower case.
  [[nodiscard]] std::string keyword(std::string_view property) const;
  [[nodiscard]] double fraction(std::string_view property) const;
  /// Of "stroke" or "fill", with its own opacity. Empty where it is none, or no plain colour.
  [[nodiscard]] std::optional<css::Colour> paint(std::string_view property) const;
  /// False where the stroke has no width, or its dashes no length.
  [[nodiscard]] bool stroke_has_area() const;

  /// What the element sets that is not understood, such as "the mask 'url(#a)'"; else empty.
  [[nodiscard]] std::string doubt() const { return doubts_.empty() ? "" : doubts_.begin()->second; }

 private:
  void set(const std::string& name, std::string_view value, const Style& parent);
  /// Empty where a variable has no value.
  std::optional<std::string> substituted(std::string_view value, std::size_t depth,
                                         css::Effort& effort) const;

  std::map<std::string, std::string, std::less<>> values_;
  std::map<std::string, std::string> doubts_;
};

}  // namespace fewest::svg
