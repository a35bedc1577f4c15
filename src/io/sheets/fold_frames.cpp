#include "io/sheets/fold_frames.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <fewest/error.hpp>
#include <set>

#include "core/limits.hpp"
#include "core/text.hpp"

namespace fewest::pattern {
namespace {

constexpr std::size_t most_frames = 1'000'000;
constexpr std::array<std::string_view, 5> sheet_fields{
    "vertices_coords", "edges_vertices", "edges_assignment", "edges_foldAngle", "faces_vertices"};

std::string place_of(std::size_t number) {
  return number == 0 ? "" : item_place("file_frames", number - 1);
}

std::optional<std::size_t> parent_of(const Node& frame, std::size_t number, std::size_t count) {
  const Node* inherits = frame.find("frame_inherit");
  if (!inherits || number == 0) return std::nullopt;
  if (inherits->kind != Node::Kind::boolean)
    throw InputError(R"("frame_inherit" must be true or false)", place_of(number));
  if (inherits->json() != "true") return std::nullopt;
  const Node* parent = frame.find("frame_parent");
  const std::size_t index = parent ? parent->index(place_of(number)) : 0;
  if (index >= count)
    throw InputError(fmt::format("there is no frame {} to inherit from", index), place_of(number));
  return index;
}

/// A misspelt field would leave every crease open. FOLD 1.0 itself wrote "edges_foldAngles".
void require_right_spelling(const Node& node, FoldFrame& frame) {
  if (const Node* angles = node.find("edges_foldAngles"))
    frame.fields.emplace("edges_foldAngle", angles);
  for (const std::string name : {"edges_assignment", "edges_foldAngle"})
    for (std::size_t i = 0; node.kind == Node::Kind::object && i < node.items.size(); i += 2)
      if (!frame.find(name) && node.items[i + 1].kind == Node::Kind::list &&
          !near_names(node.items[i].text, {name}).empty())
        throw InputError(fmt::format("the field {} is not known: is it '{}'?",
                                     in_quotes(node.items[i].text), name),
                         frame.place());
}

std::vector<FoldFrame> all_frames(const Node& root) {
  std::vector<const Node*> nodes{&root};
  if (const Node* more = root.find("file_frames"))
    for (const Node& node : more->list("file_frames")) nodes.push_back(&node);
  limits::require_at_most(nodes.size(), most_frames, "frames");
  std::vector<FoldFrame> frames(nodes.size());
  std::vector<std::optional<std::size_t>> parents;
  for (std::size_t k = 0; k < nodes.size(); ++k) {
    frames[k].number = k;
    for (const std::string_view name : sheet_fields)
      if (const Node* field = nodes[k]->find(name)) frames[k].fields[name] = field;
    require_right_spelling(*nodes[k], frames[k]);
    for (const std::string_view name : {"frame_classes", "frame_title", "frame_unit"})
      if (const Node* field = nodes[k]->find(name)) frames[k].fields[name] = field;
    parents.push_back(parent_of(*nodes[k], k, nodes.size()));
  }
  for (std::size_t k = 0; k < frames.size(); ++k) {
    std::vector<std::size_t> heirs;
    for (std::size_t at = k; parents[at]; at = *parents[at]) {
      if (heirs.size() == frames.size())
        throw InputError("the frames inherit from each other in a circle", place_of(k));
      heirs.push_back(at);
    }
    for (; !heirs.empty(); heirs.pop_back()) {
      const auto& inherited = frames[*parents[heirs.back()]].fields;
      frames[heirs.back()].fields.insert(inherited.begin(), inherited.end());
      parents[heirs.back()].reset();
    }
  }
  return frames;
}

bool is_folded(const FoldFrame& frame) {
  // FOLD names four classes, and a long list would be searched again for each heir.
  constexpr std::size_t most_classes = 64;
  const Node* classes = frame.find("frame_classes");
  if (!classes) return false;
  limits::require_at_most(classes->items.size(), most_classes, "classes of a frame");
  const auto has = [&](std::string_view name) {
    return std::ranges::count(classes->items, name, &Node::text) > 0;
  };
  return has("foldedForm") && !has("creasePattern");
}

/// The frames that come nearest to a whole crease pattern, less those that only inherit one.
std::vector<FoldFrame> patterns_among(std::vector<FoldFrame> frames) {
  const auto rank = [](const FoldFrame& frame) {
    const bool has_edges = frame.find("edges_vertices") != nullptr;
    const bool is_drawn = has_edges && frame.find("vertices_coords") != nullptr;
    return std::array{has_edges, is_drawn, is_drawn && frame.find("edges_assignment") != nullptr,
                      !is_folded(frame)};
  };
  const auto best = rank(*std::ranges::max_element(frames, {}, rank));
  std::vector<FoldFrame> patterns;
  std::set<std::vector<const Node*>> seen;
  for (FoldFrame& frame : frames) {
    std::vector<const Node*> content;
    for (const std::string_view name : sheet_fields) content.push_back(frame.find(name));
    if (rank(frame) == best && seen.insert(content).second) patterns.push_back(std::move(frame));
  }
  return patterns;
}

std::vector<Choice> choices_of(const std::vector<FoldFrame>& patterns) {
  constexpr std::size_t most_listed = 12;
  std::vector<Choice> choices;
  for (std::size_t k = 0; k < std::min(patterns.size(), most_listed); ++k) {
    const Node* title = patterns[k].find("frame_title");
    const std::string place = patterns[k].number == 0 ? "the top level" : patterns[k].place();
    choices.push_back({title ? in_quotes(title->text) : place, {fmt::format("frame={}", k)}});
  }
  return choices;
}

}  // namespace

const Node* FoldFrame::find(std::string_view name) const {
  const auto found = fields.find(name);
  return found == fields.end() ? nullptr : found->second;
}

const Node& FoldFrame::field(std::string_view name) const {
  if (const Node* found = find(name)) return *found;
  throw InputError(fmt::format(R"(the field "{}" is missing)", name));
}

std::string FoldFrame::place() const { return place_of(number); }

FoldFrame choose_frame(const Node& root, std::optional<std::size_t> wanted) {
  const std::vector<FoldFrame> patterns = patterns_among(all_frames(root));
  if (wanted ? *wanted >= patterns.size() : patterns.size() > 1)
    throw InputError((wanted ? fmt::format("there is no pattern {}; ", *wanted) : "") +
                         "the file has " + counted(patterns.size(), "pattern"),
                     {}, {}, choices_of(patterns));
  return patterns[wanted.value_or(0)];
}

}  // namespace fewest::pattern
