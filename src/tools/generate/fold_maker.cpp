#include <fewest/solve.hpp>

#include "tools/generate/maker.hpp"
#include "verify/folds.hpp"

namespace fewest {
namespace {

/// Folds each proposed map, and asks for its stack again with the letters rubbed out.
class NumberedMaker final : public Maker<FoldPuzzle> {
 public:
  explicit NumberedMaker(const Request& request) : maps_(map_maker(request.rows, request.columns)) {
    limits::require_shape(request.rows, request.columns, limits::ordered_panels);
    puzzle_ = FoldPuzzle{Sheet::open(request.rows, request.columns)};
  }

  [[nodiscard]] Range range() const override { return maps_->range(); }
  void learn(std::size_t wanted, std::size_t found) override { maps_->learn(wanted, found); }
  [[nodiscard]] std::string_view why_no_near_miss() const override {
    return leaves() > 3 ? "" : "with up to three panels";
  }
  [[nodiscard]] std::size_t area() const override { return leaves(); }
  [[nodiscard]] FoldPuzzle puzzle() const override { return *puzzle_; }

  void propose(std::size_t moves, Random& random) override {
    maps_->propose(moves, random);
    const FoldPuzzle map = maps_->puzzle();
    puzzle_->order.assign(map.sheet.rows(), std::vector<std::size_t>(map.sheet.columns()));
    const Stack stack = stack_after(map, *solve(map, {.certify = Certify::never}).moves());
    for (std::size_t height = 0; height < leaves(); ++height)
      leaf_of(stack.pile()[height]) = leaves() - height;
  }

  void spoil(Random& random) override {
    std::size_t& first = leaf_of(random.below(leaves()));
    std::swap(first, leaf_of(random.below(leaves())));
  }

  [[nodiscard]] std::uint64_t fingerprint() const override {
    std::uint64_t hash = 0;
    for (const std::vector<std::size_t>& row : puzzle_->order)
      for (const std::size_t leaf : row) hash = mix(hash + leaf);
    return hash;
  }

  /// A stack is read from either end, so numbers that run backwards make the same puzzle.
  [[nodiscard]] std::uint64_t likeness() const override {
    std::array<DenseCells, 2> numberings;
    for (const std::vector<std::size_t>& row : puzzle_->order)
      for (const std::size_t leaf : row) {
        numberings[0].push_back(static_cast<Symbol>(leaf));
        numberings[1].push_back(static_cast<Symbol>(leaves() + 1 - leaf));
      }
    const Sheet& sheet = puzzle_->sheet;
    return std::min(likeness_of(sheet.rows(), sheet.columns(), numberings[0], false),
                    likeness_of(sheet.rows(), sheet.columns(), numberings[1], false));
  }

 private:
  [[nodiscard]] std::size_t leaves() const { return SheetData::of(puzzle_->sheet).panels(); }
  std::size_t& leaf_of(std::size_t panel) {
    return puzzle_->order[panel / puzzle_->sheet.columns()][panel % puzzle_->sheet.columns()];
  }

  std::unique_ptr<Maker<FoldPuzzle>> maps_;
  std::optional<FoldPuzzle> puzzle_;
};

/// Takes the sheets that fold through all layers, and spoils about half of them: those often fold
/// only in parts, and take more folds.
class SomeLayersMaker final : public Maker<FoldPuzzle> {
 public:
  SomeLayersMaker(std::unique_ptr<Maker<FoldPuzzle>> whole, const Request& request)
      : whole_(std::move(whole)),
        creases_(2 * request.rows * request.columns - request.rows - request.columns) {}

  /// A fold of some layers, too, at best halves the sheet, and at worst folds one crease.
  [[nodiscard]] Range range() const override { return {whole_->range().least, creases_, false}; }
  void learn(std::size_t /*wanted*/, std::size_t /*found*/) override {}
  void spoil(Random& random) override { whole_->spoil(random); }
  [[nodiscard]] std::string_view why_no_near_miss() const override {
    return whole_->why_no_near_miss();
  }
  [[nodiscard]] std::uint64_t fingerprint() const override { return whole_->fingerprint(); }
  [[nodiscard]] std::uint64_t likeness() const override { return whole_->likeness(); }
  [[nodiscard]] std::size_t area() const override { return whole_->area(); }

  void propose(std::size_t moves, Random& random) override {
    const Range own = whole_->range();
    whole_->propose(std::clamp(moves + random.below(3), own.least, own.most), random);
    while (why_no_near_miss().empty() && random.coin()) spoil(random);
  }

  [[nodiscard]] FoldPuzzle puzzle() const override {
    FoldPuzzle made = whole_->puzzle();
    made.layers = Layers::some;
    return made;
  }

 private:
  std::unique_ptr<Maker<FoldPuzzle>> whole_;
  std::size_t creases_;
};

}  // namespace

std::unique_ptr<Maker<FoldPuzzle>> fold_maker(const Request& request) {
  if (!request.pins.empty()) refuse("only the cells of a swap puzzle can be pinned");
  std::unique_ptr<Maker<FoldPuzzle>> maker = request.numbered
                                                 ? std::make_unique<NumberedMaker>(request)
                                                 : map_maker(request.rows, request.columns);
  if (request.layers == Layers::all) return maker;
  return std::make_unique<SomeLayersMaker>(std::move(maker), request);
}

}  // namespace fewest
