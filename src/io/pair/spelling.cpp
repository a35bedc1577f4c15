// Two programs may write one value in two ways.
#include <ctime>

#include "io/pair/judge.hpp"
#include "io/tables/cut.hpp"
#include "rules/comparison.hpp"

namespace fewest {
namespace {

std::string with_digits(double real, std::int64_t digits) {
  return fmt::format("{:.{}e}", real, digits - 1);
}

/// Whether the value is a double, printed with more digits than it needs.
bool is_long_double(std::string_view value) {
  constexpr std::int64_t least = 16;
  const auto number = value.size() >= least ? parse_decimal(value) : std::nullopt;
  const double real = number ? parse_real(value).value_or(0) : 0;
  // Smaller whole numbers are keys and counts, whose every digit is meant.
  if (!std::isnormal(real) || number->digits() < least ||
      (number->exponent >= 0 && std::abs(real) < 0x1p64))
    return false;
  // Most programs round the last digit, and SQLite cuts the rest off.
  if (value_of(with_digits(real, number->digits())) == value) return true;
  std::string longer = with_digits(real, number->digits() + least);
  return number->digits() > least + 1 &&
         value_of(longer.erase(longer.find('e') - least, least)) == value;
}

std::string without_loss(std::string_view value) {
  if (is_long_double(value)) return value_of(fmt::format("{}", *parse_real(value)));
  std::string text(value);
  if (text.size() < 19 || text[4] != '-' || text[13] != ':') return text;
  if (text[10] == 'T') text[10] = ' ';
  if (made_of(value.substr(19), ".0")) text.resize(19);
  return text.ends_with(" 00:00:00") ? text.substr(0, 10) : text;
}

std::string date_of(const std::vector<int>& parts) {
  return without_loss(fmt::format("{:04}-{:02}-{:02} {:02}:{:02}:{:02}", parts[0], parts[1],
                                  parts[2], parts[3], parts[4], parts[5]));
}

/// 3/14/24, 14.03.2024 09:30, 14-Mar-2024 or March 14, 2024 2:05 PM.
std::optional<std::string> as_date(std::string_view value, bool is_day_first) {
  constexpr std::string_view months = "janfebmaraprmayjunjulaugsepoctnovdec";
  std::vector<int> parts;
  std::optional<int> named_month;
  std::string half_day;
  for (std::size_t start = 0, end = 0; start < value.size(); start = std::max(end, start + 1)) {
    const auto is_alike = is_digit(value[start]) ? is_digit : is_letter;
    end = std::find_if_not(value.begin() + start, value.end(), is_alike) - value.begin();
    const std::string word = lower_case(value.substr(start, end - start));
    if (const auto number = parse_whole_text<int>(word))
      parts.push_back(*number);
    else if (const auto at = months.find(word.substr(0, 3));
             word.size() >= 3 && at != nowhere && at % 3 == 0)
      named_month = at / 3 + 1;
    else if (word == "am" || word == "pm")
      half_day = word;
    else if (!word.empty() && !is_one_of(word, "t z utc"))
      return std::nullopt;
  }
  const bool is_a_time = value.find(':') < 3 && !named_month && parts.size() <= 3;
  if (is_a_time) parts.insert(parts.begin(), {1000, 1, 1});
  if (named_month && !parts.empty()) parts.insert(parts.begin() + 1, *named_month);
  if (parts.size() < 3 || parts.size() == 4 || (value.find(':') < 6 && !is_a_time))
    return std::nullopt;
  parts.resize(6);
  if (parts[0] < 1000) {
    if (!named_month && !is_day_first && parts[0] <= 12 && value.find('.') >= 3)
      std::swap(parts[0], parts[1]);
    std::swap(parts[0], parts[2]);
    if (parts[0] < 100) parts[0] += parts[0] < 69 ? 2000 : 1900;
  }
  if (!half_day.empty()) parts[3] = parts[3] % 12 + (half_day == "pm" ? 12 : 0);
  return date_of(parts);
}

/// $1,200.50, 25%, (5), 1,5 or 007.
std::optional<std::string> as_amount(std::string text) {
  for (const char* sign : {"$", "\u20ac", "\u00a3", "\u00a5", "'", "\u2019", " ", "\u00a0"})
    if (contains(text, sign)) text = replaced(text, sign, "");
  if (text.starts_with('(') && text.ends_with(')')) text = "-" + text.substr(1, text.size() - 2);
  const bool is_share = text.ends_with('%');
  if (is_share) text.pop_back();
  for (const char mark : {',', '.'})
    if (table::groups_thousands(text, mark) && !parse_decimal(text)) std::erase(text, mark);
  text = table::with_decimal_point(text).value_or(text) + (is_share ? "e-2" : "e0");
  return parse_decimal(text) ? std::optional(value_of(text)) : std::nullopt;
}

/// "9:9" for 12:30, and "a" for anything with no digit.
std::string form_of(std::string_view value) {
  if (is_number(value) || none_of(value, is_digit)) return is_number(value) ? "9" : "a";
  std::string form;
  for (const char c : value) {
    const char kind = is_digit(c) ? '9' : is_letter(c) || c == ' ' || (c & 0x80) != 0 ? 'a' : c;
    if (!form.ends_with(kind)) form += kind;
  }
  return form;
}

/// Replaces each key that `is_known` denies by its rounding that it grants, if every one has such.
/// One short number alone would more likely be a changed cell, unless something else `is_telling`.
template <class IsKnown>
bool round_all(std::vector<std::string>& keys, bool is_telling, IsKnown is_known) {
  constexpr std::int64_t telling_digits = 6;
  std::vector<std::pair<std::string*, std::string>> found;
  const auto finds_rounding = [&](std::string& key, const Decimal& number) {
    const auto least =
        std::clamp<std::int64_t>(number.digits() + number.exponent, 1, telling_digits);
    // Programs differ in which way they round a half, and it may be the rounding of a little less.
    std::string lower = key;
    if (const auto last = key.find_last_of("123456789", key.find('e'));
        last != nowhere && key[last] == '5')
      lower[last] = '4';
    for (auto digits = std::min<std::int64_t>(number.digits() - 1, 17); digits >= least; --digits)
      for (const std::string* way : {&key, &lower})
        if (const std::string shorter = rounded(*way, static_cast<std::size_t>(digits));
            is_known(shorter)) {
          is_telling = is_telling || !found.empty() || digits >= telling_digits;
          found.emplace_back(&key, shorter);
          return true;
        }
    return false;
  };
  for (std::string& key : keys)
    if (const auto number = parse_decimal(key);
        !is_known(key) && !(number && finds_rounding(key, *number)))
      return false;
  for (auto& [key, shorter] : at_most(is_telling ? SIZE_MAX : 0, found)) *key = std::move(shorter);
  return is_telling && !found.empty();
}

/// The values that only the source has, and those that only the target has.
std::array<std::vector<std::string_view>, 2> odd_values(const GridPair& pair) {
  const Symbols& source = cells_of(pair.grids[0]).values;
  const Symbols& target = cells_of(pair.grids[1]).values;
  const std::vector<Symbol> in_target = source.numbers_in(target);
  std::array<std::vector<std::string_view>, 2> odd;
  std::vector<bool> is_shared(target.size());
  for (Symbol symbol = 0; symbol < source.size(); ++symbol)
    if (in_target[symbol] == Symbols::absent)
      odd[0].push_back(source[symbol]);
    else
      is_shared[in_target[symbol]] = true;
  for (Symbol symbol = 0; symbol < target.size(); ++symbol)
    if (!is_shared[symbol]) odd[1].push_back(target[symbol]);
  return odd;
}

using Changes = std::unordered_map<std::string_view, std::string_view>;

Grid changed(const Grid& grid, const Changes& changes) {
  return changes.empty() ? grid : with_values(grid, [&](Symbol symbol) {
    const auto change = changes.find(cells_of(grid).values[symbol]);
    return std::string(change == changes.end() ? cells_of(grid).values[symbol] : change->second);
  });
}

}  // namespace

std::string timestamp(std::int64_t seconds) {
  const std::time_t time = seconds;
  std::tm at{};
  gmtime_r(&time, &at);
  return date_of({at.tm_year + 1900, at.tm_mon + 1, at.tm_mday, at.tm_hour, at.tm_min, at.tm_sec});
}

std::string plainly(std::string_view value, Spelling spelling) {
  if (spelling == Spelling::exact || is_number(value)) return without_loss(value);
  value = trimmed(value);
  if (value.starts_with('\'') && is_number(value.substr(1))) return value_of(value.substr(1));
  if (is_one_of(value, "null none <na> nat nil n/a \\n - .")) return std::string(missing_value);
  if (is_one_of(value, "t yes wahr vrai")) return "1";
  if (is_one_of(value, "f no falsch faux")) return "0";
  if (auto amount = as_amount(std::string(value))) return *amount;
  return as_date(value, spelling == Spelling::day_first).value_or(std::string(value));
}

std::optional<Respelt> masked(const GridPair& pair) {
  const auto odd = odd_values(pair);
  std::array<std::unordered_set<std::string>, 2> forms;
  Changes changes;
  for (const std::size_t side : {0, 1}) {
    // One value alone would more likely be a changed cell, and words are no way to write a number.
    if (odd[side].size() < 2 || cells_of(pair.grids[side]).is_sparse()) return std::nullopt;
    for (const std::string_view value : odd[side]) {
      const std::string& form = *forms[side].insert(form_of(value)).first;
      if (form == "a" || forms[1 - side].contains(form)) return std::nullopt;
    }
  }
  for (const auto& values : odd)
    for (const std::string_view value : values) changes[value] = wild_value;
  return Respelt{
      {{changed(pair.grids[0], changes), changed(pair.grids[1], changes)}, pair.names_travel},
      {std::string(odd[0][0]), std::string(odd[1][0])}};
}

std::optional<Respelt> respelt(const GridPair& pair, Spelling spelling) {
  const auto odd = odd_values(pair);
  std::array<std::vector<std::string>, 2> keys;
  for (const std::size_t side : {0, 1}) {
    // pandas' JSON has milliseconds since 1970 for a date.
    const bool may_be_dates = spelling != Spelling::exact && !all_of(odd[1 - side], is_number);
    keys[side] = mapped(odd[side], [&](std::string_view value) {
      const bool is_long =
          may_be_dates && value.size() >= 12 && value.size() <= 13 && value.ends_with("000");
      const auto milliseconds = parse_whole_text<std::int64_t>(is_long ? value : "");
      return milliseconds ? timestamp(*milliseconds / 1000) : plainly(value, spelling);
    });
  }
  for (std::size_t side = 0; side < 2 && spelling != Spelling::exact; ++side) {
    const std::unordered_set<std::string> others(keys[1 - side].begin(), keys[1 - side].end());
    const auto is_known = [&](auto& key) {
      return others.contains(key) || cells_of(pair.grids[1 - side]).values.find(key);
    };
    // A share or a price is shown as its format rounds it.
    if (round_all(keys[side], !others.empty() && none_of(odd[1 - side], is_number), is_known))
      break;
  }
  Changes in_source;
  for (std::size_t i = 0; i < odd[0].size(); ++i) in_source.emplace(keys[0][i], odd[0][i]);
  Respelt result{pair};
  for (const std::size_t side : {0, 1}) {
    Changes changes;
    for (std::size_t i = 0; i < odd[side].size(); ++i) {
      std::string_view now = keys[side][i];
      if (!cells_of(pair.grids[0]).values.find(now))
        now = in_source.contains(now) ? in_source[now] : odd[side][i];
      if (now == odd[side][i]) continue;
      if (changes.empty())
        std::tie(result.example[side], result.example[1 - side]) = std::pair(odd[side][i], now);
      changes.emplace(odd[side][i], now);
    }
    result.pair.grids[side] = changed(pair.grids[side], changes);
  }
  return result.example[0].empty() ? std::nullopt : std::optional(std::move(result));
}

}  // namespace fewest
