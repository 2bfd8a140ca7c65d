#pragma once
#include "assets/field.hpp"
#include "body/figure/looks.hpp"

namespace umwelt::figure {

/// Works out every sum in a recipe for one person. In `98|126+30fat-4age`, 98 is for a woman and
/// 126 for a man, and each word is one of their traits.
void vary(Field& recipe, Figure figure, const Looks& looks);

}  // namespace umwelt::figure
