#pragma once
#include <functional>

#include "sim/experiment/experiment.hpp"
#include "sim/experiment/ground_plan.hpp"
#include "sim/experiment/row.hpp"

namespace umwelt {

/// Asked only for the trials that are drawn.
using PlanSource = std::function<GroundPlan(const Row&)>;

/// A page that needs no other file, and has no script.
std::string report_html(const Experiment& experiment, std::span<const Row> rows,
                        const PlanSource& plan_of);

}  // namespace umwelt
