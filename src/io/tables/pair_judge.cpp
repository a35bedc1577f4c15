#include "io/tables/pair_judge.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "core/grid_data.hpp"
#include "core/parallel.hpp"
#include "core/text.hpp"
#include "io/graphs/pairing.hpp"
#include "io/tables/choices.hpp"
#include "io/tables/fit.hpp"
#include "rules/named_target.hpp"

namespace fewest {
namespace {

using enum Standing;

const GridReading& grid_in(const GridFile& file, const Lazy<GridReading>& grid) {
  try {
    return grid.get();
  } catch (const InputError& error) {
    throw(file.is_target ? for_a_target(error) : error).in(file.name);
  }
}

bool is_graph(const Reading& reading) { return reading.cutting >= Cutting::graph; }

/// Where a table may be a list of edges, it is one only in a question about graphs.
Standing standing_of(const Reading& reading, bool is_about_graphs) {
  if (reading.cutting >= Cutting::edges && !is_about_graphs) return doubtful;
  // Any symmetric matrix has the same numbers along its top and its side.
  const auto is_a_guess = [](const Margin& m) { return m.is_taken && m.sign < Sign::evident; };
  if (is_about_graphs && reading.rows == reading.columns &&
      std::ranges::all_of(reading.margins, is_a_guess))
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
  return std::ranges::all_of(candidate.readings, [](const Reading* reading) {
    return reading->standing == plain && reading->cutting == Cutting::as_written &&
           reading->offset == std::array<std::ptrdiff_t, 2>{};
  });
}

bool may_be_a_matrix(const GridFile& file) {
  return std::ranges::any_of(file.readings, [](const Reading& reading) {
    return standing_of(reading, true) != doubtful && !reading.takes_a_faint_margin() &&
           reading.rows > 0 && reading.rows == reading.columns;
  });
}

/// Whether two candidates that both fit pose one puzzle: they line the same cells up with each
/// other.
bool pose_one_puzzle(const Candidate& one, const Candidate& other, const SwapRules& rules) {
  const auto [a, b] = one.readings;
  const auto [c, d] = other.readings;
  // Names that are cells cost single swaps to put in order, and names that are not cost none.
  if (rules.cells && other.standing == doubtful && takes_all_as_cells(other)) return false;
  for (std::size_t axis = 0; axis < 2; ++axis)
    if (a->offset[axis] - b->offset[axis] != c->offset[axis] - d->offset[axis] ||
        one.accounts[axis].needs_lining_up != other.accounts[axis].needs_lining_up)
      return false;
  if (a->setting("format") != c->setting("format") || b->setting("format") != d->setting("format"))
    return false;
  if (a->setting("decimal") == c->setting("decimal") &&
      b->setting("decimal") == d->setting("decimal"))
    return true;
  try {
    return cells_of(a->grid.get().grid).values.size() == cells_of(c->grid.get().grid).values.size();
  } catch (const InputError&) {
    return true;
  }
}

class PairJudge {
 public:
  PairJudge(const GridFile& source, const GridFile& target, const Terms& terms)
      : files_{&source, &target}, terms_(terms) {}

  Agreement judge() {
    for (const Standing standing : {plain, fallback, doubtful}) {
      if (standing == doubtful && misspelling_) throw InputError(*misspelling_);
      std::vector<Candidate> fitting;
      std::vector<Candidate> twins;
      std::optional<GridPair> first;
      for (const Candidate& candidate : candidates(standing, true)) {
        if (std::ranges::any_of(fitting, [&](const Candidate& c) {
              return pose_one_puzzle(c, candidate, terms_.rules);
            })) {
          twins.push_back(candidate);
        } else if (auto pair = fitted(candidate)) {
          fitting.push_back(candidate);
          if (!first) first = std::move(pair);
        }
      }
      if (fitting.empty()) continue;
      const bool is_a_guess = standing == doubtful || fitting[0].needs_consent;
      if (fitting.size() > 1 && !is_a_guess)
        ask("the files can be read in more than one way", fitting, {});
      if (is_a_guess) {
        if (std::ranges::none_of(fitting, takes_all_as_cells)) fitting.push_back(plainest());
        ask("it is not clear which parts of the files are names, and which are data", fitting,
            twins);
      }
      return agreement(fitting[0], *first, true);
    }
    const Candidate candidate = plainest();
    return agreement(candidate, pair_of(candidate), false);
  }

