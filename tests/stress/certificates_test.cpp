// However a certificate is bent, and whatever puzzle it is shown with, it proves nothing false.
#include "api/answering.hpp"
#include "support/rule_mixes.hpp"
#include "verify/proof.hpp"

namespace {

using namespace support;

/// Collects true proofs, and tries them, bent, on every later puzzle.
class Forger {
 public:
  explicit Forger(std::uint64_t seed) : random_(seed) {}

  /// `truth` is -1 where there is no way, and then nothing is too high.
  template <class Subject, class Answer>
  void attack(const Subject& subject, const Answer& answer, int truth, const std::string& puzzle) {
    if (answer.certificate) known_.push_back(answer.certificate->proofs[0]);
    for (int attempt = 0; attempt < 40 && truth >= 0 && !known_.empty(); ++attempt) {
      Proof forged = attempt % 2 == 0 ? known_.back() : known_[random_.below(known_.size())];
      for (std::size_t changes = random_.below(4); changes > 0; --changes) bend(forged);
      try {
        proof::Work work(1'000'000);
        EXPECT_LE(proof::bound_shown(subject, forged, work), static_cast<proof::Count>(truth))
            << forged.kind << puzzle;
        ++accepted;
      } catch (const proof::Rejected&) {
        ++rejected;
      }
    }
  }

  int accepted = 0;
  int rejected = 0;

 private:
  void bend(Proof& forged) {
    if (forged.lists.empty()) return;
    auto& list = std::next(forged.lists.begin(),
                           static_cast<std::ptrdiff_t>(random_.below(forged.lists.size())))
                     ->second;
    const auto at = list.begin() + static_cast<std::ptrdiff_t>(random_.below(list.size() + 1));
    const std::array<std::uint64_t, 4> numbers{random_.below(8), 0, random_.next(),
                                               at == list.end() ? 1 : *at + 1};
    if (at == list.end() || random_.below(6) == 0)
      list.insert(at, numbers[0]);
    else if (random_.below(6) == 0)
      list.erase(at);
    else
      *at = numbers.at(random_.below(numbers.size()));
  }

