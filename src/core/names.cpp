#include "core/names.hpp"

namespace fewest {

std::string describe(const Fold& fold) {
  const std::string place =
      fold.line ? fmt::format("line {}", *fold.line) : fold.at.value_or(Length()).text();
  return fmt::format("{} side {} at {}", name(fold.side), name(fold.direction), place);
}

}  // namespace fewest
