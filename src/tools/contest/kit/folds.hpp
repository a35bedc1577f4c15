// A sheet of equal panels on a table, and the folds that it allows.
#pragma once

#include <array>
#include <cmath>
#include <cstdlib>
#include <map>
#include <memory>
#include <numeric>

#include "tools/contest/kit/problem.hpp"

namespace contest {

/// Axis 0 has the upright lines and the columns between them; axis 1 has the rows. Line k of an
/// axis lies before its band k.
class Folds {
 public:
  struct Move {
    std::size_t axis;
    /// The side that moves is the left or the top.
    bool is_low;
    /// Toward the viewer.
    bool is_up;
    double line;
    /// Numbered row after row. Empty for all the paper on that side.
    std::vector<std::size_t> panels = {};
  };

  Folds(const Problem& problem, std::string_view input) : problem_(&problem) {
    const auto lines = lines_of(input);
    require(!lines.empty(), "there is no sheet");
    auto test = std::make_shared<Test>();
    const auto [height, width] =
        problem.goal == "numbers" ? read_numbers(lines, *test) : read_creases(lines, *test);
    test_ = test;
    for (std::size_t axis = 0; axis < 2; ++axis)
      for (std::size_t band = 0; band < (axis == 0 ? width : height); ++band)
        bands_[axis].push_back({static_cast<int>(band)});
    // Otherwise the order of the layers decides nothing.
    if (problem.some_layers || problem.goal == "numbers") pile_.resize(height * width);
    std::iota(pile_.begin(), pile_.end(), 0);
  }

  [[nodiscard]] std::size_t rows() const { return bands_[1].size(); }
  [[nodiscard]] std::size_t columns() const { return bands_[0].size(); }

  [[nodiscard]] bool is_done() const {
    if (span(0).second - span(0).first > 1 || span(1).second - span(1).first > 1) return false;
    const auto leaf_at = [&](std::size_t height) { return test_->leaves[pile_[height]]; };
    for (std::size_t height = 1; height < test_->leaves.size(); ++height)
      if (leaf_at(height) != (leaf_at(0) == 1 ? height + 1 : pile_.size() - height)) return false;
    return true;
  }

  /// The same for two states only if they have the same future.
  [[nodiscard]] std::string state() const {
    std::string key;
    for (const auto& bands : bands_)
      for (const Band& band : bands) key += band.follows_a_fold ? 'f' : '-';
    if (!pile_.empty()) key += faces_up(0, 0) ? 'u' : 'd';
    for (const std::size_t panel : pile_) key += std::to_string(panel) + ' ';
    return key;
  }

  [[nodiscard]] Move read_move(Words& words) const {
    const std::size_t side = words.take_choice(sides(), "expected left, right, top or bottom");
    Move move{side / 2, side % 2 == 0,
              words.take_choice({"up", "down"}, "expected up or down") == 0, 0};
    const std::string line = words.take();
    char* end = nullptr;
    move.line = std::strtod(line.c_str(), &end);
    require(line.find_first_not_of("+-.0123456789e") == std::string::npos && *end == '\0' &&
                std::abs(move.line) < 1e19,
            "expected a distance");
    for (std::size_t left = problem_->some_layers ? words.take_number() : 0; left > 0; --left) {
      const std::size_t row = words.take_number() - problem_->first;
      const std::size_t column = words.take_number() - problem_->first;
      move.panels.push_back(row < rows() && column < columns() ? row * columns() + column
                                                               : rows() * columns());
    }
    return move;
  }

  [[nodiscard]] std::string text_of(const Move& move) const {
    std::string text = sides()[2 * move.axis + (move.is_low ? 0 : 1)] +
                       (move.is_up ? " up " : " down ") +
                       std::to_string(static_cast<int>(move.line));
    if (problem_->some_layers) text += " " + std::to_string(move.panels.size());
    for (const std::size_t panel : move.panels)
      for (const std::size_t band : {panel / columns(), panel % columns()})
        text += " " + std::to_string(band + problem_->first);
    return text;
  }

