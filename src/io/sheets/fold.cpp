// The FOLD format, version 1.2 (Demaine, Ku and Lang).
#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <fewest/error.hpp>
#include <map>
#include <numbers>

#include "core/text.hpp"
#include "core/units.hpp"
#include "io/sheets/fold_frames.hpp"
#include "io/sheets/formats.hpp"

namespace fewest::pattern {
namespace {

using Vector = std::array<double, 3>;

Vector difference(const Vector& a, const Vector& b) {
  return {a[0] - b[0], a[1] - b[1], a[2] - b[2]};
}
double dot(const Vector& a, const Vector& b) { return a[0] * b[0] + a[1] * b[1] + a[2] * b[2]; }
Vector cross(const Vector& a, const Vector& b) {
  return {a[1] * b[2] - a[2] * b[1], a[2] * b[0] - a[0] * b[2], a[0] * b[1] - a[1] * b[0]};
}
Vector scaled(const Vector& a, double by) { return {a[0] * by, a[1] * by, a[2] * by}; }
Vector unit(const Vector& a) { return scaled(a, 1 / std::sqrt(dot(a, a))); }

std::vector<Vector> read_vertices(const FoldFrame& frame) {
  std::vector<Vector> vertices;
  for (const Node& node : frame.field("vertices_coords").list("vertices_coords")) {
    const std::string place = item_place("vertices_coords", vertices.size());
    if (node.list(place).size() != 2 && node.items.size() != 3)
      throw InputError("a vertex has two or three coordinates", place);
    Vector& vertex = vertices.emplace_back();
    for (std::size_t i = 0; i < node.items.size(); ++i) vertex[i] = node.items[i].real(place);
  }
  if (vertices.empty()) throw InputError("there are no vertices", "vertices_coords");
  return vertices;
}

/// Lays the sheet's plane on the table, as seen from the positive end of the nearest axis.
std::vector<Spot> flattened(const std::vector<Vector>& vertices) {
  const auto from_first = [&](const Vector& vertex) { return difference(vertex, vertices[0]); };
  const Vector along = from_first(std::ranges::max(
      vertices, {}, [&](const Vector& v) { return dot(from_first(v), from_first(v)); }));
  const auto area = [&](const Vector& v) { return cross(along, from_first(v)); };
  Vector normal = unit(
      area(std::ranges::max(vertices, {}, [&](const Vector& v) { return dot(area(v), area(v)); })));
  if (!std::isfinite(dot(normal, normal)))
    throw InputError("the vertices do not span a sheet", "vertices_coords");
  const std::size_t nearest =
      std::ranges::max_element(normal, {}, [](double part) { return std::abs(part); }) -
      normal.begin();
  if (normal[nearest] < 0) normal = scaled(normal, -1);
  const Vector guide = nearest == 0 ? Vector{0, 1, 0} : Vector{1, 0, 0};
  const Vector right = unit(difference(guide, scaled(normal, dot(guide, normal))));
  const Vector down = cross(right, normal);
  std::vector<Spot> spots;
  for (const Vector& vertex : vertices) {
    constexpr double flatness = 1e-4;
    if (std::abs(dot(from_first(vertex), normal)) > flatness * std::sqrt(dot(along, along)))
      throw InputError("the sheet is not flat: save the crease pattern, not the folded form",
                       item_place("vertices_coords", spots.size()));
    spots.push_back({dot(vertex, right), dot(vertex, down)});
  }
  return spots;
}

Spot vertex_at(const std::vector<Spot>& spots, const Node& index, const std::string& place) {
  if (index.index(place) >= spots.size())
    throw InputError(fmt::format("there is no vertex {}", index.text), place);
  return spots[index.index(place)];
}

/// Mountain and valley are as seen from the side on which faces run counterclockwise.
bool faces_run_clockwise(const FoldFrame& frame, const std::vector<Spot>& spots) {
  const Node* faces = frame.find("faces_vertices");
  std::array<double, 2> areas{};
  for (std::size_t f = 0; faces && f < faces->list("faces_vertices").size(); ++f) {
    const std::string place = item_place("faces_vertices", f);
    const std::vector<Node>& corners = faces->items[f].list(place);
    double area = 0;
    for (std::size_t i = 0; i < corners.size(); ++i) {
      const Spot a = vertex_at(spots, corners[i], place);
      const Spot b = vertex_at(spots, corners[(i + 1) % corners.size()], place);
      area += a.x * b.y - b.x * a.y;
    }
    areas[area > 0 ? 1 : 0] += std::abs(area);
  }
  if (std::ranges::min(areas) > 1e-6 * std::ranges::max(areas))
    throw InputError(
        "some faces run clockwise and some do not, so this is a folded form or its front is not "
        "known",
        "faces_vertices");
  return areas[1] > areas[0];
}

const Node* edge_field(const FoldFrame& frame, const std::string& name, std::size_t edges) {
  const Node* field = frame.find(name);
  if (field && field->list(name).size() != edges)
    throw InputError(fmt::format("it has {} for {}", counted(field->items.size(), "item"),
                                 counted(edges, "edge")),
                     name);
  return field;
}

Stroke stroke_of(const Node& assignment, const std::string& place, bool reversed) {
  constexpr std::array<std::string_view, 7> letters{"b", "m", "v", "f", "u", "c", "j"};
  const auto found = std::ranges::find(letters, lower_case(assignment.string(place)));
  if (found == letters.end())
    throw InputError(
        in_quotes(assignment.text) + " is not one of the assignments B, M, V, F, U, C and J",
        place);
  const Stroke stroke = *found == "j" ? Stroke::flat : static_cast<Stroke>(found - letters.begin());
  if (!reversed || (stroke != Stroke::mountain && stroke != Stroke::valley)) return stroke;
  return stroke == Stroke::mountain ? Stroke::valley : Stroke::mountain;
}

using VertexPair = std::pair<std::size_t, std::size_t>;

VertexPair vertex_pair(const Node& a, const Node& b, const std::string& place) {
  return std::minmax({a.index(place), b.index(place)});
}

std::map<VertexPair, std::size_t> faces_at_edges(const FoldFrame& frame) {
  std::map<VertexPair, std::size_t> counts;
  if (const Node* faces = frame.find("faces_vertices"))
    for (const Node& face : faces->items)
      for (std::size_t i = 0; i < face.items.size(); ++i)
        ++counts[vertex_pair(face.items[i], face.items[(i + 1) % face.items.size()],
                             "faces_vertices")];
  return counts;
}

/// Where a file has no assignments. An edge of one face is border, so that a hole is not missed.
Stroke implied_stroke(std::size_t faces, double angle, bool reversed) {
  if (faces == 1) return Stroke::border;
  if (angle == 0) return Stroke::unassigned;
  return (angle > 0) != reversed ? Stroke::valley : Stroke::mountain;
}

/// FOLD's angles are positive for valleys, negative for mountains, and else 0.
bool contradicts(Stroke stroke, double angle) {
  if (std::abs(angle) < 1 || stroke == Stroke::border || stroke == Stroke::cut) return false;
  return stroke != (angle > 0 ? Stroke::valley : Stroke::mountain);
}

/// Units that a sheet cannot have become millimetres.
void take_unit(const FoldFrame& frame, Drawing& drawing) {
  const Node* given = frame.find("frame_unit");
  const std::string name = given ? lower_case(given->string("frame_unit")) : "";
  drawing.unit = unit_named(name);
  if (drawing.unit || name.empty() || name == "unit") return;
  const double millimetres = name == "m" ? 1e3 : name == "um" ? 1e-3 : name == "nm" ? 1e-6 : 0;
  if (millimetres == 0)
    throw InputError(in_quotes(name) + " is not one of unit, in, pt, m, cm, mm, um and nm",
                     "frame_unit");
  drawing.unit = Unit::mm;
  for (Segment& segment : drawing.segments)
    for (Spot* end : {&segment.from, &segment.to})
      *end = {end->x * millimetres, end->y * millimetres};
}

/// In degrees, and NaN where none is given. Angles that are all 0 only say that the sheet lies
/// flat.
std::vector<double> fold_angles(const FoldFrame& frame, std::size_t edges) {
  std::vector<double> angles(edges, NAN);
  const Node* given = edge_field(frame, "edges_foldAngle", edges);
  double largest = 0;
  for (std::size_t e = 0; given && e < edges; ++e) {
    if (given->items[e].kind != Node::Kind::null)
      angles[e] = given->items[e].real(fmt::format("edge {}", e));
    largest = std::fmax(largest, std::abs(angles[e]));
  }
  // Some simulators write radians.
  const double degrees = std::abs(largest - std::numbers::pi) < 0.002 ? 180 / largest : 1;
  for (double& angle : angles) angle *= largest == 0 ? NAN : degrees;
  return angles;
}

Drawing read_frame(const FoldFrame& frame) {
  const std::vector<Spot> spots = flattened(read_vertices(frame));
  const bool reversed = faces_run_clockwise(frame, spots);
  const std::vector<Node>& edges = frame.field("edges_vertices").list("edges_vertices");
  const Node* assignments = edge_field(frame, "edges_assignment", edges.size());
  const std::vector<double> angles = fold_angles(frame, edges.size());
  auto faces = assignments ? std::map<VertexPair, std::size_t>() : faces_at_edges(frame);

  Drawing drawing{{}, true};
  for (std::size_t e = 0; e < edges.size(); ++e) {
    const std::string place = fmt::format("edge {}", e);
    if (edges[e].list(place).size() != 2) throw InputError("an edge has two vertices", place);
    constexpr double nearly_flat = 179.9;
    const double angle = std::isnan(angles[e]) ? 0 : angles[e];
    const std::vector<Node>& ends = edges[e].items;
    drawing.segments.push_back(
        {vertex_at(spots, ends[0], place), vertex_at(spots, ends[1], place),
         assignments ? stroke_of(assignments->items[e], place, reversed)
                     : implied_stroke(faces[vertex_pair(ends[0], ends[1], place)], angle, reversed),
         place, std::abs(angles[e]) < nearly_flat});
    if (assignments && contradicts(stroke_of(assignments->items[e], place, false), angle))
      throw InputError(fmt::format("the assignment {} and the fold angle {} contradict each other",
                                   in_quotes(assignments->items[e].text), angle),
                       place);
  }
  take_unit(frame, drawing);
  return drawing;
}

}  // namespace

bool is_fold(const Node& root) {
  return !root.find("creases") &&
         (root.find("vertices_coords") || root.find("file_spec") || root.find("file_frames"));
}

Drawing read_fold(const Node& root, std::optional<std::size_t> pattern) {
  const FoldFrame frame = choose_frame(root, pattern);
  const auto inside = [&](const std::string& place) {
    return frame.place() + (frame.place().empty() || place.empty() ? "" : ", ") + place;
  };
  try {
    Drawing drawing = read_frame(frame);
    const Node* creator = root.find("file_creator");
    drawing.is_unrounded = creator && creator->text == "fewest";
    for (Segment& segment : drawing.segments) segment.place = inside(segment.place);
    return drawing;
  } catch (const InputError& error) {
    throw error.at(inside(error.place()));
  }
}

}  // namespace fewest::pattern
