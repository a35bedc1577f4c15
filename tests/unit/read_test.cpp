#include "core/text.hpp"
#include "support/puzzles.hpp"

namespace support {
namespace {

using namespace std::string_literals;

Grid grid_in(const std::string& text, const ReadOptions& options = {}) {
  return read_swaps(Input::text(text, "in"), options).puzzle.source;
}

/// "labels|header|cells", or the error.
std::string reading_of(const std::string& text, const ReadOptions& options = {}) {
  std::string out;
  const std::string error = error_of([&] {
    const Grid grid = grid_in(text, options);
    for (const auto* labels : {&grid.row_labels(), &grid.column_labels()}) {
      for (const std::string& label : *labels) out += label;
      out += '|';
    }
    for (std::size_t i = 0; i < grid.rows() * grid.columns(); ++i)
      out += grid.cell(i / grid.columns(), i % grid.columns()) +
             ((i + 1) % grid.columns() == 0 ? "/" : " ");
  });
  return out.empty() ? error : out;
}

TEST(Read, EverySpellingOfABoardIsThatBoard) {
  for (const std::string& text :
       {"011\n100"s,
        "011\r\n100\r\n\r\n"s,
        "011\r100\r"s,
        "```text\n011\n100\n```\n"s,
        "\xef\xbb\xbf  011 \n  100\n"s,
        "0 1 1\n1  0 0"s,
        "0, 1, 1\n1, 0, 0"s,
        "0;1,0;1\n1;0;0,00"s,
        "\t\t\n0\t1\t1\n1\t0\t0\n\t\t"s,
        "\"0\",\"1\",\"1\"\n\"1\",\"0\",\"0\""s,
        ",,,,\n,0,1,1,\n,1,0,0,"s,
        "2 3\n011\n100"s,
        "2 3\n0 1 1\n1 0 0"s,
        "My board, shuffled\n\n011\n100"s,
        "Board 1,,\n0,1,1\n1,0,0"s,
        "My board\n0 1 1\n1 0 0"s,
        "# one, two\n0,1,1\n#x\n1,0,0"s,
        "# a note\n011\n100"s,
        "sep=;\n0;1;1\n1;0;0"s,
        "0 1,0 1\n1,0 0 0,0"s,
        "0.0 1e0 +1\n1. -0 0e9"s,
        "[[0,1,1],[1,0,0]]"s,
        "Input: board = [[0,1,1],[1,0,0]]\nOutput: 2"s,
        "{\"011\"\n,\"100\"}"s,
        "{\u201c011\u201d, \u201c100\u201d}"s,
        "['011', '100',]"s,
        "array([[0., 1., 1.],\n  [1., 0., 0.]], dtype=float32)"s,
        "[[0 1 1]\n [1 0 0]]"s,
        "A = [0 1 1; 1, 0, 0];"s,
        "[0 1 1\n1 0 0]"s,
        "A = [0 1 1 % first\n 1 0 0 % second\n];"s,
        "b = [\n [0,1,1], # first\n [1,0,0], # second\n]"s,
        "In [3]: b\nOut[3]: \narray([[0, 1, 1],\n  [1, 0, 0]])"s,
        "Map\n\n011\n100"s,
        "   My board\n0 1 1\n1 0 0"s,
        "((False, True, True), (np.int64(1), 0, 0))"s,
        "int[][] b = {{0,1,1},{1,0,0}};"s,
        R"({"source": ["011", [1, "0", 0.0]]})"s,
        "\xff\xfe"
        "0\0"
        "1\0"
        "1\0\n\0"
        "1\0"
        "0\0"
        "0\0"s,
        "%%MatrixMarket matrix array integer general\n2 3\n0\n1\n1\n0\n1\n0\n"s,
        "%matrixmarket matrix coordinate real general\n2 3 4\n1 2 1\n1 3 1.0D0\n2 1 1\n2 2 0\n"s})
    EXPECT_EQ(reading_of(text), "||0 1 1/1 0 0/") << text;
}

TEST(Read, HeadersAndLabelsAreNamesNotCells) {
  for (const char* text :
       {",a,b\nx,1,2\ny,3,NA", "\"\",\"a\",\"b\"\n\"x\",1,2\n\"y\",3,", "a b\nx 1 2\ny 3 NaN",
        "id;a;b\nx;1;2\ny;3;", "Title here\n\ta\tb\nx\t1\t2\ny\t3\t"})
    EXPECT_EQ(reading_of(text), "xy|ab|1 2/3 NA/") << text;
  EXPECT_EQ(reading_of("a,b\n1,2"), "|ab|1 2/");
  EXPECT_EQ(reading_of(",0,1\n0,5,6\n1,7,8"), "01|01|5 6/7 8/");
  EXPECT_EQ(reading_of("NA,NA\n1,2"), "||NA NA/1 2/");
  EXPECT_EQ(reading_of("a,b\nb,a"), "||a b/b a/");
  EXPECT_EQ(reading_of("a,b\n1,2", {.header = false}), "||a b/1 2/");
  EXPECT_EQ(reading_of("x,1\ny,2", {.labels = true}), "xy||1/2/");
  EXPECT_EQ(reading_of(",caf\xe9,\"b,\"\"\nc\"\nx,1,2", {.encoding = "windows-1252"}),
            "x|caf\u00e9b,\"\nc|1 2/");
}

TEST(Read, TablesAsPandasAndRPrintThem) {
  for (const char* text :
       {"      oak  elm\n2020    0    1\n2022    1    0\n", "oak,elm\n2020,0,1\n2022,1,0",
        "      oak  elm\nyear          \n2020    0    1\n2022    1    0\n",
        "tree  oak  elm\nyear          \n2020    0    1\n2022    1    0\n",
        "      oak  elm\n2020    0    1\n2022    1    0\n\n[2 rows x 2 columns]"})
    EXPECT_EQ(reading_of(text), "20202022|oakelm|0 1/1 0/") << text;
  EXPECT_EQ(reading_of("7,8,9\nx,0,1,1"), "x|789|0 1 1/");
  EXPECT_EQ(reading_of("  V1 V2\n1  0  1\n2  1  0"), "12|V1V2|0 1/1 0/");
  EXPECT_EQ(reading_of("     [,1] [,2]\n[1,]    0    1\n[2,]    1    0"),
            "[1,][2,]|[,1][,2]|0 1/1 0/");
  EXPECT_EQ(reading_of("name,x,y\na,0,1\nc;d,1,0"), "ac;d|xy|0 1/1 0/");
  EXPECT_EQ(reading_of("oak elm\n7 0 1\n9 1 0", {.header = true, .labels = true}),
            "79|oakelm|0 1/1 0/");
  EXPECT_EQ(count(SwapPuzzle{grid_in("True,False\nFalse,True"), {grid_in("[[0,1],[1,0]]")}}), 1);
}

TEST(Read, SkipSettlesATitleInDoubt) {
  struct Case {
    const char* text;
    const char* kept;
    const char* dropped;
  };
  for (const auto& [text, kept, dropped] :
       {Case{"Map\n010", "||M a p/0 1 0/", "||0 1 0/"},
        {"Puzzle 1\n0 1", "||Puzzle 1/0 1/", "||0 1/"},
        {"ann,,\nbob,1,0", "||ann NA NA/bob 1 0/", "||bob 1 0/"},
        {"My square\n1 2 3\n2 3 1\n3 1 2", "123|Mysquare|2 3/3 1/1 2/", "||1 2 3/2 3 1/3 1 2/"}}) {
    EXPECT_EQ(reading_of(text, {.skip = 0}), kept);
    EXPECT_EQ(reading_of(text, {.skip = 1}), dropped);
  }
}

TEST(Read, HashesThatAreCellsStay) {
  EXPECT_EQ(reading_of("# 1 2\n1 # 2\n2 1 3"), "||# 1 2/1 # 2/2 1 3/");
  EXPECT_EQ(reading_of("[# .\n. #]"), "||# ./. #/");
  EXPECT_EQ(reading_of("# a comment\n#.\n##"), "||# ./# #/");
  EXPECT_EQ(reading_of("# . #\n. # ."), "||# . #/. # ./");
  EXPECT_EQ(reading_of("#f00,#0f0\n#00f,#f00"), "||#f00 #0f0/#00f #f00/");
  EXPECT_EQ(reading_of("\u2b1b\ufe0f\u2b1c\n\u2b1c\u2b1b"), "||\u2b1b \u2b1c/\u2b1c \u2b1b/");
}

TEST(Read, NumbersCompareExactly) {
  EXPECT_EQ(count(SwapPuzzle{grid_in("9007199254740993 9007199254740992 1e30"),
                             {grid_in("[9007199254740992, 9007199254740993, 10e29]")}}),
            1);
  EXPECT_EQ(count(SwapPuzzle{grid_in("+-\n-+"), {grid_in("-1 1\n1 -1")}}), 1);
  EXPECT_EQ(reading_of("1,234\t2\n3\t4", {.decimal_comma = false}), "||1234 2/3 4/");
  EXPECT_EQ(reading_of("1.234,5;2\n3;4", {.decimal_comma = true}), "||1234.5 2/3 4/");
  EXPECT_EQ(reading_of("-0 00 0.50 .5 5. 05 -0.05 -5e-2 120 1.2e2 1.2.3"),
            "||0 0 0.5 0.5 5 5 -0.05 -0.05 120 120 1.2.3/");
}

TEST(Threads, ReadATableOfManyDistinctValuesAlike) {
  constexpr std::size_t side = 460;
  const auto value = [](std::size_t i) { return std::to_string(i % 3 == 0 ? i % 1000 : i); };
  std::string text;
  for (std::size_t i = 0; i < side * side; ++i)
    text += value(i) + (i % 2 == 0 ? ".0" : "") + ((i + 1) % side == 0 ? "\n" : ",");
  const Grid grid = grid_in(text, {.threads = 2});
  for (std::size_t i = 0; i < side * side; ++i) ASSERT_EQ(grid.cell(i / side, i % side), value(i));
  EXPECT_EQ(count(SwapPuzzle{grid, {grid_in(text, {.threads = 1})}}), 0);
}

TEST(Read, RefusalsNameThePlaceAndCause) {
  using Case = std::pair<std::string, std::string>;
  for (const auto& [text, words] :
       {Case{"", "in: line 1: the file is empty"},
        {"011\n10\n011", "line 2: this row has 2 cells"},
        {"01\n011\n011", "line 1"},
        {"0 1 1\n0    \n1 0 0", "line 2"},
        {"0 1\n1 0 1", "line 1: this row has 2 cells, but other rows have 3"},
        {"2 2\n0 1\n1 0", "`format=sized`"},
        {"4\n0110\n0110", "cut off after 2 of the 4 rows"},
        {"1,234\t2\n3\t4", "`decimal="},
        {"[[0,1],[1,", "line 1, column 11: the text is cut off"},
        {"[[0,1,...,1]]", "left out"},
        {"   a  ...  z\n0  0  ...  1\n\n[1 rows x 26 columns]", "left out"},
        {"[" + joined(Rows(37, "1"), " ") + "\n " + joined(Rows(37, "0"), " ") + "]", "wrapped"},
        {"[[0]]\n[[1]]", "follows the closing bracket"},
        {R"({"source": ["01", "1"]})", "source[1]"},
        {R"({"source": ["01"], "source": ["10"]})", "twice"},
        {R"({"source": ["01)", "not valid JSON"},
        {std::string(100, '['), "nesting"},
        {"0,\"1\n1,0", "no closing quote"},
        {"01\n1\0\x01"s, "line 2: this is binary"},
        {"\x1f\x8b\x08", "gzip data is cut off"},
        {"%%MatrixMarket matrix coordinate pattern general\n2 2 2\n1 1\n",
         "cut off after 1 of its 2"},
        {"%%MatrixMarket matrix coordinate pattern general\n2 2 1\n1 3\n",
         "line 3: column 3 is out of range"},
        {"%%MatrixMarket matrix coordinate real general\n2 2 2\n1 1 1\n1 1 1\n", "given twice"},
        {"%%MatrixMarket matrix array real general\n99999 99999\n", "line 2: too large"},
        {"p edge 4000000000 1\ne 1 2", "too large"},
        {"p edge 3 2\ne 1 2", "cut off"},
        {">>graph6<<Bw\nBw", "`graph="},
        {">>graph6<<E", "cut off"}})
    EXPECT_TRUE(says(reading_of(text), words));
  EXPECT_EQ(reading_of("2 2\n0 1\n1 0", {.format = "sized"}), "||0 1/1 0/");
}

TEST(Read, StyleRulesFollowTheCascade) {
  for (const std::string rules :
       {"line.m{stroke:red} line{stroke:blue}", "#a{stroke:red} .crease{stroke:blue}",
        ".left{stroke:red} g.right{stroke:blue}",
        "/* both */ .crease{stroke:blue} .m,.other{stroke:red}"}) {
    const std::string svg = "<svg><style>" + rules + R"(</style>
      <rect width="3" height="1" stroke="black"/><path d="M0 0L3 1" stroke="red" visibility="hidden"/>
      <g class="left"><line id="a" class="m crease" x1="1" x2="1" y2="1"/></g>
      <g class="right"><line class="crease" x1="2" x2="2" y2="1"/></g></svg>)";
    EXPECT_EQ(read_folds(Input::text(svg)).puzzle.sheet.creases(), Rows{"du"}) << rules;
  }
}

TEST(Read, RoundedPanelsAreEqualOrAskedAbout) {
  const auto accordion = [](const std::string& mountains, const std::string& valleys,
                            const ReadOptions& options = {}) {
    return read_folds(
               Input::text(
                   R"(<svg><rect width="100" height="50" stroke="black"/><path stroke="red" d=")" +
                   mountains + R"("/><path stroke="blue" d=")" + valleys + R"("/></svg>)"),
               options)
        .puzzle;
  };
  EXPECT_EQ(count(accordion("M16.67 0V50M50 0V50M83.33 0V50", "M33.33 0V50M66.67 0V50")), 5);
  EXPECT_TRUE(says(error_of([&] { accordion("M33.3 0V50", "M66.7 0V50"); }),
                   "they are equal: `allowance=0.1`"));
  const auto widths = [&](const char* allowance) {
    return accordion("M33.3 0V50", "M66.7 0V50", {.allowance = allowance}).sheet.widths();
  };
  EXPECT_EQ(widths("0.1"), std::vector(3, Length::parse("33.4")));
  EXPECT_EQ(widths("0").front().text(), "33.3");
}

