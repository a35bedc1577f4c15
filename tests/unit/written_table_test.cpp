#include <random>

#include "support/puzzles.hpp"

namespace support {
namespace {

Rows labels_in_order(const Rows& labels, const std::vector<std::size_t>& order) {
  Rows ordered;
  if (!labels.empty())
    for (const std::size_t i : order) ordered.push_back(labels[i]);
  return ordered;
}

TEST(WrittenTable, ReadsBackTheSame) {
  const Rows words{"",      "NA",  "0",    "1",    "12",     "2",        "-3.50", "2020",
                   "a",     "b",   "oak",  "name", "a b",    "1,5",      "1,234", "1 234",
                   "a;b",   "a,b", "# x",  "#",    ".",      "[",        "{",     "=1+1",
                   "'=1",   "-",   "@x",   "a\tb", "a\nb",   "a\rb",     " a",    "\"",
                   "sep=;", "(1)", "True", "kg",   "\u00e9", "a\u00a0b", "%PDF-", "'"};
  const Rows extensions{"csv", "tsv", "txt", ""};
  std::mt19937 random(1);
  const auto pick = [&](const Rows& among) { return among[random() % among.size()]; };
  const auto escaped = [](const std::string& text, bool as_json) {
    std::string out = "\"";
    for (const char c : text)
      out += c == '"'    ? (as_json ? "\\\"" : "\"\"")
             : !as_json  ? std::string(1, c)
             : c == '\n' ? "\\n"
             : c == '\r' ? "\\r"
             : c == '\t' ? "\\t"
                         : std::string(1, c);
    return out + '"';
  };
  std::size_t written = 0;
  for (int round = 0; round < 4000; ++round) {
    const Rows few{pick(words), pick(words), pick(words), "1", "2"};
    const std::string format = pick({"literal", "json", "csv", "semicolons", "tsv", "spaces"});
    const bool is_list = format == "literal" || format == "json";
    const char separator = format == "semicolons" ? ';'
                           : format == "tsv"      ? '\t'
                           : format == "spaces"   ? ' '
                                                  : ',';
    const std::size_t width = 1 + random() % 4;
    std::string text = is_list ? R"({"source": [)" : "";
    for (std::size_t rows = 1 + random() % 4; rows-- > 0;) {
      text += is_list ? "[" : "";
      for (std::size_t c = 0; c < width; ++c) {
        const std::string word = pick(few);
        text += (is_list || random() % 4 == 0 ? escaped(word, is_list) : word) +
                (c + 1 < width ? std::string(1, separator) : "");
      }
      text += !is_list ? "\n" : rows > 0 ? "]," : "]]}";
    }
    std::optional<Grid> grid;
    error_of([&] {
      grid = read_swaps(Input::text(text), {.format = is_list ? "json" : format,
                                            .header = random() % 2 == 0,
                                            .labels = random() % 2 == 0,
                                            .keep_text = true})
                 .puzzle.source;
    });
    if (!grid) continue;
    ++written;
    Order order = order_after(*grid, {});
    std::ranges::shuffle(order.rows, random);
    std::ranges::shuffle(order.columns, random);
    const std::string extension = pick(extensions);
    const std::string out = to_table(*grid, order, extension);
    SCOPED_TRACE(text + " was written as " + out);
    // Beside its own header, a first column poses one puzzle as labels or as cells.
    const bool is_column_free = !grid->column_labels().empty() &&
                                (grid->row_labels().empty() || out.find_first_of(",;\t") != 0);
    const Grid back =
        read_swaps(
            Input::text(out, "out." + extension),
            {.labels = is_column_free ? std::optional(!grid->row_labels().empty()) : std::nullopt})
            .puzzle.source;
    ASSERT_EQ(back.rows(), grid->rows());
    ASSERT_EQ(back.columns(), grid->columns());
    ASSERT_EQ(back.row_labels(), labels_in_order(grid->row_labels(), order.rows));
    ASSERT_EQ(back.column_labels(), labels_in_order(grid->column_labels(), order.columns));
    for (std::size_t r = 0; r < back.rows(); ++r)
      for (std::size_t c = 0; c < back.columns(); ++c)
        ASSERT_EQ(back.cell(r, c), grid->cell(order.rows[r], order.columns[c]));
  }
  EXPECT_GT(written, 2000U);
}

}  // namespace
}  // namespace support
