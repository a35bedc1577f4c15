// FOLD 1.2. Its y axis points up, so row 0 has the greatest y, and faces run counterclockwise.
#include <fewest/show.hpp>
#include <iterator>

#include "base/json_text.hpp"
#include "check/folds.hpp"
#include "model/limits.hpp"
#include "model/sheet/units.hpp"
#include "show/folded_stack.hpp"
#include "show/wording.hpp"

namespace fewest {
namespace {

class FoldWriter {
 public:
  explicit FoldWriter(const FoldPuzzle& puzzle)
      : sheet_(SheetData::of(puzzle.sheet)),
        stack_(sheet_, puzzle.layers),
        rows_(sheet_.bands(horizontal)),
        columns_(sheet_.bands(vertical)) {}

  std::string write(const std::vector<Fold>& moves) {
    out_ = R"({"file_spec":1.2,"file_creator":"fewest","file_classes":["diagrams"],)"
           "\n"
           R"("frame_classes":["creasePattern"],"frame_attributes":["2D"])";
    add_paper(true);
    key("file_frames") += '[';
    const std::vector<std::string> steps = instructions(sheet_, moves);
    for (const Fold& move : moves) {
      fold_or_throw(stack_, move);
      out_ += fmt::format(
          R"({}{{"frame_title":{},"frame_classes":["foldedForm"],"frame_attributes":["2D"])",
          &move == moves.data() ? "" : ",\n", json_string(steps[&move - moves.data()]));
      add_paper(false);
      add_face_orders();
      out_ += '}';
    }
    return out_ + "]}\n";
  }

 private:
  std::string& key(std::string_view name) {
    return out_.append(",\n\"").append(name).append("\":");
  }

  template <class AddItems>
  void add_list(std::string_view name, AddItems add_items) {
    key(name) += '[';
    add_items(
        [&](const std::string& item) { out_.append(out_.back() == '[' ? "" : ",").append(item); });
    out_ += ']';
  }

  [[nodiscard]] std::size_t vertex(std::size_t row, std::size_t column) const {
    return row * (columns_ + 1) + column;
  }
  [[nodiscard]] Length place(Axis axis, std::size_t line) const {
    return line == 0 ? stack_.extent(axis, 0).from : stack_.extent(axis, line - 1).to;
  }

  template <class Describe>
  void add_edges(std::string_view name, Describe describe) {
    add_list(name, [&](auto add) {
      for (const Axis axis : both_axes)
        for (std::size_t line = 0; line <= sheet_.bands(axis); ++line)
          for (std::size_t along = 0; along < sheet_.bands(other(axis)); ++along)
            add(describe(Crease{axis, line, along}));
    });
  }

  /// Each frame is whole, since few programs follow `frame_inherit`. A crease that is not folded
  /// yet is flat.
  void add_paper(bool as_pattern) {
    if (sheet_.unit) key("frame_unit") += json_string(name(*sheet_.unit));
    add_list("vertices_coords", [&](auto add) {
      for (std::size_t r = 0; r <= rows_; ++r)
        for (std::size_t c = 0; c <= columns_; ++c)
          add(fmt::format("[{},{}]", place(vertical, c).text(),
                          (sheet_.position(horizontal, rows_) - place(horizontal, r)).text()));
    });
    add_edges("edges_vertices", [&](Crease e) {
      return e.axis == vertical
                 ? fmt::format("[{},{}]", vertex(e.along, e.line), vertex(e.along + 1, e.line))
                 : fmt::format("[{},{}]", vertex(e.line, e.along), vertex(e.line, e.along + 1));
    });
    const auto assignment = [&](Crease e) {
      if (e.line == 0 || e.line == sheet_.bands(e.axis)) return 'B';
      if (!as_pattern && !stack_.is_folded(e.axis, e.line)) return 'F';
      if (sheet_.is_open(e)) return 'U';
      return sheet_.is_valley(e) ? 'V' : 'M';
    };
    add_edges("edges_assignment", [&](Crease e) { return fmt::format("\"{}\"", assignment(e)); });
    add_edges("edges_foldAngle", [&](Crease e) {
      return std::to_string(
          180 * (static_cast<int>(assignment(e) == 'V') - static_cast<int>(assignment(e) == 'M')));
    });
    add_list("faces_vertices", [&](auto add) {
      for (std::size_t r = 0; r < rows_; ++r)
        for (std::size_t c = 0; c < columns_; ++c)
          add(fmt::format("[{},{},{},{}]", vertex(r + 1, c), vertex(r + 1, c + 1), vertex(r, c + 1),
                          vertex(r, c)));
    });
  }

  /// [f, g, 1] says that f lies on the side to which g's normal points, which is down if g is
  /// turned over.
  void add_face_orders() {
    const std::vector<std::uint32_t>& pile = stack_.pile();
    add_list("faceOrders", [&](auto add) {
      for (std::size_t upper = 0; upper < pile.size(); ++upper)
        for (std::size_t lower = 0; lower < upper; ++lower)
          if (stack_.overlap(pile[upper], pile[lower]))
            add(fmt::format("[{},{},{}]", pile[upper], pile[lower],
                            stack_.faces_up(pile[lower]) ? 1 : -1));
    });
  }

  const SheetData& sheet_;
  Stack stack_;
  std::size_t rows_;
  std::size_t columns_;
  std::string out_;
};

}  // namespace

std::string to_fold(const FoldPuzzle& puzzle, const FoldAnswer& answer) {
  const std::vector<Fold> moves = answer.moves() ? *answer.moves() : std::vector<Fold>();
  const std::size_t panels = SheetData::of(puzzle.sheet).panels();
  limits::require_at_most(panels, limits::written_face_pairs, "panels to write as FOLD");
  limits::require_at_most(limits::product(limits::product(panels, panels - 1) / 2, moves.size()),
                          limits::written_face_pairs,
                          "pairs of panels times folds to write as FOLD");
  const SheetData& sheet = SheetData::of(puzzle.sheet);
  const FoldPuzzle chosen{
      sheet.has_open_creases() ? sheet_as_folded(sheet, stack_after(puzzle, moves)) : puzzle.sheet,
      puzzle.layers};
  return FoldWriter(chosen).write(moves);
}

}  // namespace fewest
