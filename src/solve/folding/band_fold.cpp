#include "solve/folding/fold_task.hpp"

namespace fewest {
namespace {

/// Where the lines of one axis lie on the table.
class Table {
 public:
  Table(const SheetData& sheet, Axis axis) {
    for (std::size_t line = 0; line <= sheet.bands(axis); ++line)
      lines_.push_back(sheet.position(axis, line));
  }

  [[nodiscard]] Length at(std::size_t line) const { return lines_[line]; }
  [[nodiscard]] bool is_forward(std::size_t band) const { return lines_[band] < lines_[band + 1]; }

  void turn(const std::vector<Span>& moving, Length hinge) {
    for (const Span span : moving)
      for (std::size_t line = span.low; line <= span.high; ++line)
        lines_[line] = hinge + hinge - lines_[line];
  }

 private:
  std::vector<Length> lines_;
};

}  // namespace

BandFold band_fold_of(Axis axis, const std::vector<bool>& moves_band) {
  std::vector<Span> moving;
  for (std::size_t band = 0; band < moves_band.size(); ++band) {
    if (!moves_band[band]) continue;
    if (moving.empty() || moving.back().high != band) moving.push_back({band, band});
    ++moving.back().high;
  }
  return {axis, std::move(moving)};
}

std::vector<Fold> place_on_table(const SheetData& sheet, std::span<const BandFold> folds) {
  std::array tables{Table(sheet, vertical), Table(sheet, horizontal)};
  std::vector<Fold> moves;
  for (const BandFold& fold : folds) {
    const auto& [axis, moving, valley] = fold;
    Table& table = tables[axis];
    const bool hinge_after = moving[0].low == 0;
    const std::size_t hinge = fold.first_hinge();
    const bool faces_up = table.is_forward(hinge) == tables[other(axis)].is_forward(0);
    Fold move{side_of(axis, table.is_forward(hinge) == hinge_after),
              valley == faces_up ? Direction::up : Direction::down, std::nullopt, table.at(hinge)};
    for (const Span span : moving) move.panels.push_back(block_of(sheet, axis, span));
    table.turn(moving, table.at(hinge));
    moves.push_back(std::move(move));
  }
  return moves;
}

std::vector<BandFold> as_band_folds(const SheetData& sheet, std::span<const Fold> plan) {
  std::array tables{Table(sheet, vertical), Table(sheet, horizontal)};
  std::vector<BandFold> folds;
  for (const Fold& move : plan) {
    const Axis axis = axis_of(move.side);
    const Length hinge = sheet.position(axis, static_cast<std::size_t>(move.line.value()));
    std::vector<bool> moves_band(sheet.bands(axis));
    for (std::size_t band = 0; band < moves_band.size(); ++band)
      moves_band[band] =
          (std::min(tables[axis].at(band), tables[axis].at(band + 1)) < hinge) == is_low(move.side);
    BandFold& fold = folds.emplace_back(band_fold_of(axis, moves_band));
    const bool faces_up =
        tables[axis].is_forward(fold.first_hinge()) == tables[other(axis)].is_forward(0);
    fold.valley = faces_up == (move.direction == Direction::up);
    tables[axis].turn(fold.moving, hinge);
  }
  return folds;
}

}  // namespace fewest
