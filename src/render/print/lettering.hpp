// The letters of a template, as pen strokes. A PDF carries them as a font of its own, so it prints
// alike everywhere, and no font file is needed to make it.
#pragma once

#include <string>

namespace fewest::print {

/// In thousandths of the size.
inline constexpr int letter_width = 600;

/// PDF operators that draw a letter, a digit or one of `.,:/-%`, in those units. Lower case comes
/// as small capitals, and anything else as a space.
std::string letter_strokes(char letter);

}  // namespace fewest::print
