#pragma once
#include "sim/experiment/report/comparison.hpp"

namespace umwelt {

/// Each group's mean, interval and trials, as SVG: lines along the first factor if its levels are
/// numbers and the others make only a few lines, and else a row for each group.
std::string chart_svg(const Comparison& comparison, const Quantity& quantity);

}  // namespace umwelt
