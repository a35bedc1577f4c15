#include "support/puzzles.hpp"

namespace support {
namespace {

/// "names|cells", then any warnings after "!"; or the error.
std::string graph_in(const std::string& text, const ReadOptions& options = {}) {
  std::string out;
  const std::string error = error_of([&] {
    const auto loaded = read_swaps(Input::text(text), options);
    const Grid& grid = loaded.puzzle.source;
    for (const std::string& label : grid.row_labels()) out += label;
    for (std::size_t i = 0; i < grid.rows() * grid.rows(); ++i)
      out += (i % grid.rows() == 0 ? "|" : " ") + grid.cell(i / grid.rows(), i % grid.rows());
    for (const std::string& warning : loaded.warnings) out += "!" + warning;
  });
  return out.empty() ? error : out;
}

std::string edges_in(const std::string& text) { return graph_in(text, {.format = "edges"}); }

std::string graphml(const std::string& keys, const std::string& body) {
  return "<graphml>" + keys + "<graph edgedefault='undirected'><node id='b'/><node id='a'/>\n" +
         body + "</graph></graphml>";
}

using Cases = std::vector<std::pair<std::string, std::string>>;

TEST(EdgeList, EverySpellingOfAPathIsThatPath) {
  for (const char* text :
       {"a b\nc b", "a b\nb a\nb c\nc b", "# a note\na b # first\n%% more\nb c\n", "a|b\nb|c",
        "a -- b\nb -- c", "a\tb\t{}\nb\tc\t{}", "a,b,{'weight': 1, 'c': 'x, y'}\nb,c,{}",
        "\"Source\",\"Destination\"\n\"a\",\"b\"\nb,c", ",source,target\n0,a,b\n1,b,c",
        "\tu\tv\n0\ta\tb\n1\tb\tc", "0,1\na,b\nb,c", "node1 node2\na b\nb c", "#from to\na b\nb c",
        "\"from\" \"to\"\n\"1\" \"a\" \"b\"\n\"2\" \"b\" \"c\"", "id,to,from\n7,a,b\n8,b,c",
        "a b 1,0\nb c 1,0", "x;y;cost\na;b;1\nb;c;1,0",
        "Source,Target,Type,Id,Label,timeset,Weight\na,b,Undirected,0,,,1\nb,c,Undirected,1,,,1.0"})
    EXPECT_EQ(edges_in(text), "abc|0 1 0|1 0 1|0 1 0") << text;
}

TEST(EdgeList, Names) {
  for (const auto& [text, reading] :
       Cases{{"1.0e+01 2.0\n2.0 2.0", "210|1 1|1 0"},
             {"0,1 0,0", "0,00,1|0 1|1 0"},
             {"1.0 1.5", "1.01.5|0 1|1 0"},
             {"\u00e9 e\u0301", "\u00e9|1"},
             {"#a #b\n#b c", "#a#bc|0 1 0|1 0 1|0 1 0"},
             {"(0, 1) (0, 0)", "(0, 0)(0, 1)|0 1|1 0"},
             {"start end\nend start", "endstart|0 1|1 0"},
             {"Source,Target,Type\na,b,Directed\nb,c,Undirected", "abc|0 1 0|0 0 1|0 1 0"}})
    EXPECT_EQ(edges_in(text), reading) << text;
}

TEST(EdgeList, DoubtsAndFaultsHaveTheirLine) {
  for (const auto& [text, part] : Cases{
           {"a b\na b", "ab|0 2|2 0!line 2: the edge from 'a' to 'b' is given twice"},
           {"a b\nb a\nb c", "|0 1 0|1 0 1|0 1 0!line 2: the edge from 'b' to 'a' is given twice"},
           {"a b 3\nb a 5", "line 2: the edge from 'b' to 'a' weighs '5', but '3' on line 1"},
           {"# Directed graph\na b", "!line 1: this comment is not obeyed"},
           {"a b\n#red b", "!line 2: this line is skipped as a comment"},
           {"a b 0", "!line 1: the edge from 'a' to 'b' weighs 0"},
           {"a b {'cost': 2}", "ab|0 1|1 0!line 1: the edges' 'cost' is ignored"},
           {"3 1\n0 1", "012|0 1 0|1 0 0|0 0 0!line 1: this line is read as a size"},
           {"2\n0 1", "!line 1: 2 is read as a vertex"},
           {"boss,worker\na,b\nb,c", "!line 1: this line is read as an edge"},
           {"source target\ntarget a", "!line 1: this line is read as a header"},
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
           "*Network x\n*Vertices 2\n1 b\n2 a\n*Matrix\n0 2.5\n0 1\n*Partition p\n*Vertices "
           "2\n1\n2"})
    EXPECT_EQ(graph_in(text), "ab|1 0|2.5 0") << text;
  EXPECT_EQ(graph_in("*Vertices 3\n*Edgeslist\n1 2 3"), "123|0 1 1|1 0 0|1 0 0");
}
// NOLINTEND(bugprone-suspicious-missing-comma)

TEST(GraphFormats, OneOfSeveralIsPicked) {
  for (const char* text :
       {"<graphml><graph/><graph><node id='1'/></graph></graphml>",
        "graph [ ]\ngraph [ node [ id 1 ] ]", "*Network a\n*Vertices 2\n*Network b\n*Vertices 1"}) {
    EXPECT_TRUE(says(graph_in(text), "holds 2 graphs: pick one from 0 to 1 with `graph=K`"));
    EXPECT_EQ(graph_in(text, {.graph = 1}), "1|0");
  }
}

TEST(GraphFormats, DoubtsAndFaultsHaveTheirPlace) {
  for (const auto& [text, part] : Cases{
           {graphml("", "<hyperedge/>"), "line 2: a hyperedge"},
           {graphml("", "<node id='c'><graph/></node>"), "line 2: a graph inside a graph"},
           {graphml("", "<node id='a'/>"), "line 2: two nodes have the id 'a'"},
           {graphml("", "<edge source='a' target='z'/>"), "line 2: the target 'z' is no node's id"},
           {graphml("<key id='k' attr.name='cost'/>",
                    "<edge source='a' target='b'><data key='k'>2</data></edge>"),
            "!line 2: the edges' 'cost' is ignored"},
           {"graph [ node [ id 1 ]", "line 1, column 1: the file is cut off"},
           {"graph [\nnode [ id 1 isGroup 1 ] ]", "line 2, column 13: a graph inside a graph"},
           {"graph [ node [ id 1 label \"a\" ] node [ id 2 label \"a\" ] ]", "!several vertices"},
           {"graph [ node " + std::string(100, '['), "nested up to 64"},
           {"*Vertices 2 1\n*Matrix\n3", "12|0 3|3 0!line 1: this two-mode network"},
           {"*Vertices 2\n*Arcs :1\n1 2\n*Arcs :2\n2 1",
            "!line 4: the network has several relations"},
           {"*Vertices 2\n*Arcs\n1 2 1 [1-3]", "!line 3: times in brackets"},
           {"*Vertices 2\n*Edges\n1 3", "line 3: vertex 3 is out of range"},
           {"*Vertices 2\n*Matrix\n0 1", "line 3: the matrix is cut off"},
           {"*Vertices 2\n*Events", "line 2: the section 'Events'"},
           {"*Vertices 19000000", "line 1: "}})
    EXPECT_TRUE(says(graph_in(text), part)) << text;
}

}  // namespace
}  // namespace support