TEST(Read, AnEncodingIsNamedAndNeverGuessed) {
  const auto map_in = [](const std::string& bytes, const ReadOptions& options = {}) {
    std::string letters;
    const std::string error = error_of(
        [&] { letters = read_folds(Input::text(bytes), options).puzzle.sheet.creases()[0]; });
    return letters.empty() ? error : letters;
  };
  const std::string western = "ud\n# caf\xe9";
  EXPECT_TRUE(says(map_in(western), "line 2: the text is not UTF-8"));
  EXPECT_TRUE(says(map_in(western), "`encoding=windows-1252`"));
  EXPECT_EQ(map_in(western, {.encoding = "windows-1252"}), "ud");
  EXPECT_TRUE(says(map_in(western, {.encoding = "ascii"}), "line 2: the text is not ascii"));
  EXPECT_TRUE(says(map_in(western, {.encoding = "runes"}), "'runes' is not known"));
  EXPECT_TRUE(says(map_in("\0u\0d"s), "`encoding=utf-16be`"));
  EXPECT_EQ(map_in("\0u\0d"s, {.encoding = "utf-16be"}), "ud");
  EXPECT_EQ(map_in("\xfe\xff\0u\0d"s, {.encoding = "windows-1252"}), "ud");
  EXPECT_TRUE(says(map_in("\xfe\xff\0u\0"s), "cut off"));
}

