#include "render/print/layout.hpp"

namespace fewest::print {
namespace {

/// A character, and then its strokes. A point is two hex digits, on a grid 8 wide and 12 high. One
/// after `~` is a corner to curve round.
constexpr auto shapes = std::to_array<std::string_view>({
    "0 0408~0c4c~8c8884~8040~0004",
    "1 1a4c40 1070",
    "2 09~0c4c~8c89~87650080",
    "3 0a~1c4c~8c89~8636 36~8683~8040~1002",
    "4 606c0383",
    "5 7c1c07~2848~8884~8040~1002",
    "6 7b~6c4c~0c0604~0040~8084~8848~0804",
    "7 0c8c30",
    "8 47~1719~1c4c~7c79~7747~0703~0040~8083~8747",
    "9 11~2040~808688~8c4c~0c08~0444~8488",
    "A 004c80 1373",
    "B 000c4c~7c79~7646 0646~8683~804000",
    "C 8a~7c4c~0c0804~0040~7082",
    "D 000c3c~8c8785~803000",
    "E 8c0c0080 0666",
    "F 8c0c00 0666",
    "G 8a~7c4c~0c0804~0040~80848555",
    "H 000c 808c 0686",
    "I 404c 1070 1c7c",
    "J 8c84~8040~0003",
    "K 000c 8c04 3780",
    "L 0c0080",
    "M 000c458c80",
    "N 000c808c",
    "O 0408~0c4c~8c8884~8040~0004",
    "P 000c4c~8c88~854505",
    "Q 0408~0c4c~8c8884~8040~0004 5380",
    "R 000c4c~8c88~854505 4580",
    "S 8a~7c4c~0c09~0746~8583~8040~1002",
    "T 0c8c 4c40",
    "U 0c04~0040~80848c",
    "V 0c408c",
    "W 0c2048608c",
    "X 008c 0c80",
    "Y 0c468c 4640",
    "Z 0c8c0080",
    ". 3031",
    ", 4230",
    ": 3031 3738",
    "/ 107c",
    "- 1575",
    "% 008c 1a1b 7172",
});

}  // namespace

std::string letter_strokes(char letter) {
  const bool is_small = letter >= 'a' && letter <= 'z';
  const auto* shape = std::find_if(
      shapes.data(), shapes.data() + shapes.size(),
      [&](std::string_view entry) { return entry[0] == (is_small ? letter - 'a' + 'A' : letter); });
  if (shape == shapes.data() + shapes.size()) return "";
  const auto take_point = [&](std::string_view& points) {
    const auto digit = [](char c) { return is_digit(c) ? c - '0' : c - 'a' + 10; };
    const Point point{92.0 + 52 * digit(points[0]), 35.0 + (is_small ? 40 : 53) * digit(points[1])};
    points.remove_prefix(2);
    return point;
  };
  const auto text = [](Point point) { return fmt::format("{:.0f} {:.0f} ", point.x, point.y); };
  std::string path = "70 w 1 J 1 j [] 0 d ";
  for (std::string_view strokes = shape->substr(2); !strokes.empty();) {
    std::string_view points = take_word(strokes);
    Point last = take_point(points);
    path += text(last) + "m ";
    while (!points.empty()) {
      if (points[0] != '~') {
        path += text(last = take_point(points)) + "l ";
        continue;
      }
      points.remove_prefix(1);
      const Point corner = take_point(points);
      const Point next = take_point(points);
      // This far toward the corner, the control points make a quarter of a circle.
      constexpr double pull = 0.55;
      for (const Point end : {last, next})
        path += text({end.x + pull * (corner.x - end.x), end.y + pull * (corner.y - end.y)});
      path += text(last = next) + "c ";
    }
  }
  return path + "S";
}

}  // namespace fewest::print
