#include "support/puzzles.hpp"

namespace support {
namespace {

TEST(Threads, BatchAnswersInOrderAndPassesOnAFailedWrite) {
  std::string puzzles;
  for (int id = 0; id < 500; ++id)
    puzzles +=
        R"({"creases":[")" + std::string(id % 30, 'u') + R"("],"id":)" + std::to_string(id) + "}\n";
  const auto answers = [&](unsigned threads) {
    std::string text;
    EXPECT_EQ(solve_batch(Input::text(puzzles), [&](std::string_view part) { text += part; },
                          {.threads = threads})
                  .answers,
              500U);
    return text;
  };
  EXPECT_EQ(answers(4), answers(1));
  EXPECT_THROW(
      solve_batch(Input::text(puzzles), [](std::string_view) { throw std::range_error("full"); },
                  {.threads = 4}),
      std::range_error);
}

}  // namespace
}  // namespace support
