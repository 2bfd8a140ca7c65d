#pragma once
#include "sim/experiment/report/comparison.hpp"
#include "sim/experiment/report/report.hpp"

namespace umwelt {

/// A figure for each group, with the paths of its first trials, all to one scale. Empty if
/// there is nothing to draw.
std::string plans_html(const Comparison& comparison, const PlanSource& plan_of);

}  // namespace umwelt
