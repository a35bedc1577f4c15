#include "core/pack.hpp"
#include "support/puzzles.hpp"

namespace support {
namespace {

TEST(Pack, BothPathsGiveTheBitsAndSeeEveryForeignCharacter) {
  Random random(1);
  for (const Instructions instructions : {Instructions::portable, best_instructions()})
    for (std::size_t length = 1; length < 300; ++length) {
      std::string line;
      while (line.size() < length) line += random.coin() ? 'u' : 'd';
      BitMatrix bits(1, length);
      ASSERT_TRUE(pack_line(line, {'d', 'u'}, bits.row(0), instructions));
      for (std::size_t i = 0; i < length; ++i) ASSERT_EQ(bits.get(0, i), line[i] == 'u');
      line[random.below(length)] = 'x';
      ASSERT_FALSE(pack_line(line, {'d', 'u'}, bits.row(0), instructions));
    }
}

TEST(BitMatrix, Transposes) {
  Random random(2);
  for (const auto [rows, columns] :
       {std::array<std::size_t, 2>{1, 70}, {64, 64}, {65, 600}, {130, 9}, {600, 1100}}) {
    BitMatrix bits(rows, columns);
    for (std::size_t i = 0; i < rows * columns; ++i)
      bits.put(i / columns, i % columns, random.coin());
    const BitMatrix turned = bits.transposed();
    for (std::size_t i = 0; i < rows * columns; ++i)
      ASSERT_EQ(turned.get(i % columns, i / columns), bits.get(i / columns, i % columns));
  }
}

}  // namespace
}  // namespace support
