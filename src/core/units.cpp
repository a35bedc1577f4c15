#include "core/units.hpp"

#include "core/sheet_data.hpp"

namespace fewest {
namespace {

/// Longer spellings come before those that they end in.
constexpr std::array<std::pair<std::string_view, Unit>, 9> unit_spellings{{{"mm", Unit::mm},
                                                                           {"cm", Unit::cm},
                                                                           {"inches", Unit::in},
                                                                           {"inch", Unit::in},
                                                                           {"in", Unit::in},
                                                                           {"\"", Unit::in},
                                                                           {"″", Unit::in},
                                                                           {"”", Unit::in},
                                                                           {"pt", Unit::pt}}};

std::string with_plain_fractions(std::string text) {
  using Sign = std::pair<std::string_view, std::string_view>;
  for (const auto& [sign, plain] : {Sign{"½", " 1/2"},
                                    {"¼", " 1/4"},
                                    {"¾", " 3/4"},
                                    {"⅛", " 1/8"},
                                    {"⅜", " 3/8"},
                                    {"⅝", " 5/8"},
                                    {"⅞", " 7/8"}})
    if (const std::size_t at = text.find(sign); at != nowhere) text.replace(at, sign.size(), plain);
  return text;
}

/// "5/8", "3 5/8" or "3-5/8".
std::optional<Length> fraction_in(std::string_view text, std::string_view typed) {
  const std::size_t stroke = text.find('/');
  const std::size_t gap = text.find_last_of(" -", stroke);
  const bool mixed = gap != nowhere;
  const std::size_t start = mixed ? gap + 1 : 0;
  const auto whole = parse_whole_text<std::uint32_t>(mixed ? trimmed(text.substr(0, gap)) : "0");
  const auto above = parse_whole_text<std::uint32_t>(text.substr(start, stroke - start));
  const auto below = parse_whole_text<std::uint32_t>(text.substr(stroke + 1));
  if (!whole || !above || !below || *below == 0 || (mixed && *above >= *below)) return std::nullopt;
  const Length part = Length(*above).scaled(1, *below);
  if (part.scaled(*below, 1) != Length(*above))
    throw InputError(in_quotes(typed) + " has no exact decimal value: round it as you want it cut");
  return Length(*whole) + part;
}

using Measures = std::vector<Measure>;

/// The unit that the measures name, if they name just one.
std::optional<Unit> only_unit(const Measures& measures) {
  std::optional<Unit> only;
  for (const Measure& measure : measures) {
    if (only && measure.unit && measure.unit != only) return std::nullopt;
    if (measure.unit) only = measure.unit;
  }
  return only;
}

bool fits_exactly(const Measures& measures, Unit unit) {
  return all_of(measures, [&](const Measure& measure) {
    const Unit own = measure.unit.value_or(unit);
    return converted(converted(measure.length, own, unit), unit, own) == measure.length;
  });
}

template <class Work>
auto for_option(std::string_view option, Work work) {
  try {
    return work();
  } catch (const InputError& error) {
    throw InputError(error.cause(), std::string(option));
  }
}

}  // namespace

std::optional<Unit> unit_named(std::string_view text) {
  for (const auto& [spelling, unit] : unit_spellings)
    if (text == spelling) return unit;
  return std::nullopt;
}

Measure parse_measure(std::string_view text) {
  const std::string plain = with_plain_fractions(lower_case(text));
  std::string_view number = trimmed(plain);
  std::optional<Unit> unit;
  for (const auto& [spelling, named] : unit_spellings)
    if (!unit && number.ends_with(spelling)) {
      unit = named;
      number = trimmed(number.substr(0, number.size() - spelling.size()));
    }
  if (contains(number, '/')) {
    if (const auto length = fraction_in(number, text)) return {*length, unit};
  } else if (!number.empty() && !is_letter(number.back())) {
    return {Length::parse(number), unit};
  }
  throw InputError(in_quotes(text) +
                   " is not a number, or a size such as 97mm, 9.7cm, 3 5/8in or 275pt");
}

Length converted(Length length, Unit from, Unit to) {
  // In 360ths of a millimetre.
  constexpr std::array<std::int64_t, 4> sizes{360, 3600, 9144, 127};
  if (from == to) return length;
  if (std::max(length, Length() - length) >= Length(1000 * limits::panel_size))
    refuse("{} {} is too large", length.text(), name(from));
  return length.scaled(sizes[static_cast<std::size_t>(from)], sizes[static_cast<std::size_t>(to)]);
}

std::string measure_text(Length length, Unit unit, Unit shown) {
  constexpr std::int64_t finest = 64;
  const Length size = converted(length, unit, shown);
  const double near = size.approximate();
  if (near < 0.01 || near > 1e9) return fmt::format("{} {}", size.text(), name(shown));
  const std::int64_t parts = std::llround(near * finest);
  if (shown != Unit::in || parts % finest == 0 || Length(parts).scaled(1, finest) != size)
    return fmt::format("{} {}", Length(std::llround(near * 1000)).scaled(1, 1000).text(),
                       name(shown));
  const std::int64_t common = std::gcd(parts, finest);
  return fmt::format("{}{}/{} in", parts > finest ? fmt::format("{} ", parts / finest) : "",
                     parts % finest / common, finest / common);
}

std::string SheetData::size_text(Length length) const {
  return unit ? measure_text(length, *unit, shown_unit.value_or(*unit)) : length.text();
}

Sheet Sheet::with_unit(Unit unit, std::optional<Unit> shown) const {
  SheetData data = *data_;
  data.unit = unit;
  data.shown_unit = shown == unit ? std::nullopt : shown;
  return SheetData::wrap(std::move(data));
}

std::optional<Unit> Sheet::unit() const { return data_->unit; }

Sheet Sheet::with_sizes(const TypedSizes& sizes) const {
  constexpr std::array<std::string_view, 3> options{"widths", "heights", "allowance"};
  const std::array typed{
      sizes.widths, sizes.heights,
      sizes.allowance ? std::optional(std::vector{*sizes.allowance}) : std::nullopt};
  const std::array own{data_->given_sizes[vertical], data_->given_sizes[horizontal],
                       std::vector<Length>(data_->allowance > Length() ? 1 : 0, data_->allowance)};
  std::array<Measures, 3> lists;
  Measures all;
  for (std::size_t i = 0; i < lists.size(); ++i) {
    if (const auto& texts = typed[i])
      for (const std::string& text : *texts)
        lists[i].push_back(for_option(options[i], [&] { return parse_measure(text); }));
    else
      for (const Length length : own[i]) lists[i].push_back({length, data_->unit});
    all.insert(all.end(), lists[i].begin(), lists[i].end());
  }
  const auto named = find_if(all, [](const Measure& m) { return m.unit.has_value(); });
  const std::optional<Unit> first = named == all.end() ? data_->unit : named->unit;
  const std::optional<Unit> usual = data_->unit ? data_->unit : only_unit(all);
  for (std::size_t i = 0; first && i < lists.size(); ++i) {
    const std::optional<Unit> of_list = only_unit(lists[i]);
    for (Measure& measure : lists[i]) {
      if (!measure.unit) measure.unit = of_list ? of_list : usual;
      if (!measure.unit)
        throw InputError(measure.length.text() + " needs its unit, since the others differ",
                         std::string(options[i]));
    }
  }

  Sheet sheet = *this;
  Unit common = Unit::mm;
  if (first) {
    // The allowance is only compared with differences, so cutting off its digits changes nothing.
    const std::array choices{data_->unit.value_or(*first), Unit::mm, Unit::pt};
    const auto exact = find_if(choices, [&](Unit unit) {
      return fits_exactly(lists[0], unit) && fits_exactly(lists[1], unit);
    });
    if (exact == choices.end())
      refuse("these points and metric sizes have no exact unit in common: use one of them");
    common = *exact;
    sheet = with_unit(common, data_->shown_unit.value_or(*first));
  }
  for (std::size_t i = 0; i < lists.size(); ++i) {
    if (!typed[i] && lists[i].empty()) continue;
    sheet = for_option(options[i], [&] {
      std::vector<Length> lengths;
      for (const Measure& measure : lists[i])
        lengths.push_back(converted(measure.length, measure.unit.value_or(common), common));
      if (i == 2) return sheet.with_allowance(lengths[0]);
      return i == 0 ? sheet.with_widths(std::move(lengths))
                    : sheet.with_heights(std::move(lengths));
    });
  }
  return sheet;
}

}  // namespace fewest
