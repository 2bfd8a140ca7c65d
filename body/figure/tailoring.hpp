#pragma once
#include "body/figure/clay.hpp"
#include "body/figure/recipe.hpp"

namespace umwelt::figure {

/// Makes a part of its bare left half: drops what others hide, cuts and hems its openings, and
/// adds its tints and panels.
void tailor(Clay& half, const Part& part, const Recipe& recipe);
/// The same for a distant view: with no hems, and with the panels only painted.
void tailor_plainly(Clay& half, const Part& part, const Recipe& recipe);

/// The triangles of both forearms and hands of a finished figure, with each end closed by a dome.
/// Adds the vertices that this takes to `whole`.
std::vector<Triangle> cut_off_forearms(Clay& whole, const Placement& forearm);

}  // namespace umwelt::figure