 private:
  /// The most natural first: those that depart least from what is evident, and take the most names.
  [[nodiscard]] std::vector<Candidate> candidates(Standing standing, bool must_fit) const {
    std::vector<Candidate> found;
    for (const Reading& a : files_[0]->readings)
      for (const Reading& b : files_[1]->readings)
        if (!must_fit || is_graph(a) || is_graph(b) ||
            (a.rows > 0 && a.rows == b.rows && a.columns == b.columns))
          add_candidates(a, b, standing, must_fit, found);
    std::ranges::stable_sort(found, {}, [](const Candidate& candidate) {
      return candidate.readings[0]->departures() + candidate.readings[1]->departures();
    });
    return found;
  }

  void add_candidates(const Reading& a, const Reading& b, Standing wanted, bool must_fit,
                      std::vector<Candidate>& found) const {
    const bool has_graph_file = a.cutting == Cutting::graph || b.cutting == Cutting::graph;
    const bool is_about_graphs = terms_.rules.symmetric || has_graph_file;
    Candidate candidate{
        {&a, &b}, {}, std::max(standing_of(a, is_about_graphs), standing_of(b, is_about_graphs))};
    if (is_graph(a) || is_graph(b)) {
      const Cutting least = std::min(a.cutting, b.cutting);
      if (!is_about_graphs && least != Cutting::edges_by_header) return;
      const auto is_unsure = [&](std::size_t side) {
        return candidate.readings[side]->cutting == Cutting::edges &&
               (!must_fit || may_be_a_matrix(*files_[side]));
      };
      candidate.needs_consent =
          !has_graph_file && (is_unsure(0) || is_unsure(1) || !is_about_graphs);
      // As tables, two such lists could fit and mean something else.
      if (candidate.needs_consent) candidate.standing = is_about_graphs ? doubtful : plain;
      if (candidate.standing == wanted && (must_fit || !candidate.needs_consent))
        found.push_back(candidate);
      return;
    }
    const auto makes_a_grid = [](const Reading& r) { return r.standing == plain && r.rows > 0; };
    if (a.cutting == Cutting::one_column && b.cutting == Cutting::one_column &&
        a.standing != plain && b.standing != plain &&
        std::ranges::any_of(files_[0]->readings, makes_a_grid))
      candidate.standing = doubtful;
    if (may_hide_a_difference(a, b) || may_hide_a_difference(b, a)) candidate.standing = doubtful;
    if (candidate.standing > wanted) return;
    for (const Account& columns : accounts_for(a.margins[1], b.margins[1], 1, terms_)) {
      // The header goes first, since there may be a million labels to compare.
      if (must_fit && columns.is_redundant) continue;
      for (const Account& rows : accounts_for(a.margins[0], b.margins[0], 0, terms_)) {
        const bool is_idle = rows.is_redundant || (terms_.match_labels == true &&
                                                   !rows.names_travel && !columns.names_travel);
        const Standing standing =
            rows.is_doubtful || columns.is_doubtful ? doubtful : candidate.standing;
        if (standing == wanted && !(must_fit && is_idle))
          found.push_back({candidate.readings, {rows, columns}, standing});
      }
    }
  }

  /// For the solver to explain: what the files say on their face, in one shape if that can be had.
  [[nodiscard]] Candidate plainest() const {
    std::vector<Candidate> all = candidates(plain, false);
    // Names that both files have are no row, even where one file would then have as many as the
    // other.
    if (!all.empty() && !terms_.rules.symmetric &&
        std::ranges::any_of(all[0].accounts, &Account::names_travel))
      return all[0];
    const auto is_of_one_shape = [&](const Candidate& candidate) {
      const auto [a, b] = candidate.readings;
      if (!is_graph(*a) && !is_graph(*b) && a->rows > 0 &&
          (a->rows != b->rows || a->columns != b->columns))
        return false;
      const auto is_usable = [&](const Reading* r) {
        const bool needs_a_square = terms_.rules.symmetric || is_graph(*a) || is_graph(*b);
        // A short list of edges would be square too, less its first line.
        if (needs_a_square && r->takes_a_faint_margin() && r->columns <= 3 &&
            !r->margins[1].names.get().count)
          return false;
        return is_graph(*r) || (r->standing == plain && (r->rows == r->columns || !needs_a_square));
      };
      return is_usable(a) && is_usable(b);
    };
    if (std::ranges::none_of(all, is_of_one_shape))
      std::ranges::copy(candidates(fallback, false), std::back_inserter(all));
    const auto found = std::ranges::find_if(all, is_of_one_shape);
    if (found != all.end()) return *found;
    return all.empty() ? Candidate{{files_[0]->readings.data(), files_[1]->readings.data()}}
                       : all[0];
  }

