#include "io/tables/labels.hpp"

#include <algorithm>
#include <map>
#include <unordered_set>

namespace fewest {
namespace {

constexpr Account stay{};
constexpr Account travel{.names_travel = true};
constexpr Account in_doubt{.is_doubtful = true};

bool are_same(const Names& a, const Names& b) {
  return a.sum == b.sum || a.sum == b.sum_after_r || a.sum_after_r == b.sum;
}

bool share_a_name(const Names& a, const Names& b) {
  const std::unordered_set<std::uint64_t> own(a.hashes.begin(), a.hashes.end());
  return std::ranges::any_of(b.hashes, [&](std::uint64_t name) { return own.contains(name); });
}

/// Two lines would be numbered 0, 1 by chance too often.
bool is_made_up(const Margin& margin) {
  return margin.sign >= Sign::evident ||
         (margin.names.get().count && margin.names.get().hashes.size() > 2);
}

std::vector<Account> accounts_for_both(const Margin& source, const Margin& target, std::size_t axis,
                                       const Terms& terms) {
  const SwapRules& rules = terms.rules;
  const Sign weaker = std::min(source.sign, target.sign);
  const Sign stronger = std::max(source.sign, target.sign);
  if (stronger == Sign::faint && !rules.symmetric) return {};
  const Names& a = source.names.get();
  const Names& b = target.names.get();
  if (weaker == Sign::faint && stronger < Sign::evident && !are_same(a, b)) return {};
  if (terms.match_labels) return {*terms.match_labels ? travel : stay};
  // Names that travel pose the same puzzle as cells, unless the rules treat cells otherwise.
  const Account moving{.names_travel = true,
                       .is_redundant = stronger < Sign::evident && !rules.symmetric &&
                                       !rules.allows_flips() &&
                                       (a.sum == b.sum || !are_same(a, b))};
  const bool is_titled =
      weaker != Sign::told && !source.title.empty() && source.title == target.title;
  if (are_same(a, b)) {
    const bool is_in_order = a.hashes == b.hashes;
    if (is_in_order && (rules.symmetric || rules.cells)) return {stay};
    if (rules.cells) return {in_doubt};
    // Under a title such as "id", 1, 2, 3 may as well be keys.
    if (a.count && b.count && stronger >= Sign::evident && !is_titled)
      return {stay};
    if (a.count || b.count || rules.symmetric) return {moving, in_doubt};
    return {moving};
  }
  if ((a.number_the_lines && b.number_the_lines) || !share_a_name(a, b)) {
    if (is_made_up(source) && is_made_up(target) && !is_titled) return {stay};
    const bool is_data = weaker < Sign::evident && !a.count && !b.count && a.hashes.size() == 1;
    return is_data ? std::vector<Account>() : std::vector{in_doubt};
  }
  if (rules.cells) return {};
  const bool are_indexes = axis == 0 && source.title.empty() && target.title.empty() &&
                           weaker >= Sign::evident && a.are_whole_numbers && b.are_whole_numbers;
  return are_indexes ? std::vector{moving, in_doubt} : std::vector{moving};
}

}  // namespace

std::vector<Account> accounts_for(const Margin& source, const Margin& target, std::size_t axis,
                                  const Terms& terms) {
  if (source.is_taken && target.is_taken) return accounts_for_both(source, target, axis, terms);
  if (const Margin& lone = source.is_taken ? source : target; lone.is_taken) {
    if (lone.sign > Sign::faint) return {is_made_up(lone) ? stay : in_doubt};
    // A row too many would make the grid no square, so there is no other puzzle to pose.
    if (terms.rules.symmetric && axis == 1) return {stay};
    return lone.names.get().count ? std::vector{in_doubt} : std::vector<Account>();
  }
  const bool are_names = std::min(source.sign, target.sign) >= Sign::evident &&
                         source.names.get().sum == target.names.get().sum;
  return {{.is_redundant = are_names}};
}

Grid with_travelling_labels(const Grid& source, const Grid& target, std::array<bool, 2> travels) {
  std::vector<std::string> header =
      travels[1] ? target.column_labels() : std::vector<std::string>();
  const Names own(source.column_labels());
  if (const Names other(header); travels[1] && own.sum != other.sum && are_same(own, other)) {
    std::map<std::string, std::string> as_in_source;
    for (const std::string& name : source.column_labels()) as_in_source[as_r_names_it(name)] = name;
    for (std::string& name : header) name = as_in_source[as_r_names_it(name)];
  }
  if (header == target.column_labels() && (travels[0] || target.row_labels().empty()))
    return target;
  return target.with_labels(travels[0] ? target.row_labels() : std::vector<std::string>(), header);
}

}  // namespace fewest
