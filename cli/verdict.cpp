#include "verdict.hpp"

#include "core/json_text.hpp"

namespace fewest::cli {

std::optional<bool> CheckReport::is_shortest() const {
  if (count == lower_bound) return true;
  return best && *best < count ? std::optional(false) : std::nullopt;
}

std::string CheckReport::text() const {
  if (verdict.bad_move)
    return fmt::format("The plan fails at move {} of {}: {}.\n", *verdict.bad_move + 1, count,
                       verdict.reason);
  if (!verdict.works)
    return fmt::format("The plan fails: after {}, {}.\n", counted(count, "move"), verdict.reason);
  const std::string works = fmt::format("The plan works, in {}", counted(count, "move"));
  const auto shortest = is_shortest();
  if (!shortest)
    return fmt::format("{}. Whether it is shortest is not settled: the proven lower bound is {}.\n",
                       works, lower_bound);
  return *shortest ? works + ", and is shortest.\n"
                   : fmt::format("{}, but is not shortest: there is one of {}.\n", works,
                                 best.value_or(0));
}

std::string CheckReport::json(const std::string& stack) const {
  const std::string start =
      fmt::format(R"({{"format":1,"works":{},"count":{})", verdict.works, count);
  if (!verdict.works)
    return fmt::format(R"({},"bad_move":{},"reason":{}}})", start,
                       verdict.bad_move ? std::to_string(*verdict.bad_move) : "null",
                       json_string(verdict.reason)) +
           "\n";
  const auto shortest = is_shortest();
  return fmt::format(R"({},"shortest":{},"lower_bound":{}{}}})", start,
                     shortest ? fmt::format("{}", *shortest) : "null", lower_bound,
                     stack.empty() ? "" : R"(,"stack":)" + stack) +
         "\n";
}

std::string count_report(const Judgement& judgement, std::optional<std::size_t> count,
                         bool as_json) {
  const bool is_settled = judgement.ruling != Ruling::faulty_test;
  const bool is_right = judgement.ruling == Ruling::accepted;
  if (as_json)
    return fmt::format(R"({{"format":1,"works":{},"count":{},"reason":{}}})",
                       is_settled ? fmt::format("{}", is_right) : "null",
                       count ? std::to_string(*count) : "null", json_string(judgement.reason)) +
           "\n";
  return fmt::format("The answer is {}: {}.{}\n",
                     is_settled ? (is_right ? "right" : "wrong") : "not settled", judgement.reason,
                     count ? " It has no moves to replay." : "");
}

}  // namespace fewest::cli
