// The FOLD format, version 1.2 (Demaine, Ku and Lang).
#include <numbers>

#include "core/units.hpp"
#include "io/sheets/drawing.hpp"

namespace fewest::pattern {
namespace {

/// A frame's fields that bear on the sheet, whether its own or inherited.
struct Frame {
  const Node* node;
  const Node *vertices = nullptr, *edges = nullptr, *assignments = nullptr, *angles = nullptr;
  const Node *faces = nullptr, *classes = nullptr, *title = nullptr, *unit = nullptr;
  bool is_filled = false;
};

/// FOLD 1.0 wrote the last with an s.
constexpr auto frame_fields = std::to_array<std::pair<std::string_view, const Node * Frame::*>>(
    {{"vertices_coords", &Frame::vertices},
     {"edges_vertices", &Frame::edges},
     {"faces_vertices", &Frame::faces},
     {"frame_classes", &Frame::classes},
     {"frame_title", &Frame::title},
     {"frame_unit", &Frame::unit},
     {"edges_assignment", &Frame::assignments},
     {"edges_foldAngle", &Frame::angles},
     {"edges_foldAngles", &Frame::angles}});

const Frame& filled_in(std::vector<Frame>& frames, std::size_t k, std::size_t heirs = 0) {
  Frame& frame = frames[k];
  const Node& node = *frame.node;
  if (frame.is_filled) return frame;
  if (heirs > limits::nesting) node.fail("the frames inherit from each other in a circle");
  for (const auto& [name, field] : frame_fields)
    if (!(frame.*field)) frame.*field = node.find(name);
  // A misspelt field would leave every crease open.
  for (const auto& [name, field] : std::span(frame_fields).last(3))
    for (std::size_t i = 0; !(frame.*field) && node.is_object() && i < node.items.size(); i += 2)
      if (node.items[i + 1].is_list() &&
          !near_names(node.items[i].text, {std::string(name)}).empty())
        node.fail("the field {} is not known: is it '{}'?", in_quotes(node.items[i].text), name);
  if (const Node* inherits = node.find("frame_inherit"); k > 0 && inherits && inherits->flag()) {
    const std::size_t parent = node.find("frame_parent") ? node["frame_parent"].index() : 0;
    if (parent >= frames.size()) node.fail("there is no frame {} to inherit from", parent);
    for (const auto& [name, field] : frame_fields)
      if (!(frame.*field)) frame.*field = filled_in(frames, parent, heirs + 1).*field;
  }
  frame.is_filled = true;
  return frame;
}

/// Of the frames that come nearest to a whole crease pattern, less those that only inherit one.
Frame chosen_frame(const Node& root, std::optional<std::size_t> wanted) {
  limits::require_at_most(root.list_at("file_frames").size(), 1'000'000, "frames");
  std::vector<Frame> frames{{&root}};
  for (const Node& node : root.list_at("file_frames")) frames.push_back({&node});
  for (std::size_t k = 0; k < frames.size(); ++k) filled_in(frames, k);
  const auto rank = [](const Frame& frame) {
    const auto is = [&](std::string_view name) {
      return frame.classes &&
             std::ranges::count(at_most(64, frame.classes->items), name, &Node::text) > 0;
    };
    return std::pair(!frame.edges         ? 0
                     : !frame.vertices    ? 1
                     : !frame.assignments ? 2
                                          : 3,
                     !is("foldedForm") || is("creasePattern"));
  };
  std::set<std::array<const Node*, 5>> seen;
  std::erase_if(frames, [&, best = rank(std::ranges::max(frames, {}, rank))](const Frame& f) {
    return rank(f) != best ||
           !seen.insert({f.vertices, f.edges, f.assignments, f.angles, f.faces}).second;
  });
  if (wanted ? *wanted < frames.size() : frames.size() == 1) return frames[wanted.value_or(0)];
  std::vector<Choice> choices;
  for (const Frame& f : at_most(12, frames))
    choices.push_back({f.title          ? in_quotes(f.title->text)
                       : f.node->parent ? f.node->place()
                                        : "the top level",
                       {fmt::format("frame={}", choices.size())}});
  ask((wanted ? fmt::format("there is no pattern {}; ", *wanted) : "") + "the file has " +
          counted(frames.size(), "pattern"),
      choices);
}

using Vector = std::array<double, 3>;

/// a - k b.
Vector less(const Vector& a, const Vector& b, double k = 1) {
  return {a[0] - k * b[0], a[1] - k * b[1], a[2] - k * b[2]};
}
double dot(const Vector& a, const Vector& b) { return a[0] * b[0] + a[1] * b[1] + a[2] * b[2]; }
double length(const Vector& a) { return std::sqrt(dot(a, a)); }
Vector normalised(const Vector& a) { return less({}, a, -1 / length(a)); }
Vector normal_to(const Vector& a, const Vector& b) {
  return {a[1] * b[2] - a[2] * b[1], a[2] * b[0] - a[0] * b[2], a[0] * b[1] - a[1] * b[0]};
}

/// Lays the sheet's plane on the table, as seen from the positive end of the nearest axis.
std::vector<Spot> flattened(const Node& list) {
  const std::vector<Vector> vertices = mapped(list.list(), [](const Node& node) {
    if (node.list().size() != 2 && node.items.size() != 3)
      node.fail("a vertex has two or three coordinates");
    return Vector{node.items[0].real(), node.items[1].real(),
                  node.items.size() == 3 ? node.items[2].real() : 0};
  });
  if (vertices.empty()) list.fail("there are no vertices");
  const auto spokes =
      mapped(vertices, [&](const Vector& vertex) { return less(vertex, vertices[0]); });
  const Vector along = std::ranges::max(spokes, {}, length);
  Vector normal = normalised(
      std::ranges::max(mapped(spokes, [&](auto& v) { return normal_to(along, v); }), {}, length));
  if (!std::isfinite(length(normal))) list.fail("the vertices do not span a sheet");
  const auto nearest =
      std::ranges::max_element(normal, {}, [](double part) { return std::abs(part); });
  if (*nearest < 0) normal = less({}, normal);
  const Vector guide = nearest == normal.begin() ? Vector{0, 1, 0} : Vector{1, 0, 0};
  const Vector right = normalised(less(guide, normal, dot(guide, normal)));
  for (std::size_t v = 0; v < spokes.size(); ++v)
    if (std::abs(dot(spokes[v], normal)) > 1e-4 * length(along))
      list.items[v].fail("the sheet is not flat: save the crease pattern, not the folded form");
  return mapped(vertices,
                [&](auto& v) { return Spot(dot(v, right), dot(v, normal_to(right, normal))); });
}

/// In degrees, and NaN where none is given. Angles that are all 0 only say that the sheet lies
/// flat.
std::vector<double> fold_angles(const Node* given, std::size_t edges) {
  std::vector<double> angles(edges, NAN);
  double largest = 0;
  for (std::size_t e = 0; given && e < edges; ++e)
    if (given->items[e].kind != Node::Kind::null)
      largest = std::max(largest, std::abs(angles[e] = given->items[e].real()));
  // Some simulators write radians.
  for (double& angle : angles)
    angle *= largest == 0 ? NAN : std::abs(largest - std::numbers::pi) < 0.002 ? 180 / largest : 1;
  return angles;
}

}  // namespace

Drawing read_fold(const Node& root, std::optional<std::size_t> pattern) {
  const Frame frame = chosen_frame(root, pattern);
  std::vector<Spot> spots =
      flattened(frame.vertices ? *frame.vertices : (*frame.node)["vertices_coords"]);
  const auto edges = (frame.edges ? *frame.edges : (*frame.node)["edges_vertices"]).list();
  Drawing drawing{{}, true, root.find("file_creator") && root["file_creator"].text == "fewest"};
  if (frame.unit) {
    // Units that a sheet cannot have become millimetres.
    constexpr std::array<std::string_view, 8> units{"unit", "mm", "cm", "in",
                                                    "pt",   "m",  "um", "nm"};
    const std::size_t unit = frame.unit->string().empty() ? 0 : frame.unit->choice(units);
    drawing.unit = unit > 4 ? Unit::mm : unit_named(units[unit]);
    for (Spot& spot : spots) spot *= unit > 4 ? std::array{1e3, 1e-3, 1e-6}[unit - 5] : 1;
  }
  const auto spot_at = [&](const Node& index) {
    if (index.index() >= spots.size()) index.fail("there is no vertex {}", index.text);
    return spots[index.index()];
  };
  std::array<double, 2> areas{};
  std::map<std::pair<std::size_t, std::size_t>, int> faces_at;
  for (const Node& face : frame.faces ? frame.faces->list() : std::span<const Node>()) {
    const double area = area_of(mapped(face.list(), spot_at));
    areas[area > 0 ? 1 : 0] += std::abs(area);
    for (std::size_t i = 0; !frame.assignments && i < face.items.size(); ++i)
      ++faces_at[std::minmax(
          {face.items[i].index(), face.items[(i + 1) % face.items.size()].index()})];
  }
  if (std::ranges::min(areas) > 1e-6 * std::ranges::max(areas))
    frame.faces->fail(
        "some faces run clockwise and some do not, so this is a folded form or its front is not "
        "known");
  for (const Node* field : {frame.assignments, frame.angles})
    if (field && field->list().size() != edges.size())
      field->fail("it has {} for {}", counted(field->items.size(), "item"),
                  counted(edges.size(), "edge"));

  const std::vector<double> angles = fold_angles(frame.angles, edges.size());
  for (std::size_t e = 0; e < edges.size(); ++e) {
    using enum Stroke;
    constexpr std::array<std::string_view, 7> letters{"F", "B", "M", "V", "U", "C", "J"};
    const std::string place =
        fmt::format("{}{}edge {}", frame.node->place(), frame.node->parent ? ", " : "", e);
    const auto [a, b] = edges[e].index_pair();
    const Stroke by_angle = angles[e] > 0 ? valley : angles[e] < 0 ? mountain : unassigned;
    // An edge of one face is border, so that a hole is not missed.
    Stroke stroke = frame.assignments ? Stroke(frame.assignments->items[e].choice(letters) % 6)
                    : faces_at[std::minmax({a, b})] == 1 ? border
                                                         : by_angle;
    if (std::abs(angles[e]) >= 1 && stroke != border && stroke != cut && stroke != by_angle)
      refuse_at(place, "the assignment {} and the fold angle {} contradict each other",
                in_quotes(frame.assignments->items[e].text), angles[e]);
    // Mountain and valley are as seen from the side on which faces run counterclockwise.
    if (areas[1] > areas[0] && (stroke == mountain || stroke == valley))
      stroke = stroke == valley ? mountain : valley;
    drawing.segments.push_back({spot_at(edges[e].items[0]), spot_at(edges[e].items[1]), stroke,
                                place, std::abs(angles[e]) < 179.9});
  }
  return drawing;
}

}  // namespace fewest::pattern
