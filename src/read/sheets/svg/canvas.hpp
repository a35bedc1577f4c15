// What is painted, in order, and what that means for a crease pattern.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "read/sheets/svg/shapes.hpp"

namespace fewest::svg {

/// Only what `into` takes inside `box` is seen.
struct Window {
  Transform into;
  Box box;
};

/// What an element's ancestors do to it.
struct Setting {
  Transform transform = {};
  Box viewport = {};
  std::vector<Window> windows = {};
  double opacity = 1;
  /// What the nearest `use` copies.
  pugi::xml_node copied = {};
};

class Canvas {
 public:
  explicit Canvas(css::Effort& effort) : effort_(effort) {}

  /// Lines beyond the page are still read, with a warning.
  void set_page(const Window& page) { page_ = page; }
  /// Throws InputError with no place.
  void paint(const pugi::xml_node& shape, const Style& style, const Setting& setting,
             const std::string& place);

  /// Warns once of each thing, at its first place.
  void warn(const std::string& place, const std::string& words);
  /// Notes what a browser does not draw either, in case no crease is left.
  void leave_out(const std::string& place, const std::string& words);

  [[nodiscard]] std::size_t lines() const { return drawing_.segments.size() + marks_.size(); }
  pattern::Drawing finish();

 private:
  /// A curve or a filled outline, which the sheet's size will show to be a vertex's dot or not.
  struct Mark {
    Box bounds;
    bool curved;
    std::string place;
    /// Its segments.
    std::size_t first;
    std::size_t end;
  };

  void fill(const std::vector<Run>& runs, const css::Colour& colour, const Setting& setting,
            const std::string& place);
  void warn_if_covering(const std::vector<Spot>& polygon, const std::string& place);
  void stroke(const Run& run, pattern::Segment segment, bool filled, const Setting& setting);
  void drop_dots();

  css::Effort& effort_;
  pattern::Drawing drawing_;
  std::vector<Mark> marks_;
  std::optional<Window> page_;
  /// Spares the dots a search for creases under them.
  double shortest_crease_ = std::numeric_limits<double>::infinity();
  std::set<std::string> warned_;
};

}  // namespace fewest::svg
