#include "io/pair/judge.hpp"

#include "core/parallel.hpp"
#include "rules/named_target.hpp"

namespace fewest {
namespace {

using enum Standing;

const GridReading& grid_read(const GridFile& file, const Lazy<GridReading>& grid) {
  try {
    return grid.get();
  } catch (const InputError& error) {
    throw(file.is_target ? for_a_target(error) : error).in(file.name);
  }
}

/// Null if the text makes no grid that way.
const Cells* cells_read(const Reading& reading) {
  try {
    return &cells_of(reading.grid.get().grid);
  } catch (const InputError&) {
    return nullptr;
  }
}

bool is_graph(const Reading& reading) { return reading.cutting >= Cutting::graph; }

/// Where a table may be a list of edges, it is one only in a question about graphs. And any
/// symmetric matrix has the same numbers along its top and its side.
Standing standing_of(const Reading& reading, bool is_about_graphs) {
  const auto is_a_guess = [](const Margin& m) { return m.is_taken && m.sign < Sign::evident; };
  if (is_about_graphs ? reading.rows == reading.columns && all_of(reading.margins, is_a_guess)
                      : reading.cutting >= Cutting::edges)
    return doubtful;
  return std::max(reading.standing, reading.departures() > 0 ? fallback : plain);
}

/// One skips a title that could be a row, where the other sets aside another line.
bool may_hide_a_difference(const Reading& one, const Reading& other) {
  if (one.skipped_row.empty()) return false;
  if (!other.skipped_row.empty()) return one.skipped_row != other.skipped_row;
  return other.margins[1].is_taken && !one.margins[1].is_taken &&
         !other.margins[1].names.get().count;
}

bool takes_all_as_cells(const Candidate& candidate) {
  return all_of(candidate.readings, [](const Reading* r) {
    return r->standing == plain && r->cutting == Cutting::as_written &&
           r->offset[0] + r->offset[1] == 0;
  });
}

bool may_be_a_matrix(const Reading& r) {
  return standing_of(r, true) != doubtful && !r.takes_a_faint_margin() && r.rows > 0 &&
         r.rows == r.columns;
}

/// Whether two candidates that both fit line the same cells up with each other.
bool pose_one_puzzle(const Candidate& one, const Candidate& other, const SwapRules& rules) {
  const auto [a, b] = one.readings;
  const auto [c, d] = other.readings;
  // Names that are cells cost single swaps to put in order, and names that are not cost none.
  if (rules.cells && other.standing == doubtful && takes_all_as_cells(other)) return false;
  for (const std::size_t axis : {0, 1})
    if (a->offset[axis] + d->offset[axis] != b->offset[axis] + c->offset[axis] ||
        one.accounts[axis].needs_lining_up != other.accounts[axis].needs_lining_up)
      return false;
  return a->picks.format == c->picks.format && b->picks.format == d->picks.format &&
         ((a->picks.decimal == c->picks.decimal && b->picks.decimal == d->picks.decimal) ||
          !cells_read(*c) || cells_read(*a)->values.size() == cells_read(*c)->values.size());
}

class PairJudge {
 public:
  PairJudge(const GridFile& source, const GridFile& target, const Terms& terms)
      : files_{&source, &target}, terms_(terms), rules_(terms.rules) {}

  Agreement judge() {
    for (const Standing standing : {plain, fallback, doubtful}) {
      if (standing == doubtful && misspelling_) throw InputError(*misspelling_);
      std::vector<Candidate> fitting;
      std::vector<Candidate> twins;
      std::optional<GridPair> first;
      for (const Candidate& candidate : candidates(standing, true))
        if (any_of(fitting, [&](auto& c) { return pose_one_puzzle(c, candidate, rules_); })) {
          twins.push_back(candidate);
        } else if (auto pair = fitted(candidate)) {
          fitting.push_back(candidate);
          if (!first) first = std::move(pair);
        }
      if (fitting.empty()) continue;
      if (standing == doubtful || fitting[0].needs_consent) {
        if (none_of(fitting, takes_all_as_cells)) fitting.push_back(plainest());
        throw question("it is not clear which parts of the files are names, and which are data",
                       choices_among(fitting, twins, true));
      }
      if (fitting.size() == 1) return agreement(fitting[0], *first, true);
      throw question("the files can be read in more than one way",
                     choices_among(fitting, {}, true));
    }
    const Candidate candidate = plainest();
    return agreement(candidate, pair_of(candidate), false);
  }

