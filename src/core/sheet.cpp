

#include "core/sheet_builders.hpp"

namespace fewest {
namespace {

std::vector<Length> merged(std::vector<Length> sizes, Length allowance) {
  if (allowance == Length()) return sizes;
  std::vector<Length> descending = sizes;
  std::ranges::sort(descending, std::greater{});
  std::vector<Length> leaders;
  for (const Length size : descending)
    if (leaders.empty() || leaders.back() - size > allowance) leaders.push_back(size);
  std::ranges::reverse(leaders);
  for (Length& size : sizes) size = *std::ranges::lower_bound(leaders, size);
  return sizes;
}

Sheet resized(SheetData data, Axis axis, std::vector<Length> sizes) {
  const std::string_view noun = axis == vertical ? "width" : "height";
  if (sizes.size() != data.bands(axis))
    refuse("{} for {} of panels", counted(sizes.size(), noun),
           counted(data.bands(axis), axis == vertical ? "column" : "row"));
  for (std::size_t band = 0; band < sizes.size(); ++band)
    if (sizes[band] <= Length() || sizes[band] >= Length(limits::panel_size))
      refuse("{} {} is {}, and must be more than 0 and below 10^12", noun, band,
             sizes[band].text());
  data.given_sizes[axis] = std::move(sizes);
  return SheetData::wrap(std::move(data));
}

std::vector<Length> sizes_of(const SheetData& data, Axis axis) {
  std::vector<Length> sizes(data.bands(axis));
  for (std::size_t band = 0; band < sizes.size(); ++band) sizes[band] = data.size(axis, band);
  return sizes;
}

}  // namespace

Sheet SheetData::wrap(SheetData data) {
  for (const Axis axis : both_axes) {
    if (data.given_sizes[axis].empty()) continue;
    std::vector<Length>& positions = data.positions[axis];
    positions.assign(1, Length());
    positions.reserve(data.bands(axis) + 1);
    for (const Length size : merged(data.given_sizes[axis], data.allowance))
      positions.push_back(positions.back() + size);
  }
  Sheet sheet;
  sheet.data_ = std::make_shared<const SheetData>(std::move(data));
  return sheet;
}

bool SheetData::has_equal_bands(Axis axis) const {
  for (std::size_t band = 1; band + 1 < positions[axis].size(); ++band)
    if (size(axis, band) != size(axis, 0)) return false;
  return true;
}

std::string SheetData::panel_name(std::size_t row, std::size_t column) const {
  return fmt::format("({}, {})", shown(row), shown(column));
}

std::string SheetData::name(Crease crease) const {
  const Mark after = mark_of(crease);
  return fmt::format("the {} between panels {} and {}",
                     is_open(crease) ? "open crease" : (is_valley(crease) ? "valley" : "mountain"),
                     panel_name(after.row - (crease.axis == horizontal ? 1 : 0),
                                after.column - (crease.axis == vertical ? 1 : 0)),
                     panel_name(after.row, after.column));
}

Mark mark_of(Crease crease) {
  if (crease.axis == vertical) return {Mark::Kind::vertical_crease, crease.along, crease.line};
  return {Mark::Kind::horizontal_crease, crease.line, crease.along};
}

Block block_of(const SheetData& sheet, Axis axis, Span bands) {
  if (axis == vertical) return {0, bands.low, sheet.bands(horizontal), bands.size()};
  return {bands.low, 0, bands.size(), sheet.bands(vertical)};
}

Sheet Sheet::from_creases(const std::vector<std::string>& creases) {
  return sheet_from_letters(std::vector<std::string_view>(creases.begin(), creases.end()),
                            [](std::size_t index) { return fmt::format("string {}", index); });
}

Sheet Sheet::open(std::size_t rows, std::size_t columns) {
  limits::require_shape(rows, columns, limits::open_panels);
  return from_creases(crease_strings(rows, columns, [](Crease) { return '?'; }));
}

Sheet Sheet::with_widths(std::vector<Length> widths) const {
  return resized(*data_, vertical, std::move(widths));
}
Sheet Sheet::with_heights(std::vector<Length> heights) const {
  return resized(*data_, horizontal, std::move(heights));
}

Sheet Sheet::with_allowance(Length allowance) const {
  if (allowance < Length()) refuse("the allowance must not be negative");
  SheetData data = *data_;
  data.allowance = allowance;
  return SheetData::wrap(std::move(data));
}

Sheet Sheet::counted_from_one() const {
  SheetData data = *data_;
  data.first_number = 1;
  return SheetData::wrap(std::move(data));
}

std::size_t Sheet::rows() const { return data_->bands(horizontal); }
std::size_t Sheet::columns() const { return data_->bands(vertical); }
std::vector<Length> Sheet::widths() const { return sizes_of(*data_, vertical); }
std::vector<Length> Sheet::heights() const { return sizes_of(*data_, horizontal); }

std::vector<std::string> Sheet::creases() const {
  return crease_strings(rows(), columns(), [&](Crease crease) { return data_->letter(crease); });
}

}  // namespace fewest
