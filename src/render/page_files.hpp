// The files of web/, which the build embeds.
#pragma once

#include "core/common.hpp"

namespace fewest {

std::string_view page_style();
std::string_view page_script();

}  // namespace fewest
