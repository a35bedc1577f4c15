
#include "io/pair/judge.hpp"

namespace fewest {
namespace {

constexpr Account stay{};
constexpr Account in_doubt{.is_doubtful = true};

using Texts = std::vector<std::string>;
using TextSet = std::unordered_set<std::string_view>;

bool is_sign(char c) { return (c & 0x80) == 0 && !is_letter(c) && !is_digit(c); }

/// What is left of a name that a program has rewritten. R makes X0.5 of 0.5 and unit.price of
/// "unit price", pandas a.1 of a second a, a database changes the case, and Excel the dates.
std::string essence(std::string_view name, const TextSet& all, Spelling spelling) {
  if (const std::size_t dot = name.rfind('.');
      dot != nowhere && parse_count(name.substr(dot + 1)) && !is_number(name) &&
      all.contains(name.substr(0, dot)))
    name = name.substr(0, dot);
  if (name.starts_with("Unnamed: ") || name.starts_with("...")) return {};
  if (name.size() > 1 && name[0] == 'X' && !is_letter(name[1])) name.remove_prefix(1);
  std::string text = lower_case(plainly(name, spelling));
  if (spelling == Spelling::exact || !is_number(text)) std::erase_if(text, is_sign);
  return text;
}

/// The target's names as the source spells them, if each has a partner there.
std::optional<Texts> as_in_source(const Texts& source, const Texts& target) {
  if (source.size() != target.size() || source.size() > 100'000) return std::nullopt;
  const TextSet in_source(source.begin(), source.end());
  const TextSet in_target(target.begin(), target.end());
  for (const Spelling spelling : {Spelling::exact, Spelling::loose, Spelling::day_first}) {
    std::multimap<std::string, std::string_view> free;
    for (const std::string& name : source) free.emplace(essence(name, in_source, spelling), name);
    Texts partners;
    for (const std::string& name : target) {
      const auto [first, last] = free.equal_range(essence(name, in_target, spelling));
      if (first == last) break;
      const auto same = std::find_if(first, last, [&](auto& at) { return at.second == name; });
      partners.emplace_back(free.extract(same == last ? first : same).mapped());
    }
    if (partners.size() == target.size()) return partners;
  }
  return std::nullopt;
}

/// R leaves nothing but letters, digits, dots and underscores in a name, and no digit first.
bool may_be_from_r(const std::string& name) {
  return !name.empty() && !is_digit(name[0]) &&
         none_of(name, [](char c) { return is_sign(c) && !contains("._", c); });
}

/// As x1, x2, x3 or column_0, column_1 are, which a program may have made up.
bool count_after_a_word(const Texts& names) {
  if (names.size() < 2) return false;
  const std::string word = names[0].substr(0, names[0].size() - 1);
  std::size_t next = names[0].ends_with('0') ? 0 : 1;
  return all_of(names, [&](auto& name) { return name == word + std::to_string(next++); });
}

bool share_a_name(const Names& a, const Names& b) {
  const std::unordered_set<std::uint64_t> own(a.hashes.begin(), a.hashes.end());
  return any_of(b.hashes, [&](std::uint64_t name) { return own.contains(name); });
}

/// Two lines would be numbered 0, 1 by chance too often.
bool is_made_up(const Margin& margin) {
  return margin.sign >= Sign::evident ||
         (margin.names.get().count && margin.names.get().hashes.size() > 2);
}

/// Programs make up a name for an empty one.
bool has_corner(const Margin& margin) {
  return margin.sign != Sign::told && !margin.title.empty() &&
         !is_one_of(margin.title, "index level_0 rowname row.names row_names x");
}

std::vector<Account> accounts_for_both(const Margin& source, const Margin& target, std::size_t axis,
                                       const Terms& terms) {
  using enum Sign;
  const SwapRules& rules = terms.rules;
  const auto [weaker, stronger] = std::minmax(source.sign, target.sign);
  if (stronger == faint && !rules.symmetric && !rules.cells && !fills_a_corner(source, target))
    return {};
  const Names& a = source.names.get();
  const Names& b = target.names.get();
  // Among row labels, or in a row that may be data, one name spelt otherwise is a changed cell.
  const bool may_be_respelt =
      a.sum != b.sum && ((axis == 1 && stronger >= evident) || !share_a_name(a, b) ||
                         all_of(a.texts, may_be_from_r) != all_of(b.texts, may_be_from_r));
  const auto partners = may_be_respelt ? as_in_source(a.texts, b.texts) : std::nullopt;
  const bool are_same = a.sum == b.sum || partners;
  if (weaker == faint && stronger < evident && !are_same) return {};
  const bool is_in_order = partners ? partners == a.texts : a.hashes == b.hashes;
  if (are_same && rules.cells) {
    if (is_in_order && stronger > faint) return {{.is_redundant = stronger < evident && !partners}};
    return {{false, partners.has_value(), !is_in_order, weaker != told}};
  }
  Account moving{true, partners.has_value()};
  if (terms.match_labels) return {*terms.match_labels ? moving : stay};
  // Names that travel pose the same puzzle as cells, unless the rules treat cells otherwise.
  moving.is_redundant =
      stronger < evident && !rules.symmetric && !rules.allows_flips() && !partners;
  // Under a title such as "id", 1, 2, 3 may as well be keys.
  const bool is_titled = weaker != told && !source.title.empty() && source.title == target.title;
  bool may_be_places = false;
  if (are_same) {
    if ((is_in_order && rules.symmetric) ||
        (a.count && b.count && stronger >= evident && !is_titled))
      return {stay};
    may_be_places = a.count || b.count || rules.symmetric ||
                    (axis == 1 && is_in_order && count_after_a_word(a.texts));
  } else if ((a.number_the_lines && b.number_the_lines) || !share_a_name(a, b)) {
    if (is_made_up(source) && is_made_up(target) && !is_titled) return {stay};
    if (weaker < evident && !a.count && !b.count && a.hashes.size() == 1) return {};
    return {in_doubt};
  } else {
    if (rules.cells) return {};
    may_be_places = axis == 0 && source.title.empty() && target.title.empty() &&
                    weaker >= evident && a.are_whole_numbers && b.are_whole_numbers;
  }
  return may_be_places ? std::vector{moving, in_doubt} : std::vector{moving};
}

}  // namespace

std::vector<Account> accounts_for(const Margin& source, const Margin& target, std::size_t axis,
                                  const Terms& terms) {
  if (source.is_taken && target.is_taken) {
    std::vector<Account> accounts = accounts_for_both(source, target, axis, terms);
    // The cell above row labels is compared nowhere else.
    const bool is_filled = fills_a_corner(source, target);
    const bool is_in_doubt = has_corner(source) && has_corner(target)
                                 ? !as_in_source({source.title}, {target.title})
                                 : is_filled && has_corner(source) != has_corner(target) &&
                                       std::max(source.sign, target.sign) < Sign::evident;
    for (Account& account : accounts) {
      account.is_doubtful |= is_in_doubt && !terms.rules.symmetric;
      account.is_redundant &= !is_filled;
    }
    return accounts;
  }
  if (const Margin& lone = source.is_taken ? source : target; lone.is_taken) {
    if (lone.sign > Sign::faint) return {is_made_up(lone) ? stay : in_doubt};
    // A row too many would make the grid no square, so there is no other puzzle to pose.
    if (terms.rules.symmetric && axis == 1) return {stay};
    // Columns may be named by any numbers, such as doses.
    const bool may_be_names =
        lone.names.get().count || (axis == 1 && lone.names.get().texts.size() > 1);
    return may_be_names ? std::vector{in_doubt} : std::vector<Account>();
  }
  const Sign weaker = std::min(source.sign, target.sign);
  // As a plate's wells may be, beside their samples: the same names, and none a bare letter or
  // number.
  const auto is_bare = [](auto& name) { return characters(name).size() < 2 || is_number(name); };
  const bool are_names =
      (weaker >= Sign::evident || (terms.rules.cells && axis == 0 && weaker > Sign::none &&
                                   none_of(source.names.get().texts, is_bare))) &&
      source.names.get().sum == target.names.get().sum;
  if (!terms.rules.cells) return {{.is_redundant = are_names}};
  // Single cells take no names with them, so names in another order may be cells that moved.
  return {are_names && source.names.get().hashes != target.names.get().hashes ? in_doubt : stay};
}

GridPair accounted(const std::array<Grid, 2>& grids, const std::array<Account, 2>& accounts) {
  const bool lines_up = any_of(accounts, &Account::needs_lining_up);
  const bool names_travel = any_of(accounts, &Account::names_travel);
  if (!lines_up && !names_travel) return {grids};
  Grid target = grids[1];
  const std::array sides{&Grid::row_labels, &Grid::column_labels};
  const auto names = [&](std::size_t axis) {
    const Texts& own = (target.*sides[axis])();
    return accounts[axis].is_respelt ? as_in_source((grids[0].*sides[axis])(), own).value_or(own)
                                     : own;
  };
  const auto order = [&](std::size_t axis, std::size_t lines) {
    if (!accounts[axis].needs_lining_up) return numbers_below(lines);
    std::multimap<std::string, std::size_t> free;
    for (const std::string& name : names(axis)) free.emplace(label_value(name), free.size());
    return mapped((grids[0].*sides[axis])(), [&](const std::string& name) {
      const auto found = free.find(label_value(name));
      if (found == free.end()) refuse("the target has no place called {}", in_quotes(name));
      return free.extract(found).mapped();
    });
  };
  if (lines_up) target = rearranged(target, {order(0, target.rows()), order(1, target.columns())});
  const auto is_kept = [&](std::size_t axis) {
    return !accounts[axis].is_respelt &&
           (accounts[axis].names_travel || (target.*sides[axis])().empty());
  };
  const auto labels = [&](std::size_t axis) {
    return accounts[axis].names_travel ? names(axis) : Texts();
  };
  if (names_travel && !(is_kept(0) && is_kept(1)))
    target = target.with_labels(labels(0), labels(1));
  return {{grids[0], target}, names_travel};
}

}  // namespace fewest