  /// An edge list has a direction if the other graph does.
  [[nodiscard]] const GridReading& grid_beside(const Candidate& candidate, std::size_t side) const {
    const Reading& own = *candidate.readings[side];
    const GridReading& grid = grid_in(*files_[side], own.grid);
    return grid.graph && grid.graph->may_be_arcs &&
                   has_direction(grid_in(*files_[1 - side], candidate.readings[1 - side]->grid))
               ? grid_in(*files_[side], own.arcs)
               : grid;
  }

  [[nodiscard]] GridPair pair_of(const Candidate& candidate) const {
    const auto [a, b] = candidate.readings;
    constexpr std::size_t worth_a_thread = 10'000;
    if (a->rows * a->columns > worth_a_thread)
      parallel_for(2, thread_count(terms_.options.threads),
                   [&](std::size_t side) { candidate.readings[side]->grid.wait(); });
    const GridReading& source = grid_beside(candidate, 0);
    const GridReading& target = grid_beside(candidate, 1);
    if (source.graph || target.graph) {
      PairedGraphs graphs = paired_graphs(source, target, terms_.options);
      return {graphs.source, graphs.target,
              terms_.match_labels.value_or(graphs.names_travel && !terms_.rules.cells)};
    }
    std::array grids{source.grid, target.grid};
    std::array accounts = candidate.accounts;
    if (const auto aligned =
            terms_.rules.symmetric ? aligned_matrices(source, target) : std::nullopt) {
      grids = *aligned;
      accounts[1] = accounts[0];
    }
    if (std::ranges::any_of(accounts, &Account::needs_lining_up))
      grids[1] = lined_up(grids[0], grids[1], accounts);
    if (std::ranges::none_of(accounts, &Account::names_travel)) return {grids[0], grids[1]};
    return {grids[0], with_travelling_labels(grids[0], grids[1], accounts), true};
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
    const bool by_lines = std::ranges::any_of(files_, [](const GridFile* file) {
      return std::ranges::count(file->readings, false, &Reading::takes_a_faint_margin) > 1;
    });
    const bool fits = could_match(*pair, terms_, by_lines);
    const bool is_sure = !terms_.rules.wild && !terms_.rules.allows_flips();
    if (fits && is_sure) return pair;
    const OddValues odd(pair->source, pair->target);
    const auto fitting = [&](Spelling spelling) {
      auto respelt = odd.respelt(spelling);
      if (respelt &&
          !could_match({respelt->grids[0], respelt->grids[1], pair->names_travel}, terms_, true))
        respelt.reset();
      return respelt;
    };
    if (const auto same = fitting(terms_.spelling.value_or(Spelling::exact)))
      return GridPair{same->grids[0], same->grids[1], pair->names_travel};
    if (terms_.spelling != Spelling::exact && !misspelling_ && candidate.standing != doubtful) {
      if (!terms_.spelling)
        note_misspelling(fitting(Spelling::loose), fitting(Spelling::day_first));
      if (fits && misspelling_) throw InputError(*misspelling_);
      if (is_sure && !misspelling_) note_other_forms(odd, pair->names_travel);
    }
    return fits ? pair : std::nullopt;
  }

  void note_misspelling(const std::optional<Respelt>& loose,
                        const std::optional<Respelt>& day_first) {
    if (!loose && !day_first) return;
    const auto& [in_source, in_target] = (loose ? loose : day_first)->example;
    std::vector<Choice> choices;
    if (loose) choices.push_back({"these are one value", {"spelling=loose"}});
    if (day_first && (!loose || loose->example != day_first->example))
      choices.push_back(
          {"they are one value, and dates start with the day", {"spelling=day-first"}});
    choices.push_back({"they are different values", {"spelling=exact"}});
    misspelling_.emplace(
        fmt::format("the files differ only in how values are written, such as {} and {}",
                    in_quotes(in_source), in_quotes(in_target)),
        "", both_names(), choices);
  }

  void note_other_forms(const OddValues& odd, bool names_travel) {
    // Values in a form that is known have been compared, and found to differ.
    const auto known = odd.respelt(Spelling::loose);
    const auto masked = known ? OddValues(known->grids[0], known->grids[1]).masked() : odd.masked();
    if (masked && could_match({masked->grids[0], masked->grids[1], names_travel}, terms_, true))
      misspelling_.emplace(
          fmt::format("the files differ only in values that are written in other forms, such as {} "
                      "and {}: if they mean the same, save them in one form",
                      in_quotes(masked->example[0]), in_quotes(masked->example[1])),
          "", both_names(), std::vector<Choice>{{"they are different values", {"spelling=exact"}}});
  }

