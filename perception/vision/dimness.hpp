#pragma once
#include "perception/view.hpp"
#include "world/lighting.hpp"

namespace umwelt {

struct Smoke;

/// The share of an eye's range that is left in this much light, where 1 lights white to white.
float sight_in(float brightness);

/// Blanks each pixel that is too far off for the light that falls on it, and cuts the view's range
/// to where something unlit would still have shown. Like the picture's lamps, light casts no
/// shadow.
void dim(const Lighting& lighting, View& view);
/// Likewise for what smoke hides. The range is cut to the thickest way that the view takes in.
void dim(const Smoke& smoke, View& view);

}  // namespace umwelt