 private:
  /// The most natural first: those with no doubtful cut, that depart least from what is evident.
  [[nodiscard]] std::vector<Candidate> candidates(Standing standing, bool must_fit) const {
    std::vector<Candidate> found;
    for (const Reading& a : files_[0]->readings)
      for (const Reading& b : files_[1]->readings)
        if (is_graph(a) || is_graph(b))
          add_graphs(a, b, standing, must_fit, found);
        else if (!must_fit || (a.rows > 0 && a.rows == b.rows && a.columns == b.columns))
          add_tables(a, b, standing, must_fit, found);
    std::ranges::stable_sort(found, {}, [](const Candidate& c) {
      const auto [a, b] = c.readings;
      return std::pair(std::max(a->standing, b->standing) == doubtful,
                       a->departures() + b->departures());
    });
    return found;
  }

  void add_graphs(const Reading& a, const Reading& b, Standing wanted, bool must_fit,
                  std::vector<Candidate>& found) const {
    const bool has_graph_file = a.cutting == Cutting::graph || b.cutting == Cutting::graph;
    const bool is_about_graphs = rules_.symmetric || has_graph_file;
    if (!is_about_graphs && std::min(a.cutting, b.cutting) != Cutting::edges_by_header) return;
    const auto is_unsure = [&](const Reading& reading, const GridFile* file) {
      return reading.cutting == Cutting::edges &&
             (!must_fit || any_of(file->readings, may_be_a_matrix));
    };
    // As tables, two such lists could fit and mean something else.
    const bool needs_consent =
        !has_graph_file && (is_unsure(a, files_[0]) || is_unsure(b, files_[1]) || !is_about_graphs);
    const Standing standing = needs_consent ? (is_about_graphs ? doubtful : plain)
                                            : std::max(standing_of(a, true), standing_of(b, true));
    if (standing == wanted && (must_fit || !needs_consent))
      found.push_back({{&a, &b}, {}, standing, needs_consent});
  }

  void add_tables(const Reading& a, const Reading& b, Standing wanted, bool must_fit,
                  std::vector<Candidate>& found) const {
    Standing own = std::max(standing_of(a, rules_.symmetric), standing_of(b, rules_.symmetric));
    const auto is_odd_column = [](auto& r) {
      return r.cutting == Cutting::one_column && r.standing != plain;
    };
    const auto makes_a_grid = [](const Reading& r) { return r.standing == plain && r.rows > 0; };
    if ((is_odd_column(a) && is_odd_column(b) && any_of(files_[0]->readings, makes_a_grid)) ||
        may_hide_a_difference(a, b) || may_hide_a_difference(b, a))
      own = doubtful;
    if (own > wanted) return;
    // The header goes first, since there may be a million labels to compare.
    for (const Account& columns : accounts_for(a.margins[1], b.margins[1], 1, terms_)) {
      if (must_fit && columns.is_redundant && !fills_a_corner(a.margins[0], b.margins[0])) continue;
      for (const Account& rows : accounts_for(a.margins[0], b.margins[0], 0, terms_)) {
        const bool is_idle = rows.is_redundant || (terms_.match_labels == true &&
                                                   !rows.names_travel && !columns.names_travel);
        if ((rows.is_doubtful || columns.is_doubtful ? doubtful : own) == wanted &&
            !(must_fit && is_idle))
          found.push_back({{&a, &b}, {rows, columns}, wanted});
      }
    }
  }

  /// For the solver to explain: what the files say on their face, in one shape if that can be had.
  [[nodiscard]] Candidate plainest() const {
    std::vector<Candidate> all = candidates(plain, false);
    // Names that both files have are no row, even where one would then have as many as the other.
    if (!all.empty() && !rules_.symmetric && any_of(all[0].accounts, &Account::names_travel))
      return all[0];
    for (const Candidate& candidate : candidates(fallback, false)) all.push_back(candidate);
    for (const Candidate& candidate : all) {
      const auto [a, b] = candidate.readings;
      const bool has_graph = is_graph(*a) || is_graph(*b);
      const auto is_usable = [&](const Reading* r) {
        if (!rules_.symmetric && !has_graph) return r->standing == plain;
        // A short list of edges would be square too, less its first line.
        if (r->takes_a_faint_margin() && r->columns <= 3 && !r->margins[1].names.get().count)
          return false;
        return is_graph(*r) || (r->standing == plain && r->rows == r->columns);
      };
      if ((has_graph || a->rows == 0 || (a->rows == b->rows && a->columns == b->columns)) &&
          is_usable(a) && is_usable(b))
        return candidate;
    }
    return all.empty() ? Candidate{{files_[0]->readings.data(), files_[1]->readings.data()}}
                       : all[0];
  }

