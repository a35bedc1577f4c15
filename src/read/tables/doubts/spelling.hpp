// The ways that a table may spell a number.
#pragma once

#include <fmt/core.h>

#include <deque>

#include "read/tables/body.hpp"

namespace fewest::table {

/// Takes quotes, decimal commas and marks between thousands off cells.
class Spelling {
 public:
  Spelling(std::optional<bool> decimal_comma, char separator)
      : asked_(decimal_comma), separator_(separator), sure_(separator == ';') {}

  /// The results last until the next call.
  void normalise(const Line& line, std::span<std::string_view> cells) {
    const auto has = [&](char c) { return line.text.find(c) != std::string_view::npos; };
    store_.clear();
    if (has(' ') && (separator_ != spaces || has('"')))
      for (std::string_view& cell : cells) cell = without_space_groups(cell);
    if ((separator_ == ';' || asked_ == true) && has('.'))
      for (std::string_view& cell : cells) cell = without_point_groups(cell, line);
    if (!has('"') && (separator_ == ',' || !has(','))) return;
    for (std::string_view& cell : cells)
      if (cell.find_first_of("\",") != std::string_view::npos)
        cell = store_.emplace_back(number_or_text(unquoted(cell), line));
  }

  /// Whether there were decimal commas. Throws if all of them might mark thousands instead.
  [[nodiscard]] bool finish(Body& body) const {
    if (doubt_ && !sure_ && !asked_)
      doubt_->first.fail(
          fmt::format("the comma in {} could mark decimals or thousands: give `decimal=comma` or "
                      "`decimal=point`",
                      in_quotes(doubt_->second)));
    if (seen_ && grouped_)
      grouped_->first.fail(
          fmt::format("the table has decimal commas, so the point in {} may mark thousands: give "
                      "`decimal=comma` if it does",
                      in_quotes(grouped_->second)));
    if (unread_)
      body.warn(unread_->first, in_quotes(unread_->second) +
                                    " is compared as text; if it is a number, give "
                                    "`decimal=point` or `decimal=comma`");
    return seen_;
  }

 private:
  /// "1 000,5".
  std::string_view without_space_groups(std::string_view cell) {
    if (cell.size() < 5 || cell.find(' ') == std::string_view::npos) return cell;
    std::string text = unquoted(cell);
    if (!groups_thousands(text, ' ')) return cell;
    std::erase(text, ' ');
    return store_.emplace_back(std::move(text));
  }

  /// "1.000,5" where commas are known to mark decimals.
  std::string_view without_point_groups(std::string_view cell, const Line& line) {
    std::string text = unquoted(cell);
    if (!groups_thousands(text, '.')) return cell;
    if (!asked_ && !grouped_) grouped_.emplace(line, text);
    if (asked_ != true) return cell;
    std::erase(text, '.');
    return store_.emplace_back(std::move(text));
  }

  std::string number_or_text(std::string text, const Line& line) {
    auto number = asked_ == false ? std::nullopt : with_decimal_point(text);
    if (!number) {
      if (!groups_thousands(text, ',')) {
        if (!asked_ && !unread_ && groups_thousands(text, '.')) unread_.emplace(line, text);
      } else if (asked_ == false) {
        std::erase(text, ',');
      } else if (!unread_) {
        unread_.emplace(line, text);
      }
      return text;
    }
    seen_ = true;
    if (!groups_thousands(text, ','))
      sure_ = true;
    else if (!doubt_)
      doubt_.emplace(line, text);
    return std::move(*number);
  }

  std::optional<bool> asked_;
  char separator_;
  bool sure_;
  bool seen_ = false;
  std::optional<std::pair<Line, std::string>> doubt_;
  std::optional<std::pair<Line, std::string>> grouped_;
  std::optional<std::pair<Line, std::string>> unread_;
  std::deque<std::string> store_;
};

}  // namespace fewest::table
