// FOLD 1.2. Its y axis points up, so row 0 has the greatest y, and faces run counterclockwise.

#include "core/json.hpp"
#include "core/units.hpp"
#include "render/folded_stack.hpp"
#include "render/wording.hpp"
#include "verify/folds.hpp"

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
    Json file = json_object();
    file["file_spec"] = 1.2;
    file["file_creator"] = "fewest";
    file["file_classes"] = {"diagrams"};
    add_paper(true, file);
    Json frames = Json::array();
    const std::vector<std::string> steps = instructions(sheet_, moves);
    for (std::size_t k = 0; k < moves.size(); ++k) {
      fold_or_throw(stack_, moves[k]);
      Json& frame = frames.emplace_back(json_object());
      frame["frame_title"] = steps[k];
      add_paper(false, frame);
      frame["faceOrders"] = face_orders();
    }
    file["file_frames"] = std::move(frames);
    return json_text(std::move(file)) + '\n';
  }

 private:
  /// These lists have up to millions of items, which `add_items` hands over as text.
  template <class AddItems>
  static Json list_of(AddItems add_items) {
    std::string out = "[";
    add_items(
        [&](const std::string& item) { out.append(out.size() == 1 ? "" : ",").append(item); });
    return verbatim(out += ']');
  }

  [[nodiscard]] std::size_t vertex(std::size_t row, std::size_t column) const {
    return row * (columns_ + 1) + column;
  }
  [[nodiscard]] Length place(Axis axis, std::size_t line) const {
    return line == 0 ? stack_.extent(axis, 0).from : stack_.extent(axis, line - 1).to;
  }

  template <class Describe>
  [[nodiscard]] Json edge_list(Describe describe) const {
    return list_of([&](auto add) {
      for (const Axis axis : both_axes)
        for (std::size_t line = 0; line <= sheet_.bands(axis); ++line)
          for (std::size_t along = 0; along < sheet_.bands(other(axis)); ++along)
            add(describe(Crease{axis, line, along}));
    });
  }

  /// Each frame is whole, since few programs follow `frame_inherit`. A crease that is not folded
  /// yet is flat.
  void add_paper(bool as_pattern, Json& frame) const {
    frame["frame_classes"] = {as_pattern ? "creasePattern" : "foldedForm"};
    frame["frame_attributes"] = {"2D"};
    if (sheet_.unit) frame["frame_unit"] = name(*sheet_.unit);
    frame["vertices_coords"] = list_of([&](auto add) {
      for (std::size_t r = 0; r <= rows_; ++r)
        for (std::size_t c = 0; c <= columns_; ++c)
          add(fmt::format("[{},{}]", place(vertical, c).text(),
                          (sheet_.position(horizontal, rows_) - place(horizontal, r)).text()));
    });
    frame["edges_vertices"] = edge_list([&](Crease e) {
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
    frame["edges_assignment"] =
        edge_list([&](Crease e) { return fmt::format("\"{}\"", assignment(e)); });
    frame["edges_foldAngle"] = edge_list([&](Crease e) {
      return std::to_string(
          180 * (static_cast<int>(assignment(e) == 'V') - static_cast<int>(assignment(e) == 'M')));
    });
    frame["faces_vertices"] = list_of([&](auto add) {
      for (std::size_t r = 0; r < rows_; ++r)
        for (std::size_t c = 0; c < columns_; ++c)
          add(fmt::format("[{},{},{},{}]", vertex(r + 1, c), vertex(r + 1, c + 1), vertex(r, c + 1),
                          vertex(r, c)));
    });
  }

  /// [f, g, 1] says that f lies on the side to which g's normal points, which is down if g is
  /// turned over.
  [[nodiscard]] Json face_orders() const {
    const std::vector<std::uint32_t>& pile = stack_.pile();
    return list_of([&](auto add) {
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
