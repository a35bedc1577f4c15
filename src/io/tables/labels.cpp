#include "io/tables/labels.hpp"

#include <algorithm>
#include <map>
#include <unordered_set>

#include "core/arranged.hpp"
#include "core/sequences.hpp"
#include "core/text.hpp"
#include "core/value.hpp"
#include "io/lines.hpp"

namespace fewest {
namespace {

constexpr Account stay{};
constexpr Account in_doubt{.is_doubtful = true};

using Texts = std::vector<std::string>;

/// What is left of a name that a program has rewritten. R makes X0.5 of 0.5 and unit.price of
/// "unit price", pandas a.1 of a second a, a database changes the case, and Excel the dates.
std::string essence(std::string_view name, const std::unordered_set<std::string_view>& all,
                    Spelling spelling) {
  const std::size_t dot = name.rfind('.');
  if (dot != std::string_view::npos && parse_count(name.substr(dot + 1)) && !is_number(name) &&
      all.contains(name.substr(0, dot)))
    name = name.substr(0, dot);
  if (name.starts_with("Unnamed: ") || name.starts_with("...")) return {};
  if (name.size() > 1 && name[0] == 'X' && !is_letter(name[1])) name.remove_prefix(1);
  std::string text = lower_case(plainly(name, spelling));
  if (spelling == Spelling::exact || !is_number(text))
    std::erase_if(text, [](char c) { return (c & 0x80) == 0 && !is_letter(c) && !is_digit(c); });
  return text;
}

/// The target's names as the source spells them, if each has a partner there.
std::optional<Texts> as_in_source(const Texts& source, const Texts& target) {
  constexpr std::size_t most_names = 100'000;
  if (source.size() != target.size() || source.size() > most_names) return std::nullopt;
  const std::unordered_set<std::string_view> in_source(source.begin(), source.end());
  const std::unordered_set<std::string_view> in_target(target.begin(), target.end());
  for (const Spelling spelling : {Spelling::exact, Spelling::loose, Spelling::day_first}) {
    std::multimap<std::string, std::string_view> free;
    for (const std::string& name : source) free.emplace(essence(name, in_source, spelling), name);
    Texts respelt;
    for (const std::string& name : target) {
      const auto [first, last] = free.equal_range(essence(name, in_target, spelling));
      if (first == last) break;
      const auto same =
          std::find_if(first, last, [&](const auto& at) { return at.second == name; });
      respelt.emplace_back(free.extract(same == last ? first : same).mapped());
    }
    if (respelt.size() == target.size()) return respelt;
  }
  return std::nullopt;
}

/// R leaves nothing but letters, digits, dots and underscores in a name, and no digit first.
bool is_from_r(const Texts& source, const Texts& target) {
  const auto is_left = [](const std::string& name) {
    return !name.empty() && !is_digit(name[0]) && std::ranges::all_of(name, [](char c) {
      return is_letter(c) || is_digit(c) || c == '.' || c == '_' || (c & 0x80) != 0;
    });
  };
  return std::ranges::all_of(source, is_left) != std::ranges::all_of(target, is_left);
}

/// As x1, x2, x3 or column_0, column_1 are, which a program may have made up.
bool count_after_a_word(const Texts& names) {
  if (names.size() < 2) return false;
  const std::string word = names[0].substr(0, names[0].size() - 1);
  const std::size_t first = names[0].ends_with('0') ? 0 : 1;
  for (std::size_t i = 0; i < names.size(); ++i)
    if (names[i] != word + std::to_string(first + i)) return false;
  return true;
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

/// As the wells of a plate do, beside their samples: the same names, and none a bare letter or
/// number.
bool may_list_places(const Margin& source, const Margin& target) {
  if (std::min(source.sign, target.sign) == Sign::none) return false;
  const Names& names = source.names.get();
  return names.sum == target.names.get().sum &&
         std::ranges::none_of(names.texts, [](const std::string& name) {
           return characters(name).size() < 2 || is_number(name);
         });
}

/// The cell above row labels is compared nowhere else. Programs make up a name for an empty one.
bool hides_a_changed_corner(const Margin& source, const Margin& target) {
  const auto is_given = [](const Margin& margin) {
    return margin.sign != Sign::told && !margin.title.empty() &&
           !contains(" index level_0 rowname row.names row_names x ",
                     " " + lower_case(margin.title) + " ");
  };
  return is_given(source) && is_given(target) && !as_in_source({source.title}, {target.title});
}

std::vector<Account> accounts_for_both(const Margin& source, const Margin& target, std::size_t axis,
                                       const Terms& terms) {
  const SwapRules& rules = terms.rules;
  const Sign weaker = std::min(source.sign, target.sign);
  const Sign stronger = std::max(source.sign, target.sign);
  if (stronger == Sign::faint && !rules.symmetric && !rules.cells) return {};
  const Names& a = source.names.get();
  const Names& b = target.names.get();
  // Among row labels, or in a row that may be data, one name spelt otherwise is a changed cell.
  const bool may_be_respelt =
      axis == 0 || stronger < Sign::evident ? a.sum != b.sum && !share_a_name(a, b) : true;
  const bool are_same = a.sum == b.sum || ((may_be_respelt || is_from_r(a.texts, b.texts)) &&
                                           as_in_source(a.texts, b.texts));
  if (weaker == Sign::faint && stronger < Sign::evident && !are_same) return {};
  const Account travel{.names_travel = true, .is_respelt = are_same && a.sum != b.sum};
  const bool is_in_order = are_same && (a.sum == b.sum ? a.hashes == b.hashes
                                                       : as_in_source(a.texts, b.texts) == a.texts);
  if (are_same && rules.cells) {
    if (is_in_order && stronger > Sign::faint)
      return {{.is_redundant = stronger < Sign::evident && !travel.is_respelt}};
    return {{.is_respelt = travel.is_respelt,
             .needs_lining_up = !is_in_order,
             .is_doubtful = weaker != Sign::told}};
  }
  if (terms.match_labels) return {*terms.match_labels ? travel : stay};
  // Names that travel pose the same puzzle as cells, unless the rules treat cells otherwise.
  Account moving = travel;
  moving.is_redundant =
      stronger < Sign::evident && !rules.symmetric && !rules.allows_flips() && !travel.is_respelt;
  const bool is_titled =
      weaker != Sign::told && !source.title.empty() && source.title == target.title;
  if (are_same) {
    if (is_in_order && rules.symmetric) return {stay};
    // Under a title such as "id", 1, 2, 3 may as well be keys.
    if (a.count && b.count && stronger >= Sign::evident && !is_titled) return {stay};
    if (a.count || b.count || rules.symmetric ||
        (axis == 1 && is_in_order && count_after_a_word(a.texts)))
      return {moving, in_doubt};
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
  if (source.is_taken && target.is_taken) {
    std::vector<Account> accounts = accounts_for_both(source, target, axis, terms);
    if (!terms.rules.symmetric && hides_a_changed_corner(source, target))
      for (Account& account : accounts) account.is_doubtful = true;
    return accounts;
  }
  if (const Margin& lone = source.is_taken ? source : target; lone.is_taken) {
    if (lone.sign > Sign::faint) return {is_made_up(lone) ? stay : in_doubt};
    // A row too many would make the grid no square, so there is no other puzzle to pose.
    if (terms.rules.symmetric && axis == 1) return {stay};
    return lone.names.get().count ? std::vector{in_doubt} : std::vector<Account>();
  }
  const bool are_names = std::min(source.sign, target.sign) >= Sign::evident &&
                         source.names.get().sum == target.names.get().sum;
  // Single cells take no names with them, so names in another order may be cells that moved.
  if (terms.rules.cells && (are_names || (axis == 0 && may_list_places(source, target))) &&
      source.names.get().hashes != target.names.get().hashes)
    return {in_doubt};
  return {{.is_redundant = are_names && !terms.rules.cells}};
}

Grid with_travelling_labels(const Grid& source, const Grid& target,
                            const std::array<Account, 2>& accounts) {
  const auto& [rows, columns] = accounts;
  if (!rows.is_respelt && !columns.is_respelt &&
      (rows.names_travel || target.row_labels().empty()) &&
      (columns.names_travel || target.column_labels().empty()))
    return target;
  const auto labels = [&](const Account& account, const Texts& wanted, const Texts& own) {
    if (!account.names_travel) return Texts();
    return account.is_respelt ? as_in_source(wanted, own).value_or(own) : own;
  };
  return target.with_labels(labels(rows, source.row_labels(), target.row_labels()),
                            labels(columns, source.column_labels(), target.column_labels()));
}

Grid lined_up(const Grid& source, const Grid& target, const std::array<Account, 2>& accounts) {
  const auto order_for = [](const Account& account, const Texts& wanted, const Texts& own,
                            std::size_t lines) {
    std::vector<std::size_t> order = numbers_below(lines);
    if (!account.needs_lining_up) return order;
    const Texts names = account.is_respelt ? as_in_source(wanted, own).value() : own;
    std::multimap<std::string, std::size_t> free;
    for (std::size_t line = 0; line < lines; ++line)
      free.emplace(label_value(names.at(line)), line);
    for (std::size_t place = 0; place < lines; ++place) {
      const auto found = free.find(label_value(wanted.at(place)));
      if (found == free.end())
        throw InputError("the target has no place called " + in_quotes(wanted[place]));
      order[place] = free.extract(found).mapped();
    }
    return order;
  };
  return arranged(
      target,
      {{order_for(accounts[0], source.row_labels(), target.row_labels(), target.rows()),
        order_for(accounts[1], source.column_labels(), target.column_labels(), target.columns())}},
      {});
}

}  // namespace fewest
