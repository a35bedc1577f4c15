// Both models list every legal fold, and ask their solver's search only whether it can be finished
// in time. So no rule by which a solver prefers one fold to another comes into the count.
#include "solve/folding/layer_search.hpp"
#include "solve/folding/packet_search.hpp"
#include "tools/count/counts.hpp"
#include "verify/folds.hpp"

namespace fewest::count {
namespace {

/// For each panel, how many lie under it in the longest chain, with the first panel face up. That
/// tells the order of each two that overlap, and nothing else.
std::vector<std::uint32_t> levels_in(const SheetData& sheet, const Stack& stack,
                                     const Effort& effort) {
  std::vector<std::uint32_t> pile = stack.pile();
  if (!stack.faces_up(0)) std::ranges::reverse(pile);
  const bool all_overlap = sheet.has_equal_bands(vertical) && sheet.has_equal_bands(horizontal);
  std::vector<std::uint32_t> levels(pile.size());
  for (std::uint32_t height = 0; height < pile.size(); ++height) {
    std::uint32_t& level = levels[pile[height]];
    if (all_overlap)
      level = height;
    else
      effort.go_on();
    for (std::uint32_t below = height; below > level; --below)
      if (stack.overlap(pile[below - 1], pile[height]))
        level = std::max(level, levels[pile[below - 1]] + 1);
  }
  return levels;
}

class PacketGame final : public Game {
 public:
  PacketGame(const FoldPuzzle& puzzle, const FoldTask& task, Effort& effort)
      : puzzle_(puzzle),
        sheet_(task.sheet),
        effort_(effort),
        order_(task.sheet, task.wanted),
        search_(task, effort.control()),
        packet_(task.sheet, Letters(task.sheet), true) {}

  [[nodiscard]] std::string state() const override {
    std::string key = key_of(packet_.flat());
    for (const std::vector<std::uint16_t>& pile : packet_.piles())
      key += key_of(std::array{static_cast<std::uint16_t>(pile.size())}) + key_of(pile);
    return key;
  }
  [[nodiscard]] std::string ending() const override {
    return key_of(levels_in(sheet_, stack_after(puzzle_, plan_), effort_));
  }
  [[nodiscard]] std::vector<Fold> plan() const { return plan_; }

  void try_moves(std::size_t left, const std::function<void()>& visit) override {
    const Packet before = packet_;
    const math::Stop throw_on_a_stop = [this] {
      effort_.go_on();
      return false;
    };
    for (const PacketFold& allowed : before.folds(throw_on_a_stop)) {
      const bool may_finish = search_.may_finish_alone(allowed.leaves(before.flat()), left);
      effort_.require(!search_.gave_up());
      for (const Letter letter : std::array<Letter, 2>{valley_letter, -valley_letter}) {
        if (!may_finish || allowed.letter == -letter) continue;
        PacketFold fold = allowed;
        fold.letter = letter;
        packet_.fold(fold);
        plan_.push_back(fold.as_move());
        if (order_.is_free() || packet_.suits(order_)) visit();
        plan_.pop_back();
        packet_ = before;
      }
    }
  }

 private:
  const FoldPuzzle& puzzle_;
  const SheetData& sheet_;
  Effort& effort_;
  LeafOrder order_;
  PacketSearch search_;
  Packet packet_;
  std::vector<Fold> plan_;
};

class LayerGame final : public Game {
 public:
  LayerGame(const FoldTask& task, Effort& effort)
      : sheet_(task.sheet),
        effort_(effort),
        order_(task.sheet, task.wanted),
        bounds_({sheet_.bands(vertical), sheet_.bands(horizontal)}),
        search_(sheet_, sheet_.whole(), bounds_, effort.control(), &order_),
        paper_(search_.pattern()) {
    for (std::size_t size = 3; size <= most_searched_bands && size < sheet_.panels(); ++size)
      for (const Axis axis : both_axes)
        for (Span run{0, size}; run.high <= sheet_.bands(axis); ++run.low, ++run.high)
          bound_run(sheet_, axis, run, bounds_, effort.control());
  }

  [[nodiscard]] std::string state() const override {
    return PaperView(search_.pattern(), paper_).key();
  }
  [[nodiscard]] std::vector<Fold> plan() const {
    return place_on_table(sheet_, search_.band_folds(plan_));
  }

  void try_moves(std::size_t left, const std::function<void()>& visit) override {
    constexpr std::size_t most_folds_at_once = std::size_t{1} << 16;
    const LayeredPaper before = paper_;
    std::vector<LayerMove> moves;
    effort_.require(PaperView(search_.pattern(), before).list_moves(moves, most_folds_at_once));
    for (const LayerMove& move : moves) {
      paper_ = before.after(move);
      const bool can_finish = search_.can_finish(paper_, left);
      effort_.require(!search_.gave_up());
      plan_.push_back(move);
      if (can_finish) visit();
      plan_.pop_back();
    }
    paper_ = before;
  }

 private:
  const SheetData& sheet_;
  Effort& effort_;
  LeafOrder order_;
  RunBounds bounds_;
  LayerSearch search_;
  LayeredPaper paper_;
  std::vector<LayerMove> plan_;
};

}  // namespace

Tally count_folds(const FoldPuzzle& puzzle, std::size_t folds, Effort& effort,
                  const TakePlan<Fold>& take) {
  const SheetData& given = SheetData::of(puzzle.sheet);
  // A packet numbers its panels in 16 bits.
  effort.require(given.panels() <= std::size_t{1} << 16 &&
                 (puzzle.layers == Layers::all ||
                  std::max(given.bands(vertical), given.bands(horizontal)) <= most_searched_bands));
  WantedStack wanted = wanted_stack(puzzle);
  Letters letters(given);
  infer_letters(given, wanted, letters);
  const Sheet sheet = letters.on(given);
  const FoldTask task{SheetData::of(sheet), puzzle.layers, std::move(wanted)};
  const auto walk_through = [&](auto&& game) {
    return walk(game, folds, effort, [&] {
      if (take) take(game.plan());
    });
  };
  return puzzle.layers == Layers::all ? walk_through(PacketGame(puzzle, task, effort))
                                      : walk_through(LayerGame(task, effort));
}

}  // namespace fewest::count