TEST(Read, Graphs) {
  EXPECT_EQ(reading_of("u,v,w\na,b,2", {.format = "arcs"}), "ab|ab|0 2/0 0/");
  EXPECT_EQ(reading_of("c a path\np edge 3 3\ne 1 2\ne 2 1\ne 2 3"), "||0 1 0/1 0 1/0 1 0/");
  EXPECT_EQ(reading_of("source,target\nc,b\nb,a", {.format = "edges"}),
            "abc|abc|0 1 0/1 0 1/0 1 0/");
  EXPECT_EQ(reading_of("10 2 {'weight': 0.5}\n3", {.format = "arcs"}),
            "2310|2310|0 0 0/0 0 0/0.5 0 0/");
}

TEST(Read, EverySpellingOfAMapIsThatMap) {
  for (const char* text :
       {"UUD\r\nUUDD\r\nDUU", "VVM\nVVMM\nMVV", "City map\n2 4\nuud\n# a note\nuudd\nduu",
        "u u d\nu u d d\nd u u", "uud uudd duu", "u,u,d,\nu,u,d,d\nd,u,u,",
        "{\"uud\",\n \"uudd\", \"duu\"}", "X u X u X d X\nu + u + d + d\nX d X u X u X"})
    EXPECT_EQ(read_folds(Input::text(text)).puzzle.sheet.creases(), (Rows{"uud", "uudd", "duu"}))
        << text;
  for (const char* text : {"X\nu\nX", R"({"", "u", ""})"})
    EXPECT_EQ(read_folds(Input::text(text)).puzzle.sheet.rows(), 2U);
  EXPECT_TRUE(
      says(error_of([] { read_folds(Input::text("uud\nuudd")); }), "line 2: the map is cut off"));
}

}  // namespace
}  // namespace support
