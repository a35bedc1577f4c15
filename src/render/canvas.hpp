// A printable sheet of numbered cards, in SVG. Shape and shade carry all meaning; colour only
// repeats it.
#pragma once

#include "core/common.hpp"

namespace fewest::picture {

struct Box {
  double x = 0;
  double y = 0;
  double width = 0;
  double height = 0;
};

/// Safe as XML or HTML text, and inside a quoted attribute.
std::string escaped(std::string_view text);

inline constexpr std::string_view ink = "#1b1b1f";
inline constexpr std::string_view accent = "#c2410c";

class Canvas {
 public:
  static constexpr double card_width = 220;

  /// `cards` is how many will be added, and `figure_height` how tall the figure of each is.
  Canvas(std::string_view title, std::size_t cards, double figure_height);
  /// With no title and no cards, for a figure that goes into another document as `shapes`.
  Canvas() = default;

  /// Returns the box for the card's figure.
  Box add_card(std::string_view number, std::string_view caption);
  /// Text across the sheet, below everything so far.
  void add_paragraph(std::string_view content, std::size_t most_lines = 4);
  [[nodiscard]] std::string finish() const;
  [[nodiscard]] const std::string& shapes() const { return body_; }

  void rectangle(Box box, std::string_view attributes);
  void path(std::string_view data, std::string_view attributes);
  void text(double x, double y, double size, std::string_view content,
            std::string_view attributes = "");
  /// Centred on the point, cut short and made smaller until it fits the width.
  void fitted(double x, double y, double width, double size, std::string_view content,
              std::string_view colour);
  /// A curve from one point to another that bulges by (bulge_x, bulge_y), with a head at the end.
  void arrow(double x1, double y1, double x2, double y2, double bulge_x, double bulge_y,
             bool hollow = false);

 private:
  double wrapped(double x, double y, double width, double size, std::string_view content,
                 std::size_t most_lines, std::string_view attributes = "");

  std::string title_;
  std::string body_;
  std::size_t per_row_ = 1;
  double width_ = 0;
  double figure_height_ = 0;
  std::size_t cards_ = 0;
  double row_top_ = 0;
  double bottom_ = 0;
};

/// Of a value or a label, in a picture.
inline constexpr std::size_t most_letters = 9;
/// The steps that get a card of their own; the rest are summed up.
inline constexpr std::size_t most_drawn_steps = 40;
/// Enough for any rules in words.
inline constexpr std::size_t most_rule_lines = 10;

}  // namespace fewest::picture
