#include <qrcodegen.h>

#include "render/worksheet/card.hpp"

namespace fewest::worksheet {

std::string qr_code(const std::string& link) {
  // Phones read half a millimetre a module from an office printer. At that, this version is 62 mm.
  constexpr double smallest_module = 0.5;
  constexpr int highest_version = 25;
  constexpr double smallest_code = 26;
  constexpr int quiet_zone = 4;
  std::array<std::uint8_t, qrcodegen_BUFFER_LEN_FOR_VERSION(highest_version)> work{};
  auto code = work;
  if (!qrcodegen_encodeText(link.c_str(), work.data(), code.data(), qrcodegen_Ecc_LOW,
                            qrcodegen_VERSION_MIN, highest_version, qrcodegen_Mask_AUTO, true))
    refuse("a link of {} characters is too long for a worksheet's QR code", link.size());

  const int size = qrcodegen_getSize(code.data());
  std::string dark;
  for (int y = 0; y < size; ++y)
    for (int x = 0; x < size; ++x) {
      const int start = x;
      while (qrcodegen_getModule(code.data(), x, y)) ++x;
      if (x > start) dark += fmt::format("M{0} {1}H{2}v1H{0}z", start, y, x);
    }
  picture::Canvas canvas;
  canvas.path(dark, R"(fill="#000")");
  const double side = size + 2 * quiet_zone;
  std::string drawn = drawing(canvas, {-quiet_zone, -quiet_zone, side, side},
                              std::max(smallest_module, smallest_code / side), "Play this puzzle");
  // On a screen it can be followed too, but no other scheme, which could run a script.
  if (link.starts_with("https://") || link.starts_with("http://"))
    drawn = fmt::format(R"(<a href="{}">{}</a>)", picture::escaped(link), drawn);
  return R"(<div class="qr">)" + drawn + "Scan to play</div>";
}

}  // namespace fewest::worksheet