  /// Makes the fold, or says why it cannot be made.
  const char* play(const Move& move) {
    std::vector<Band>& bands = bands_[move.axis];
    std::vector<bool> moving;
    if (const char* fault = choose_bands(move, moving)) return fault;
    if (const char* fault = bad_hinge(move, moving)) return fault;
    const auto is_moving = [&](std::size_t panel) { return moving[band_of(panel, move.axis)]; };
    if (problem_->some_layers && is_blocked(move.is_up, is_moving))
      return "paper that stays lies in the way";
    for (std::size_t k = 0; k < bands.size(); ++k) {
      if (k > 0 && moving[k] != moving[k - 1]) bands[k].follows_a_fold = true;
      if (!moving[k]) continue;
      bands[k].at = 2 * static_cast<int>(move.line) - 1 - bands[k].at;
      bands[k].is_reversed = !bands[k].is_reversed;
    }
    const auto upper = std::stable_partition(pile_.begin(), pile_.end(), [&](std::size_t panel) {
      return is_moving(panel) != move.is_up;
    });
    std::reverse(move.is_up ? upper : pile_.begin(), move.is_up ? pile_.end() : upper);
    return nullptr;
  }

  /// The table that the paper covers on an axis.
  [[nodiscard]] std::pair<int, int> span(std::size_t axis) const {
    const auto [low, high] = std::minmax_element(bands_[axis].begin(), bands_[axis].end(),
                                                 [](Band a, Band b) { return a.at < b.at; });
    return {low->at, high->at + 1};
  }

  /// Folds of all layers. Each moves the shorter side, which comes to the same as the longer.
  [[nodiscard]] std::vector<Move> whole_folds() const {
    std::vector<Move> all;
    for (std::size_t axis = 0; axis < 2; ++axis)
      for (auto [low, high] = span(axis); low + 1 < high; ++low)
        for (const bool is_up : {true, false})
          all.push_back({axis, low + 1 - span(axis).first <= high - low - 1, is_up, low + 1.0});
    return all;
  }

  /// Among them is every fold that can be made.
  [[nodiscard]] std::vector<Move> moves() const {
    if (!problem_->some_layers) return whole_folds();
    std::vector<Move> all;
    for (std::size_t axis = 0; axis < 2; ++axis)
      for (std::size_t k = 1; k < bands_[axis].size(); ++k)
        for (const bool is_low : {true, false})
          if (const Band& band = bands_[axis][k]; !band.follows_a_fold) {
            std::vector<bool> moving(k, band.is_reversed != is_low);
            moving.push_back(!moving.back());
            add_folds({axis, is_low, true, static_cast<double>(band.line_before())}, moving, all);
          }
    return all;
  }

  /// Whether two creases that lie on each other want opposite folds.
  [[nodiscard]] bool has_a_clash() const {
    for (std::size_t axis = 0; axis < 2 && test_->leaves.empty(); ++axis) {
      std::map<std::pair<int, int>, bool> wants_up;
      for (std::size_t k = 1; k < bands_[axis].size(); ++k)
        for (std::size_t along = 0;
             !bands_[axis][k].follows_a_fold && along < bands_[1 - axis].size(); ++along) {
          const std::pair place(bands_[axis][k].line_before(), bands_[1 - axis][along].at);
          const bool up = goes_up(axis, k, along);
          if (wants_up.emplace(place, up).first->second != up) return true;
        }
    }
    return false;
  }

 private:
  using Lines = std::vector<std::vector<std::string>>;
  struct Test {
    /// As in the input.
    std::vector<std::string> creases;
    std::vector<std::size_t> leaves;
  };
  struct Band {
    /// It covers the table from here to one further.
    int at;
    bool is_reversed = false;
    bool follows_a_fold = false;
    [[nodiscard]] int line_before() const { return is_reversed ? at + 1 : at; }
  };

  static std::vector<std::string> sides() { return {"left", "right", "top", "bottom"}; }

  static std::pair<std::size_t, std::size_t> read_numbers(const Lines& lines, Test& test) {
    for (const auto& line : lines) {
      require(line.size() == lines[0].size(), "the rows differ in length");
      for (const std::string& word : line) test.leaves.push_back(number_in(word).value_or(0));
    }
    std::vector<std::size_t> sorted = test.leaves;
    std::sort(sorted.begin(), sorted.end());
    for (std::size_t i = 0; i < sorted.size(); ++i)
      require(sorted[i] == i + 1, "the panels are not numbered from 1 up, each number once");
    return {lines.size(), lines[0].size()};
  }