  /// An edge list has a direction if the other graph does.
  [[nodiscard]] const GridReading& grid_beside(const Candidate& candidate, std::size_t side) const {
    const GridReading& own = grid_read(*files_[side], candidate.readings[side]->grid);
    const bool is_arcs =
        own.graph && own.graph->may_be_arcs &&
        has_direction(grid_read(*files_[1 - side], candidate.readings[1 - side]->grid));
    return is_arcs ? grid_read(*files_[side], candidate.readings[side]->arcs) : own;
  }

  [[nodiscard]] GridPair pair_of(const Candidate& candidate) const {
    if (candidate.readings[0]->rows * candidate.readings[0]->columns > 10'000)
      parallel_for(2, thread_count(terms_.options.threads),
                   [&](std::size_t side) { candidate.readings[side]->grid.wait(); });
    const GridReading& source = grid_beside(candidate, 0);
    const GridReading& target = grid_beside(candidate, 1);
    if (source.graph || target.graph) {
      const GridPair pair = paired_graphs(source, target, terms_.options);
      return {pair.grids, terms_.match_labels.value_or(pair.names_travel && !rules_.cells)};
    }
    if (const auto aligned = rules_.symmetric ? aligned_matrices(source, target) : std::nullopt)
      return accounted(aligned->grids, {candidate.accounts[0], candidate.accounts[0]});
    return accounted({source.grid, target.grid}, candidate.accounts);
  }

  /// Empty if the two differ. If only spelling parts them, that is kept for a question.
  std::optional<GridPair> fitted(const Candidate& candidate) {
    std::optional<GridPair> pair;
    try {
      pair = pair_of(candidate);
    } catch (const InputError&) {
      return std::nullopt;
    }
    // With one reading each, the solver is the better judge of the lines.
    const bool fits = could_match(*pair, terms_, any_of(files_, [](const GridFile* file) {
      return std::ranges::count(file->readings, false, &Reading::takes_a_faint_margin) > 1;
    }));
    const bool is_sure = !rules_.wild && !rules_.allows_flips();
    if (fits && is_sure) return pair;
    if (const auto same = fitting(respelt(*pair, terms_.spelling.value_or(Spelling::exact))))
      return same->pair;
    // Forms that are not known say too little to speak for a doubtful reading.
    const bool is_doubtful = candidate.standing == doubtful;
    if (terms_.spelling != Spelling::exact && !misspelling_ && (is_sure || !is_doubtful)) {
      note_misspelling(*pair, is_sure && !is_doubtful);
      if ((fits || is_doubtful) && misspelling_) throw InputError(*misspelling_);
    }
    return fits ? pair : std::nullopt;
  }

  [[nodiscard]] std::optional<Respelt> fitting(std::optional<Respelt> found) const {
    return found && could_match(found->pair, terms_, true) ? found : std::nullopt;
  }

  void note_misspelling(const GridPair& pair, bool is_sure) {
    const auto known = respelt(pair, Spelling::loose);
    const auto loose = terms_.spelling ? std::nullopt : fitting(known);
    const auto day_first =
        terms_.spelling ? std::nullopt : fitting(respelt(pair, Spelling::day_first));
    std::vector<Choice> choices;
    if (loose) choices.push_back({"these are one value", {"spelling=loose"}});
    if (day_first && (!loose || loose->example != day_first->example))
      choices.push_back(
          {"they are one value, and dates start with the day", {"spelling=day-first"}});
    choices.push_back({"they are different values", {"spelling=exact"}});
    const auto such_as = [](const Respelt& found) {
      return fmt::format("such as {} and {}", in_quotes(found.example[0]),
                         in_quotes(found.example[1]));
    };
    if (loose || day_first)
      misspelling_ = question("the files differ only in how values are written, " +
                                  such_as(loose ? *loose : *day_first),
                              choices);
    // Values in a form that is known have been compared, and found to differ.
    else if (const auto other =
                 is_sure ? fitting(masked(known ? known->pair : pair)) : std::nullopt)
      misspelling_ =
          question("the files differ only in values that are written in other forms, " +
                       such_as(*other) + ": if they mean the same, save them in one form",
                   choices);
  }

  [[nodiscard]] InputError question(const std::string& cause,
                                    const std::vector<Choice>& choices) const {
    const std::string& a = files_[0]->name;
    const std::string& b = files_[1]->name;
    return InputError(cause, {},
                      a.empty() || b.empty() || a == b ? std::max(a, b) : a + " and " + b, choices);
  }

  [[nodiscard]] Agreement agreement(const Candidate& candidate, const GridPair& pair,
                                    bool fits) const {
    const auto [a, b] = candidate.readings;
    const auto& [source, target] = pair.grids;
    const bool are_graphs = (is_graph(*a) || is_graph(*b)) && source.rows() == source.columns() &&
                            !rules_.cells && !rules_.allows_flips() && rules_.only == Only::any;
    const std::array descriptions{description_of(grid_beside(candidate, 0)),
                                  description_of(grid_beside(candidate, 1))};
    return {*a,
            source,
            target,
            descriptions,
            fits,
            terms_.symmetric.value_or(are_graphs),
            pair.names_travel};
  }

  std::array<const GridFile*, 2> files_;
  const Terms& terms_;
  const SwapRules& rules_;
  std::optional<InputError> misspelling_;
};

}  // namespace

Agreement judge_pair(const GridFile& source, const GridFile& target, const Terms& terms) {
  return PairJudge(source, target, terms).judge();
}

Agreement judge_alone(const GridFile& source, std::string_view target_name, const Terms& terms) {
  const auto target = Target::named(target_name);
  const bool is_square = target && rules_towards(*target, terms.rules).symmetric;
  const auto fits = [&](const Reading& reading) {
    const Cells* cells = target && reading.has_over_two_values() ? nullptr : cells_read(reading);
    return cells && (!target ||
                     (cells->values.size() <= 2 && (!is_square || cells->rows == cells->columns)));
  };
  const bool has_commas = any_of(source.readings, [](auto& r) { return r.picks.format == "csv"; });
  const auto standing_alone = [&](const Reading& r) -> std::optional<Standing> {
    // Nothing speaks for empty edges, and a few long values are as likely a damaged board.
    if ((!target && r.picks.blanks == "keep" && !terms.options.blanks) ||
        (r.cutting == Cutting::one_column && (r.standing != plain || (target && has_commas))) ||
        (r.cutting >= Cutting::edges && !is_square) ||
        (r.takes_a_faint_margin() && std::min(r.rows, r.columns) < 3))
      return std::nullopt;
    return r.cutting == Cutting::edges || r.takes_a_faint_margin() ? doubtful
                                                                   : standing_of(r, is_square);
  };
  const auto agreement = [&](const Reading& reading, bool is_fitting) {
    const GridReading& read = grid_read(source, reading.grid);
    return Agreement{
        reading, read.grid, target.value_or(read.grid), {description_of(read)}, is_fitting};
  };
  const auto plainest = std::ranges::find(source.readings, plain, standing_alone);
  const Reading& natural = plainest == source.readings.end() ? source.readings[0] : *plainest;
  for (const Standing standing : {plain, fallback, doubtful}) {
    std::vector<const Reading*> fitting;
    for (const Reading& reading : source.readings)
      if (standing_alone(reading) == standing && (target || standing == plain) && fits(reading))
        fitting.push_back(&reading);
    if (fitting.empty()) continue;
    // Of two that fit, one may only leave out more of what the other shows to be cells.
    const Reading* first = std::ranges::min(fitting, {}, &Reading::departures);
    std::erase_if(fitting, [&](const Reading* r) {
      const bool is_same = r->rows == first->rows && r->columns == first->columns &&
                           r->picks.format == first->picks.format &&
                           (target || r->picks.decimal == first->picks.decimal);
      return r != first && (r->departures() > first->departures() || is_same);
    });
    if (standing == doubtful) fitting.push_back(&natural);
    if (fitting.size() == 1) return agreement(*first, true);
    const auto candidates = mapped(fitting, [](const Reading* r) { return Candidate{{r, r}}; });
    throw InputError("the file can be read in more than one way", {}, source.name,
                     choices_among(candidates, {}, false));
  }
  return agreement(natural, false);
}

}  // namespace fewest
