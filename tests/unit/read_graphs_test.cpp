#include "io/formats.hpp"
#include "support/puzzles.hpp"

namespace support {
namespace {

/// "names|cells", or the error.
std::string graph_in(const std::string& text, const ReadOptions& options = {}) {
  std::string out;
  const std::string error = error_of([&] {
    const auto loaded = read_swaps(Input::text(text), options);
    const Grid& grid = loaded.puzzle.source;
    for (const std::string& label : grid.row_labels()) out += label;
    for (std::size_t i = 0; i < grid.rows() * grid.rows(); ++i)
      out += (i % grid.rows() == 0 ? "|" : " ") + grid.cell(i / grid.rows(), i % grid.rows());
  });
  return out.empty() ? error : out;
}

std::string edges_in(const std::string& text, const std::string& option = "format=edges") {
  ReadOptions options{.format = "edges"};
  set_option(options, option.substr(0, option.find('=')), option.substr(option.find('=') + 1));
  return graph_in(text, options);
}

std::string graphml(const std::string& keys, const std::string& body) {
  return "<graphml>" + keys + "<graph edgedefault='undirected'><node id='a'/><node id='b'/>\n" +
         body + "</graph></graphml>";
}

using Cases = std::vector<std::pair<std::string, std::string>>;

TEST(EdgeList, EverySpellingOfAPathIsThatPath) {
  for (const char* text :
       {"a b\nc b",
        "a b\nb a\nb c\nc b",
        "# a note\na b # first\n%% more\nb c\n",
        "a|b\nb|c",
        "a -- b\nb -- c",
        "a\tb\t{}\nb\tc\t{}",
        "a,b,{'weight': 1, 'c': 'x, y'}\nb,c,{'weight': 1}",
        "\"Source\",\"Destination\"\n\"a\",\"b\"\nb,c",
        ",source,target\n0,a,b\n1,b,c",
        "\tu\tv\n0\ta\tb\n1\tb\tc",
        "0,1\na,b\nb,c",
        "node1 node2\na b\nb c",
        "#from to\na b\nb c",
        "\"from\" \"to\"\n\"1\" \"a\" \"b\"\n\"2\" \"b\" \"c\"",
        "id,to,from\n7,a,b\n8,b,c",
        "a b {'on': date(2024, 1, 2), 'weight': 1}\nb c {'e': <Kind.RED: 1>, 'weight': 1}",
        "a b {'weight': NP.FLOAT64(1.0)}\nb c {'s': 'it\\'s, \\x07', 'weight': np.int64(1)}",
        "a b 1,0\nb c 1,0",
        "sep=;\na;b\nb;c",
        "sep=,\nsource,target\na,b\nb,c",
        "Our network,,\n\nsource,target\na,b\nb,c",
        "Our network\na,b\nb,c",
        "Our network\nx;y;km\na;b;1\nb;c;1",
        "Roads, 2024\nfrom,to\na,b\nb,c",
        "Roads of the north\na b\nb c",
        "Roads\nin 2024\nfrom;to\na;b\nb;c",
        "#a c\na b\nb c",
        "a b 01\nb c 1",
        "x;y;cost\na;b;1\nb;c;1,0",
        "Source,Target,Type,Id,Label,timeset,Weight\na,b,Undirected,0,,,1\nb,c,Undirected,1,,,1.0"})
    EXPECT_EQ(edges_in(text), "abc|0 1 0|1 0 1|0 1 0") << text;
}

TEST(EdgeList, Names) {
  for (const auto& [text, reading] :
       Cases{{"1.0e+01 2.0\n2.0 2.0", "210|1 1|1 0"},
             {"n10 n2\nn2 -1", "-1n2n10|0 1 0|1 0 1|0 1 0"},
             {"2 1.0\n1 1", "12|1 1|1 0"},
             {"a -> b", "ab|0 1|0 0"},
             {"1 => 2", "12|0 1|0 0"},
             {"\"a,b\" \"c,d\"", "a,bc,d|0 1|1 0"},
             {"a b {'cost': 2}", "ab|0 2|2 0"},
             {"from,to,kind\na,b,rail\nb,b,road", "ab|0 rail|rail road"},
             {"0,1 0,0", "0,00,1|0 1|1 0"},
             {"1.0 1.5", "1.01.5|0 1|1 0"},
             {"\u00e9 e\u0301", "\u00e9|1"},
             {"#a #b\n#b c", "#a#bc|0 1 0|1 0 1|0 1 0"},
             {"(0, 1) (0, 0)", "(0, 0)(0, 1)|0 1|1 0"},
             {"start end\nend start", "endstart|0 1|1 0"},
             {"Source,Target,Type\na,b,Directed\nb,c,Undirected", "abc|0 1 0|0 0 1|0 1 0"}})
    EXPECT_EQ(edges_in(text), reading) << text;
}

TEST(EdgeList, ADoubtIsAskedAndItsOptionSettlesIt) {
  struct Doubt {
    std::string text, question, option, reading;
  };
  for (const auto& [text, question, option, reading] : std::vector<Doubt>{
           {"a b\na b", "line 2: the edge from 'a' to 'b' is repeated", "repeats=add",
            "ab|0 2|2 0"},
           {"a b\na b", "`repeats=once`", "repeats=once", "ab|0 1|1 0"},
           {"a b\nb a\nb c", "line 2: this suggests", "directed=false", "abc|0 1 0|1 0 1|0 1 0"},
           {"a b 3\nb a 5", "`directed`", "directed=true", "ab|0 3|5 0"},
           {"# Directed graph\na b", "line 1: this suggests", "directed=true", "ab|0 1|0 0"},
           {"a b {'km': 2, 'cost': 3}", "`weight=km`", "weight=cost", "ab|0 3|3 0"},
           {"a b {'km': 2, 'cost': 3}", "`weight=none`", "weight=none", "ab|0 1|1 0"},
           {"a b {'weight': 2}\na a {'value': 3}", "`weight=value`", "weight=value", "ab|3 1|1 0"},
           {"a\tb\t1,234", "line 1: the comma", "decimal=point", "ab|0 1234|1234 0"},
           {"3 1\n0 1", "line 1: this line could be a size", "header=true",
            "012|0 1 0|1 0 0|0 0 0"},
           {"2\n0 1", "a size or a vertex", "header=false", "012|0 1 0|1 0 0|0 0 0"},
           {"Friends\na,b", "a title or a vertex", "skip=1", "ab|0 1|1 0"},
           {"boss,worker\na,b\nb,c", "a header or an edge", "header=true", "abc|0 1 0|1 0 1|0 1 0"},
           {"source target\ntarget a", "a header or an edge", "header=true", "atarget|0 1|1 0"},
           {"a\nb", "no line has two names", "header=false", "ab|0 0|0 0"}}) {
    EXPECT_TRUE(says(edges_in(text), question)) << text;
    EXPECT_EQ(edges_in(text, option), reading) << text;
  }
}

TEST(EdgeList, IsToldByItsHeader) {
  for (const char* text :
       {"source,target\n1,2", ",From,To,km\n0,a,b,2", "sep=;\nRoads\nsrc;dst\na;b"})
    EXPECT_TRUE(has_edge_header(text)) << text;
  for (const char* text :
       {"", "x,y\n1,2", "a,b\nsource,target", "name,start,end\nx,1,2", "origin,age,head\na,1,2"})
    EXPECT_FALSE(has_edge_header(text)) << text;
}

TEST(EdgeList, FaultsHaveTheirLine) {
  for (const auto& [text, part] :
       Cases{{"a b\n#red b", "line 2: this could be a comment or an edge"},
             {"% bip unweighted\n1 1", "line 1: the two sides"},
             {"a,b # first\nb,c", "line 1: 'b # first' could end in a comment"},
             {"Paris Le Havre\nLyon Paris", "line 1: 'Paris Le Havre' is not two names"},
             {"Lyon Paris\nParis Le Havre", "line 2: 'Paris Le Havre' is not two names"},
             {"Route 66 5 {}", "line 1: 'Route 66 5 {}' is not two names"},
             {"source,target,weight\na,b,red", "line 2: the weight 'red' is not a number"},
             {"source,target,type\na,b,Directed\nb,c,Up", "line 3: the type 'Up'"}})
    EXPECT_TRUE(says(edges_in(text), part)) << text;
  EXPECT_EQ(graph_in("2 1\n0 1", {.format = "edges", .header = true}), "01|0 1|1 0");
  EXPECT_EQ(graph_in("2 1\n0 1", {.format = "edges", .header = false}), "012|0 1 0|1 0 1|0 1 0");
}

// NOLINTBEGIN(bugprone-suspicious-missing-comma): whole files, over several lines
TEST(GraphFormats, AgreeOnOrderWeightsDirectionAndLoops) {
  for (const std::string& text : std::vector<std::string>{
           graphml("<key id='w' for='edge' attr.name='weight'><default>2.5</default></key>",
                   "<edge source='b' target='a' directed='true'/>"
                   "<edge source='a' target='a'><data key='w'>1</data></edge>"),
           std::string(
               "<graphml><key id='v' for='node' attr.name='name'/><graph edgedefault='directed'>"
               "<node id='n0'><data key='v'>b</data></node><node id='n1'><data "
               "key='v'>a</data></node>"
               "<edge source='n0' target='n1' weight='2.5'/><edge source='n1' "
               "target='n1'/></graph></graphml>"),
           "Creator \"x\"\ngraph\n[ edge [ source 7 target 8 value 2.5 graphics [ w 1 ] ] # note\n"
           "node [ id 7 label \"&#98;\" ] node [ id 8 name \"a\" ] edge [ source 8 target 8 ] "
           "directed 1 ]",
           "% note\n*Vertices 2\n1 \"b\" 0.1 0.2\n2 a\n*Arcs\n1 2 2.5 c Red\n*Edges\n2 2 c Blue",
           "*Network x\n*Vertices 2\n1 b\n2 a\n*Matrix\n0 2.5\n0 1"})
    EXPECT_EQ(graph_in(text, {.vertices = ReadOptions::Vertices::natural}), "ab|1 0|2.5 0") << text;
  EXPECT_EQ(graph_in("*Vertices 3\n*Edgeslist\n1 2 3"), "123|0 1 1|1 0 0|1 0 0");
}
// NOLINTEND(bugprone-suspicious-missing-comma)

TEST(GraphFormats, KeepTheirOrderTheirColoursAndTheirOnlyNumber) {
  for (const auto& [text, reading] : Cases{
           {"graph [ node [ id 2 ] node [ id 1 ] edge [ source 2 target 2 cost 7 ] ]",
            "21|7 0|0 0"},
           {graphml("<key id='k' attr.name='cost'/>",
                    "<edge source='a' target='b'><data key='k'>2</data></edge>"),
            "ab|0 2|2 0"},
           {graphml("<key id='k' for='node' attr.name='club'><default>x</default></key>",
                    "<node id='c'><data key='k'>y</data></node><edge source='a' target='a'/>"),
            "abc|x, loop 1 0 0|0 x 0|0 0 y"},
           {R"(graph [ node [ id 1 label "C" ] node [ id 2 label "C" ] node [ id 3 label "O" ] ])",
            "123|C 0 0|0 C 0|0 0 O"},
           {"graph [ node [ id 1 x 5 a 1 b 2 ] node [ id 2 x 6 a 2 ] ]", "12|1 / 2 0|0 2 / NA"},
           {"p edge 2 2\nn 1 1\ne 2 2\ne 1 2 007", "|1 7|7 0, loop 1"},
           {"*Vertices 2\n1 a 0 0 box ic Red\n2 b ic Blue", "ab|Red 0|0 Blue"},
           {"*Network x\n*Vertices 2\n*Partition p\n*Vertices 2\n4\n5", "12|4 0|0 5"},
           {"*Vertices 2 1\n*Matrix\n3", "12|1 3|3 2"}})
    EXPECT_EQ(graph_in(text), reading) << text;
  EXPECT_EQ(graph_in("p edge 1 0\nn 1 5", {.colour = "none"}), "|0");
}

TEST(GraphFormats, OneOfSeveralIsPicked) {
  for (const char* text :
       {"<graphml><graph/><graph><node id='1'/></graph></graphml>",
        "graph [ ]\ngraph [ node [ id 1 ] ]", "*Network a\n*Vertices 2\n*Network b\n*Vertices 1"}) {
    EXPECT_TRUE(says(graph_in(text), "holds 2 graphs: pick one from 0 to 1\n  graph 0: `graph=0`"));
    EXPECT_EQ(graph_in(text, {.graph = 1}), "1|0");
  }
}

TEST(GraphFormats, DoubtsAndFaultsHaveTheirPlace) {
  for (const auto& [text, part] :
       Cases{{graphml("", "<hyperedge/>"), "line 2: a hyperedge"},
             {graphml("", "<node id='c'><graph/></node>"), "line 2: a graph inside a graph"},
             {graphml("", "<node id='a'/>"), "line 2: two nodes have the id 'a'"},
             {graphml("", "<edge source='a' target='z'/>"), "line 2: 'z' is no node's id"},
             {"<graphml><graph><node id='a'/><edge source='a' target='a'/></graph></graphml>",
              "`directed=false`"},
             {"graph [ node [ id 1 ]", "line 1, column 1: the file is cut off"},
             {"graph [\nnode [ id 1 isGroup 1 ] ]", "line 2, column 13: a graph inside a graph"},
             {"graph [ node " + std::string(100, '['), "lists, one inside another"},
             {"*Vertices 2\n*Arcs :1\n1 2\n*Arcs :2\n2 1",
              "line 4: the network has several relations"},
             {"*Vertices 2\n*Arcs\n1 2 1 [1-3]", "line 3: times in brackets"},
             {"*Vertices 2\n*Edges\n1 3", "line 3: vertex 3 is out of range"},
             {"*Vertices 2\n*Matrix\n0 1", "line 3: the matrix is cut off"},
             {"*Vertices 2\n*Events", "line 2: the section 'Events'"},
             {"*Vertices 19000000", "line 1: "}})
    EXPECT_TRUE(says(graph_in(text), part)) << text;
}

}  // namespace
}  // namespace support