  static std::pair<std::size_t, std::size_t> read_creases(const Lines& lines, Test& test) {
    for (const auto& line : lines) {
      require(line.size() == 1, "a line has a space in it");
      test.creases.push_back(line[0]);
    }
    // A single column has empty lines, so it comes as {"","u",""}.
    if (lines.size() == 1 && lines[0][0][0] == '{') {
      test.creases = {""};
      for (const char c : lines[0][0])
        if (c == ',')
          test.creases.emplace_back();
        else if (c != '{' && c != '"' && c != '}')
          test.creases.back() += c;
    }
    const std::size_t width = test.creases[0].size() + 1;
    require(test.creases.size() % 2 == 1, "the number of lines is even");
    for (std::size_t i = 0; i < test.creases.size(); ++i)
      require(test.creases[i].size() == width - 1 + i % 2 &&
                  test.creases[i].find_first_not_of("ud") == std::string::npos,
              "a line does not have a u or a d for each crease");
    return {test.creases.size() / 2 + 1, width};
  }

  [[nodiscard]] std::size_t band_of(std::size_t panel, std::size_t axis) const {
    return axis == 0 ? panel % columns() : panel / columns();
  }
  [[nodiscard]] bool faces_up(std::size_t row, std::size_t column) const {
    return bands_[1][row].is_reversed == bands_[0][column].is_reversed;
  }
  /// Whether that piece of line k, as it now lies, is a valley.
  [[nodiscard]] bool goes_up(std::size_t axis, std::size_t k, std::size_t along) const {
    return axis == 0 ? (test_->creases[2 * along][k - 1] == 'u') == faces_up(along, k)
                     : (test_->creases[2 * k - 1][along] == 'u') == faces_up(k, along);
  }

  const char* choose_bands(const Move& move, std::vector<bool>& moving) const {
    std::vector<std::size_t> panels = move.panels;
    std::sort(panels.begin(), panels.end());
    panels.erase(std::unique(panels.begin(), panels.end()), panels.end());
    if (!panels.empty() && panels.back() >= rows() * columns()) return "there is no such panel";
    std::vector<std::size_t> listed(bands_[move.axis].size());
    for (const std::size_t panel : panels) ++listed[band_of(panel, move.axis)];
    for (std::size_t k = 0; k < listed.size(); ++k) {
      const bool is_on_side = (bands_[move.axis][k].at < move.line) == move.is_low;
      moving.push_back(panels.empty() ? is_on_side : listed[k] > 0);
      if (moving[k] && !is_on_side) return "a panel does not lie on that side of the line";
      if (listed[k] > 0 && listed[k] != bands_[1 - move.axis].size()) return "the paper would tear";
    }
    return nullptr;
  }

  [[nodiscard]] const char* bad_hinge(const Move& move, const std::vector<bool>& moving) const {
    bool has_hinge = false;
    for (std::size_t k = 1; k < moving.size(); ++k) {
      if (moving[k] == moving[k - 1]) continue;
      const Band& band = bands_[move.axis][k];
      if (band.follows_a_fold || band.line_before() != move.line)
        return "the moving paper hangs on something other than an unfolded crease on the line";
      for (std::size_t along = 0; test_->leaves.empty() && along < bands_[1 - move.axis].size();
           ++along)
        if (goes_up(move.axis, k, along) != move.is_up) return "a crease would go the wrong way";
      has_hinge = true;
    }
    return has_hinge ? nullptr : "no crease lies on that line";
  }

  template <class IsMoving>
  [[nodiscard]] bool is_blocked(bool is_up, IsMoving is_moving) const {
    std::map<std::pair<int, int>, bool> has_met_a_mover;
    for (std::size_t i = 0; i < pile_.size(); ++i) {
      const std::size_t panel = pile_[is_up ? i : pile_.size() - 1 - i];
      bool& met =
          has_met_a_mover[{bands_[0][band_of(panel, 0)].at, bands_[1][band_of(panel, 1)].at}];
      if (met && !is_moving(panel)) return true;
      met = is_moving(panel);
    }
    return false;
  }

  /// `moving` is settled for the first bands. Each further crease on the line may be a hinge or
  /// not.
  void add_folds(Move move, std::vector<bool> moving, std::vector<Move>& all) const {
    for (const std::vector<Band>& bands = bands_[move.axis]; moving.size() < bands.size();) {
      const Band& band = bands[moving.size()];
      moving.push_back(!moving.back());
      if (!band.follows_a_fold && band.line_before() == move.line) add_folds(move, moving, all);
      moving.back() = !moving.back();
    }
    for (std::size_t panel = 0; panel < pile_.size(); ++panel)
      if (moving[band_of(panel, move.axis)]) move.panels.push_back(panel);
    all.push_back(move);
    move.is_up = false;
    all.push_back(move);
  }

  const Problem* problem_;
  std::shared_ptr<const Test> test_;
  std::array<std::vector<Band>, 2> bands_;
  /// From the bottom up.
  std::vector<std::size_t> pile_;
};

}  // namespace contest