  Random random_;
  std::vector<Proof> known_;
};

const Options with_certificate{.certify = Certify::with_certificate};

template <class Puzzle, class Answer>
void expect_verified_but_no_more(const Puzzle& puzzle, Answer answer) {
  using enum Verification::Result;
  if (!answer.certified) return;
  EXPECT_EQ(verify(puzzle, Input::text(to_json(puzzle, answer))).result, verified)
      << to_json(puzzle);
  if (!answer.minimum()) return;
  answer.outcome = Stopped<typename Puzzle::Move>{std::nullopt, *answer.minimum() + 1};
  EXPECT_EQ(verify(puzzle, answer).result, rejected) << to_json(puzzle);
  answer.outcome = Impossible{};
  EXPECT_EQ(verify(puzzle, answer).result, rejected) << to_json(puzzle);
}

TEST(Certificates, ForSwapsShowNoMoreThanBruteForceFinds) {
  Random random(1);
  Forger forger(2);
  for_each_case(24, random,
                [&](const SwapRules& rules, const Numbers& source, const Numbers& goal) {
                  const SwapPuzzle puzzle = puzzle_under(rules, source, {Grid::from_numbers(goal)});
                  const SwapAnswer answer = solve(puzzle, with_certificate);
                  const bool is_covered =
                      !rules.wild && !rules.allows_flips() && !(rules.cells && rules.adjacent);
                  EXPECT_TRUE(answer.certified || !is_covered) << to_json(puzzle);
                  expect_verified_but_no_more(puzzle, answer);
                  if (!rules.wild)
                    forger.attack(proof::Goal(puzzle, 0), answer, by_oracle(rules, source, goal),
                                  to_json(puzzle));
                });
  EXPECT_GT(forger.accepted, 1000);
  EXPECT_GT(forger.rejected, 1000);
}

TEST(Certificates, ForNamedTargetsShowNoMoreThanBruteForceFinds) {
  Random random(3);
  Forger forger(4);
  for (int round = 0; round < 300; ++round) {
    const bool is_prism = round % 3 == 0;
    const bool symmetric = is_prism || round % 3 == 1;
    const int n = is_prism ? 2 * between(random, 3, 5) : between(random, 2, 5);
    Rows grid =
        shuffled(is_prism ? oracle::prism(n) : oracle::chessboard(n, n), 6, symmetric, random);
    if (random.below(3) == 0) flip_a_cell(grid, random);
    const SwapPuzzle puzzle{
        Grid::from_rows(grid), {is_prism ? Target(Prism{}) : Chessboard{}}, {symmetric}};
    const SwapAnswer answer = solve(puzzle, with_certificate);
    EXPECT_TRUE(answer.certified) << to_json(puzzle);
    expect_verified_but_no_more(puzzle, answer);
    forger.attack(proof::Goal(puzzle, 0), answer,
                  is_prism ? oracle::fewest_by_backtracking(grid, oracle::prism(n))
                           : oracle::fewest_to_chessboard(grid, symmetric),
                  to_json(puzzle));
  }
  EXPECT_GT(forger.accepted, 1000);
  EXPECT_GT(forger.rejected, 1000);
}

TEST(Certificates, ForFoldsShowNoMoreThanBruteForceFinds) {
  Random random(5);
  Forger forger(6);
  for (int round = 0; round < 400; ++round) {
    Map map = unfolded(between(random, 1, 3), between(random, 2, 7), 3, round % 2, random);
    if (random.below(3) == 0) map.creases[0][random.below(map.creases[0].size())] ^= 'u' ^ 'd';
    const FoldPuzzle puzzle = puzzle_of(map);
    const FoldAnswer answer = solve(puzzle, with_certificate);
    EXPECT_TRUE(answer.certified) << to_json(puzzle);
    expect_verified_but_no_more(puzzle, answer);
    forger.attack(puzzle, answer, oracle::fewest_folds(map), to_json(puzzle));
  }
  EXPECT_GT(forger.accepted, 1000);
  EXPECT_GT(forger.rejected, 1000);
}

TEST(Certificates, CatchASolverWhoseBoundIsTooHigh) {
  const auto expect_caught = [](const auto& puzzle) {
    auto answer = solve(puzzle);
    using Move = typename std::remove_cvref_t<decltype(puzzle)>::Move;
    answer.outcome = Stopped<Move>{std::nullopt, answer.minimum().value() + 1};
    EXPECT_THROW(certify(puzzle, {}, answer), std::logic_error) << to_json(puzzle);
    answer.outcome = Impossible{};
    EXPECT_THROW(certify(puzzle, {}, answer), std::logic_error) << to_json(puzzle);
  };
  Random random(7);
  expect_caught(SwapPuzzle{Grid::from_rows({"0110", "0110", "1001", "1001"}), {Chessboard{}}});
  expect_caught(
      SwapPuzzle{Grid::from_rows(shuffled(oracle::prism(12), 9, true, random)), {Prism{}}});
  for (const bool adjacent : {false, true})
    expect_caught(SwapPuzzle{
        Grid::from_rows({"abccddeff"}), {Grid::from_rows({"fdbfaccde"})}, {.adjacent = adjacent}});
  expect_caught(FoldPuzzle{Sheet::from_creases({"uuuuddu"})});
}

TEST(Certificates, AreWordedInThePuzzlesOwnNumbers) {
  const auto proof_of = [](const auto& puzzle) { return std::get<0>(solve(puzzle).outcome).proof; };
  EXPECT_TRUE(says(proof_of(SwapPuzzle{Grid::from_rows({"01", "01", "10", "10"}), {Chessboard{}}}),
                   "rows 1 and 2 are out of place"));
  EXPECT_TRUE(says(proof_of(SwapPuzzle{Grid::from_rows({"badec"}), {Grid::from_rows({"abcde"})}}),
                   "2 cycles: (b a) and (d c e)"));
  EXPECT_TRUE(
      says(proof_of(FoldPuzzle{Sheet::from_creases({"uuu"})}), "cannot be folded together"));
  EXPECT_TRUE(
      says(proof_of(FoldPuzzle{Sheet::from_creases({"uuu"}), Layers::some}), "proven by search"));
}

}  // namespace
