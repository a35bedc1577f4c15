#include "io/tables/spelling.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <chrono>
#include <cmath>
#include <unordered_map>
#include <unordered_set>

#include "core/grid_data.hpp"
#include "core/value.hpp"
#include "io/tables/split.hpp"
#include "rules/comparison.hpp"

namespace fewest {
namespace {

bool is_among(std::string_view word, std::string_view words) {
  return words.find(" " + lower_case(word) + " ") != std::string_view::npos;
}

/// The shortest decimal of a double, if the value is that double printed with more digits.
std::optional<std::string> as_shortest_double(std::string_view value) {
  constexpr std::int64_t least_digits = 16;
  const auto number = value.size() >= least_digits ? parse_decimal(value) : std::nullopt;
  const double real = number ? parse_real(value).value_or(0) : 0;
  // Smaller whole numbers are keys and counts, whose every digit is meant.
  if (!std::isnormal(real) || number->digits() < least_digits ||
      (number->exponent >= 0 && std::abs(real) < 0x1p64))
    return std::nullopt;
  // Most programs round the last digit, and SQLite cuts the rest off.
  const auto cut_off = [&] {
    std::string longer = fmt::format("{:.{}e}", real, number->digits() - 1 + least_digits);
    return value_of(longer.erase(longer.find('e') - least_digits, least_digits));
  };
  if (value_of(fmt::format("{:.{}e}", real, number->digits() - 1)) != value &&
      (number->digits() <= least_digits + 1 || cut_off() != value))
    return std::nullopt;
  return value_of(fmt::format("{}", real));
}

std::string without_loss(std::string_view value) {
  if (auto number = as_shortest_double(value)) return *number;
  std::string text(value);
  constexpr std::size_t date_size = 10;
  if (text.size() < 19 || text[4] != '-' || text[13] != ':') return text;
  if (text[date_size] == 'T') text[date_size] = ' ';
  if (text.find_first_not_of(".0", 19) == std::string::npos) text.resize(19);
  if (text.ends_with(" 00:00:00")) text.resize(date_size);
  return text;
}

std::string timestamp(std::array<std::int64_t, 6> parts) {
  return without_loss(fmt::format("{:04}-{:02}-{:02} {:02}:{:02}:{:02}", parts[0], parts[1],
                                  parts[2], parts[3], parts[4], parts[5]));
}

/// pandas' JSON has milliseconds since 1970 for a date.
std::optional<std::string> as_date_from_milliseconds(std::string_view value) {
  const auto count = value.size() >= 12 && value.size() <= 13 && value.ends_with("000")
                         ? parse_whole_text<std::int64_t>(value)
                         : std::nullopt;
  if (!count) return std::nullopt;
  const std::chrono::sys_seconds time{std::chrono::seconds(*count / 1000)};
  const auto day = std::chrono::floor<std::chrono::days>(time);
  const std::chrono::year_month_day date(day);
  const std::int64_t seconds = (time - day).count();
  return timestamp({int{date.year()}, unsigned{date.month()}, unsigned{date.day()}, seconds / 3600,
                    seconds / 60 % 60, seconds % 60});
}

/// 3/14/24, 14.03.2024 09:30, 14-Mar-2024 or March 14, 2024 2:05 PM.
std::optional<std::string> as_date(std::string_view value, bool is_day_first) {
  constexpr std::string_view months = "janfebmaraprmayjunjulaugsepoctnovdec";
  std::vector<std::int64_t> parts;
  std::optional<std::int64_t> named_month;
  std::string half_day;
  for (std::size_t start = 0, end = 0; start < value.size(); start = std::max(end, start + 1)) {
    const auto is_alike = is_digit(value[start]) ? is_digit : is_letter;
    for (end = start; end < value.size() && is_alike(value[end]);) ++end;
    const std::string word = lower_case(value.substr(start, end - start));
    if (const auto number = parse_whole_text<int>(word))
      parts.push_back(*number);
    else if (const auto at = months.find(word.substr(0, 3));
             word.size() >= 3 && at % 3 == 0 && at < months.size())
      named_month = at / 3 + 1;
    else if (word == "am" || word == "pm")
      half_day = word;
    else if (!word.empty() && !is_among(word, " t z utc "))
      return std::nullopt;
  }
  const bool is_a_time = value.find(':') < 3 && !named_month && parts.size() <= 3;
  constexpr std::int64_t any_year = 1000;
  if (is_a_time) parts.insert(parts.begin(), {any_year, 1, 1});
  if (named_month && !parts.empty()) parts.insert(parts.begin() + 1, *named_month);
  if (parts.size() < 3 || parts.size() == 4 || (value.find(':') < 6 && !is_a_time))
    return std::nullopt;
  parts.resize(6);
  if (parts[0] < 1000) {
    const bool has_day_first = named_month || is_day_first || parts[0] > 12 || value.find('.') < 3;
    if (!has_day_first) std::swap(parts[0], parts[1]);
    std::swap(parts[0], parts[2]);
    if (parts[0] < 100) parts[0] += parts[0] < 69 ? 2000 : 1900;
  }
  if (!half_day.empty()) parts[3] = parts[3] % 12 + (half_day == "pm" ? 12 : 0);
  return timestamp({parts[0], parts[1], parts[2], parts[3], parts[4], parts[5]});
}

/// $1,200.50, 25%, (5), 1,5 or 007.
std::optional<std::string> as_amount(std::string text) {
  for (const std::string_view sign :
       {"$", "\u20ac", "\u00a3", "\u00a5", "'", "\u2019", " ", "\u00a0"})
    for (std::size_t at = 0; (at = text.find(sign)) != std::string::npos;)
      text.erase(at, sign.size());
  if (text.starts_with('(') && text.ends_with(')')) text = "-" + text.substr(1, text.size() - 2);
  const bool is_share = text.ends_with('%');
  if (is_share) text.pop_back();
  if (table::groups_thousands(text, ','))
    std::erase(text, ',');
  else if (table::groups_thousands(text, '.') && !parse_decimal(text))
    std::erase(text, '.');
  text = table::with_decimal_point(text).value_or(text) + (is_share ? "e-2" : "e0");
  return parse_decimal(text) ? std::optional(value_of(text)) : std::nullopt;
}

/// "9:9" for 12:30, and "a" for anything with no digit.
std::string form_of(std::string_view value) {
  if (is_number(value)) return "9";
  if (std::ranges::none_of(value, is_digit)) return "a";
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
  std::vector<std::pair<std::size_t, std::string>> found;
  for (std::size_t i = 0; i < keys.size(); ++i) {
    if (is_known(keys[i])) continue;
    const auto number = parse_decimal(keys[i]);
    if (!number) return false;
    const std::int64_t least =
        std::clamp(number->digits() + number->exponent, std::int64_t{1}, telling_digits);
    const std::size_t before = found.size();
    for (std::int64_t digits = std::min<std::int64_t>(number->digits() - 1, 17);
         digits >= least && found.size() == before; --digits)
      // Programs differ in which way they round a half.
      for (const std::string& shorter :
           {rounded(keys[i], static_cast<std::size_t>(digits)),
            value_of(fmt::format("{:.{}e}", parse_real(keys[i]).value_or(0), digits - 1))})
        if (found.size() == before && is_known(shorter)) {
          is_telling = is_telling || before > 0 || digits >= telling_digits;
          found.emplace_back(i, shorter);
        }
    if (found.size() == before) return false;
  }
  if (is_telling)
    for (auto& [index, shorter] : found) keys[index] = std::move(shorter);
  return is_telling && !found.empty();
}

}  // namespace

std::string plainly(std::string_view value, Spelling spelling) {
  if (spelling == Spelling::exact) return without_loss(value);
  if (is_number(value)) return without_loss(value);
  value = trimmed(value);
  if (value.starts_with('\'') && is_number(value.substr(1))) return value_of(value.substr(1));
  if (is_among(value, " null none <na> nat nil n/a \\n - . ")) return std::string(missing_value);
  if (is_among(value, " t yes wahr vrai ")) return "1";
  if (is_among(value, " f no falsch faux ")) return "0";
  if (auto amount = as_amount(std::string(value))) return *amount;
  return as_date(value, spelling == Spelling::day_first).value_or(std::string(value));
}

OddValues::OddValues(const Grid& source, const Grid& target) : grids_{source, target} {
  const std::vector<Symbol> in_target = cells_of(source).values.numbers_in(cells_of(target).values);
  std::vector<bool> is_shared(cells_of(target).values.size());
  for (Symbol symbol = 0; symbol < in_target.size(); ++symbol)
    if (in_target[symbol] == Symbols::absent)
      odd_[0].push_back(symbol);
    else
      is_shared[in_target[symbol]] = true;
  for (Symbol symbol = 0; symbol < is_shared.size(); ++symbol)
    if (!is_shared[symbol]) odd_[1].push_back(symbol);
}

const Symbols& OddValues::values(std::size_t side) const { return cells_of(grids_[side]).values; }

std::optional<Respelt> OddValues::masked() const {
  // One value alone would more likely be a changed cell, and words are no way to write a number.
  if (odd_[0].size() < 2 || odd_[1].size() < 2 || cells_of(grids_[0]).is_sparse() ||
      cells_of(grids_[1]).is_sparse())
    return std::nullopt;
  std::unordered_set<std::string> forms;
  for (const Symbol symbol : odd_[0]) forms.insert(form_of(values(0)[symbol]));
  for (const Symbol symbol : odd_[1])
    if (const std::string form = form_of(values(1)[symbol]);
        form == "a" || forms.contains("a") || forms.contains(form))
      return std::nullopt;
  Respelt result{grids_, {}};
  for (std::size_t side = 0; side < 2; ++side) {
    result.example[side] = values(side)[odd_[side][0]];
    result.grids[side] = with_values(grids_[side], [&](Symbol symbol) {
      return std::string(std::ranges::binary_search(odd_[side], symbol) ? wild_value
                                                                        : values(side)[symbol]);
    });
  }
  return result;
}

std::optional<Respelt> OddValues::respelt(Spelling spelling) const {
  std::array<std::vector<std::string>, 2> keys;
  for (std::size_t side = 0; side < 2; ++side) {
    const bool may_be_dates =
        spelling != Spelling::exact && !std::ranges::all_of(odd_[1 - side], [&](Symbol symbol) {
          return is_number(values(1 - side)[symbol]);
        });
    for (const Symbol symbol : odd_[side]) {
      const std::string_view value = values(side)[symbol];
      const auto date = may_be_dates ? as_date_from_milliseconds(value) : std::nullopt;
      keys[side].push_back(date ? *date : plainly(value, spelling));
    }
  }
  for (std::size_t side = 0; side < 2 && spelling != Spelling::exact; ++side) {
    const std::unordered_set<std::string> others(keys[1 - side].begin(), keys[1 - side].end());
    // A share or a price is shown as its format rounds it.
    const bool are_formatted = std::ranges::none_of(
        odd_[1 - side], [&](Symbol symbol) { return is_number(values(1 - side)[symbol]); });
    if (round_all(keys[side], are_formatted && !others.empty(), [&](const std::string& key) {
          return others.contains(key) || values(1 - side).find(key);
        }))
      break;
  }
  std::unordered_map<std::string_view, std::string_view> in_source;
  for (std::size_t i = 0; i < odd_[0].size(); ++i)
    in_source.emplace(keys[0][i], values(0)[odd_[0][i]]);
  Respelt result{grids_, {}};
  for (std::size_t side = 0; side < 2; ++side) {
    std::unordered_map<Symbol, std::string_view> changes;
    for (std::size_t i = 0; i < odd_[side].size(); ++i) {
      const std::string_view own = values(side)[odd_[side][i]];
      const std::string_view key = keys[side][i];
      const auto partner = in_source.find(key);
      const std::string_view now = values(0).find(key)          ? key
                                   : partner == in_source.end() ? own
                                                                : partner->second;
      if (now == own) continue;
      if (changes.empty())
        result.example = {std::string(side == 0 ? own : now), std::string(side == 0 ? now : own)};
      changes.emplace(odd_[side][i], now);
    }
    if (!changes.empty())
      result.grids[side] = with_values(grids_[side], [&](Symbol symbol) {
        const auto change = changes.find(symbol);
        return std::string(change == changes.end() ? values(side)[symbol] : change->second);
      });
  }
  return result.example[0].empty() ? std::nullopt : std::optional(std::move(result));
}

}  // namespace fewest