  [[nodiscard]] std::string both_names() const {
    const auto& [source, target] = std::pair(files_[0]->name, files_[1]->name);
    return source.empty() || target.empty() || source == target ? std::max(source, target)
                                                                : source + " and " + target;
  }

  [[noreturn]] void ask(const std::string& cause, const std::vector<Candidate>& among,
                        const std::vector<Candidate>& twins) const {
    throw InputError(cause, {}, both_names(), choices_among(among, twins, files_));
  }

  [[nodiscard]] Agreement agreement(const Candidate& candidate, const GridPair& pair,
                                    bool fits) const {
    const auto [a, b] = candidate.readings;
    const bool are_graphs = (is_graph(*a) || is_graph(*b)) &&
                            pair.source.rows() == pair.source.columns() && !terms_.rules.cells &&
                            !terms_.rules.allows_flips() && terms_.rules.only == Only::any;
    return {*a,
            pair.source,
            pair.target,
            {description_of(grid_beside(candidate, 0)), description_of(grid_beside(candidate, 1))},
            pair.names_travel,
            terms_.symmetric.value_or(are_graphs),
            fits};
  }

  std::vector<const GridFile*> files_;
  const Terms& terms_;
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
    if (target && reading.has_over_two_values) return false;
    try {
      const Cells& cells = cells_of(reading.grid.get().grid);
      return !target || (cells.values.size() <= 2 && (!is_square || cells.rows == cells.columns));
    } catch (const InputError&) {
      return false;
    }
  };
  const bool has_commas = std::ranges::any_of(
      source.readings, [](const Reading& reading) { return reading.setting("format") == "csv"; });
  const auto standing_alone = [&](const Reading& reading) {
    // Nothing speaks for empty edges, and a few long values are as likely a damaged board.
    const bool is_far_fetched =
        (!target && reading.setting("blanks") == "keep" && !terms.options.blanks) ||
        (reading.cutting == Cutting::one_column &&
         (reading.standing != plain || (target && has_commas))) ||
        (reading.cutting >= Cutting::edges && !is_square) ||
        (reading.takes_a_faint_margin() && std::min(reading.rows, reading.columns) < 3);
    if (is_far_fetched) return std::optional<Standing>();
    return std::optional(reading.cutting == Cutting::edges || reading.takes_a_faint_margin()
                             ? doubtful
                             : standing_of(reading, is_square));
  };
  const auto agreement = [&](const Reading& reading, bool is_fitting) {
    const GridReading& read = grid_in(source, reading.grid);
    return Agreement{reading,
                     read.grid,
                     target.value_or(read.grid),
                     {description_of(read)},
                     false,
                     terms.rules.symmetric,
                     is_fitting};
  };
  const auto plainest = std::ranges::find(source.readings, plain, standing_alone);
  const Reading& natural = plainest == source.readings.end() ? source.readings[0] : *plainest;
  for (const Standing standing : {plain, fallback, doubtful}) {
    std::vector<Candidate> fitting;
    for (const Reading& reading : source.readings)
      if (standing_alone(reading) == standing && (target || standing == plain) && fits(reading))
        fitting.push_back({{&reading, &reading}});
    if (fitting.empty()) continue;
    // Of two that fit, one may only leave out more of what the other shows to be cells.
    std::ranges::stable_sort(fitting, {},
                             [](const Candidate& c) { return c.readings[0]->departures(); });
    const Reading& first = *fitting[0].readings[0];
    std::erase_if(fitting, [&](const Candidate& other) {
      const Reading& reading = *other.readings[0];
      const bool is_same = reading.rows == first.rows && reading.columns == first.columns &&
                           (target || reading.setting("decimal") == first.setting("decimal"));
      return &reading != &first &&
             (reading.departures() > first.departures() ||
              (is_same && reading.setting("format") == first.setting("format")));
    });
    if (standing == doubtful) fitting.push_back({{&natural, &natural}});
    if (fitting.size() == 1) return agreement(first, true);
    throw InputError("the file can be read in more than one way", {}, source.name,
                     choices_among(fitting, {}, {&source}));
  }
  return agreement(natural, false);
}

}  // namespace fewest
