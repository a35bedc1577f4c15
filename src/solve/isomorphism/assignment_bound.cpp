// All cycles but loops and opposite pairs take three arcs or more. So in sixths, there are at most
// 2 for each arc, 4 more for each loop and 2 more for each pair.
#include "solve/isomorphism/assignment_bound.hpp"

namespace fewest {
namespace {

constexpr Point untied = ~Point{0};

/// The map from the orbit of `point` that takes it to `partner` and commutes with every symmetry,
/// as pairs. Empty if there is none.
math::SparsePermutation ties_between(Point point, Point partner,
                                     const math::StabiliserChain& chain) {
  std::vector<Point> partner_of(chain[0].orbit_of.size(), untied);
  math::SparsePermutation pairs{{point, partner_of[point] = partner}};
  for (std::size_t next = 0; next < pairs.size(); ++next)
    for (const math::ChainLevel& level : chain)
      for (const math::Permutation& generator : level.generators) {
        const Point from = generator[pairs[next].first];
        const Point to = generator[pairs[next].second];
        if (partner_of[from] == untied) pairs.emplace_back(from, partner_of[from] = to);
        if (partner_of[from] != to) return {};
      }
  return pairs;
}

std::vector<std::vector<Point>> members_of_orbits(const math::ChainLevel& level) {
  std::vector<std::vector<Point>> members(level.orbits);
  for (Point point = 0; point < level.orbit_of.size(); ++point)
    members[level.orbit_of[point]].push_back(point);
  return members;
}

/// Orbits are tied where every symmetry moves them alike, as it does the rows and the columns of
/// equal blocks. Gives each point its counterpart in the first of the orbits that are tied to its
/// own.
std::vector<Point> leaders_of(const math::StabiliserChain& chain) {
  const std::vector<std::vector<Point>> members = members_of_orbits(chain[0]);
  std::vector<Point> leader_of = math::identity(chain[0].orbit_of.size());
  const auto follows = [&](Point point, Point partner) {
    const math::SparsePermutation pairs = ties_between(point, partner, chain);
    for (const auto& [from, to] : pairs) leader_of[from] = to;
    return !pairs.empty();
  };
  std::vector<Point> leading;
  for (const std::vector<Point>& orbit : members)
    if (none_of(leading, [&](Point partner) {
          return members[chain[0].orbit_of[partner]].size() == orbit.size() &&
                 follows(orbit[0], partner);
        }))
      leading.insert(leading.end(), orbit.begin(), orbit.end());
  return leader_of;
}

}  // namespace

bool AssignmentBound::is_cheap_for(const math::ChainLevel& root) {
  constexpr std::size_t most_points = 128;
  constexpr std::size_t largest_orbit = 32;
  return root.orbit_of.size() <= most_points &&
         all_of(members_of_orbits(root),
                [](const auto& orbit) { return orbit.size() <= largest_orbit; });
}

AssignmentBound::AssignmentBound(const math::StabiliserChain& chain)
    : points_(chain[0].orbit_of.size()),
      arcs_(points_ * points_),
      leaving_(arcs_),
      entering_(arcs_),
      onward_(points_) {
  const std::vector<Point> leader_of = leaders_of(chain);
  for (const math::ChainLevel& level : chain) layouts_.push_back(layout_of(level, leader_of));
}

AssignmentBound::Layout AssignmentBound::layout_of(const math::ChainLevel& level,
                                                   const std::vector<Point>& leader_of) {
  Layout layout{&level,
                members_of_orbits(level),
                std::vector<std::size_t>(level.orbits),
                std::vector<Point>(leader_of.size()),
                {}};
  for (Point orbit = 0; orbit < level.orbits; ++orbit) {
    const std::vector<Point>& members = layout.members[orbit];
    if (leader_of[members[0]] != members[0]) continue;
    layout.leaders.push_back(orbit);
    layout.table_of[orbit] = layout.weights;
    layout.weights += members.size() * members.size();
    for (Point place = 0; place < members.size(); ++place) layout.place_of[members[place]] = place;
  }
  for (Point point = 0; point < leader_of.size(); ++point) {
    layout.table_of[level.orbit_of[point]] = layout.table_of[level.orbit_of[leader_of[point]]];
    layout.place_of[point] = layout.place_of[leader_of[point]];
  }
  if (!level.branches.empty())
    std::swap(*std::ranges::find(layout.leaders, level.orbit_of[leader_of[level.branches[0]]]),
              layout.leaders.back());
  return layout;
}

/// What each class of its orbit would earn by going to `receiver`. The arcs between the two become
/// loops. An arc from the receiver to an orbit can pair only with one from that orbit to the class.
void AssignmentBound::weigh(Point receiver, const Layout& layout) {
  const math::ChainLevel& level = *layout.level;
  const Point own = level.orbit_of[receiver];
  const std::vector<Point>& members = layout.members[own];
  std::int32_t* weights =
      &weights_[layout.table_of[own] + layout.place_of[receiver] * members.size()];
  for (const Point head : onward_[receiver]) {
    const Point orbit = level.orbit_of[head];
    // A pair's 2 are split between its ends, unless just one is fixed: the other then knows more.
    const std::int32_t sixths = 1 + level.fixed[head] - level.fixed[receiver];
    const std::int32_t leaving = leaving_[receiver * points_ + orbit];
    for (const Point member : members) {
      const std::int32_t loops = orbit == own ? arcs_[receiver * points_ + member] : 0;
      weights[layout.place_of[member]] +=
          4 * loops + sixths * (std::min(leaving, entering_[orbit * points_ + member]) - loops);
    }
  }
}

std::size_t AssignmentBound::heaviest(const std::int32_t* table, std::size_t size) {
  if (size == 1) return static_cast<std::size_t>(*table);
  assignment_.reset(size);
  for (std::size_t row = 0; row < size; ++row)
    for (std::size_t column = 0; column < size; ++column) assignment_.cost(row, column) = -*table++;
  assignment_.solve([] { return false; });
  return static_cast<std::size_t>(-assignment_.total());
}

std::size_t AssignmentBound::sixths_of(const Misplacements& node, const Layout& layout) {
  const std::vector<Point>& orbit_of = layout.level->orbit_of;
  for (const auto& [position, from, to] : node.open) {
    ++arcs_[from * points_ + to];
    ++entering_[orbit_of[from] * points_ + to];
    if (leaving_[from * points_ + orbit_of[to]]++ == 0) onward_[from].push_back(to);
  }
  weights_.assign(layout.weights, 0);
  for (Point point = 0; point < points_; ++point) {
    weigh(point, layout);
    onward_[point].clear();
  }
  for (const auto& [position, from, to] : node.open)
    arcs_[from * points_ + to] = entering_[orbit_of[from] * points_ + to] =
        leaving_[from * points_ + orbit_of[to]] = 0;

  std::size_t sixths = 2 * node.open.size();
  for (const Point orbit : layout.leaders)
    sixths += heaviest(&weights_[layout.table_of[orbit]], layout.members[orbit].size());
  return sixths;
}

std::size_t AssignmentBound::most_cycles(const Misplacements& node, std::size_t depth) {
  return node.closed + sixths_of(node, layouts_[depth]) / 6;
}

void AssignmentBound::bound_branches(const Misplacements& node, std::size_t depth,
                                     std::vector<std::size_t>& most) {
  const Layout& layout = layouts_[depth];
  const std::vector<Point>& branches = layout.level->branches;
  const std::size_t sixths = sixths_of(node, layout);
  for (std::size_t i = 0; i < branches.size(); ++i) {
    const std::int64_t loss =
        assignment_.extra(layout.place_of[branches[0]], layout.place_of[branches[i]]);
    most[i] = node.closed + (sixths - std::min(sixths, static_cast<std::size_t>(loss))) / 6;
  }
}

}  // namespace fewest
