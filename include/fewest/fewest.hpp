// The whole library: read a puzzle, solve it, check a plan, show the answer.
#pragma once

#include <fewest/advice.hpp>
#include <fewest/answer.hpp>
#include <fewest/batch.hpp>
#include <fewest/call.hpp>
#include <fewest/error.hpp>
#include <fewest/generate.hpp>
#include <fewest/grid.hpp>
#include <fewest/judge.hpp>
#include <fewest/leaflet.hpp>
#include <fewest/length.hpp>
#include <fewest/link.hpp>
#include <fewest/moves.hpp>
#include <fewest/options.hpp>
#include <fewest/package.hpp>
#include <fewest/puzzle.hpp>
#include <fewest/read.hpp>
#include <fewest/rules.hpp>
#include <fewest/sheet.hpp>
#include <fewest/show.hpp>
#include <fewest/solve.hpp>
#include <fewest/worksheet.hpp>
