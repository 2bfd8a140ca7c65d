#include "view.glsl"
#define DIRECTION out
#include "figure_surface.glsl"

layout(location = 0) in vec3 position;
layout(location = 1) in vec3 normal;
layout(location = 2) in vec3 colour;
layout(location = 4) in float openness;
layout(location = 5) in float finish;

struct Finish {
  float shine;
  float tinted_shine;  // Takes the surface's colour, as light that has passed through hair does.
  float tightness;
  vec3 nature;
};

// In the order of Finish, in body/figure/skin.hpp.
const Finish finishes[] = {
    {0.06, 0, 20, {1, 0, 0}},      // skin
    {0.1, 0, 45, {1, 0, 0}},       // lip
    {0.008, 0, 6, {0, 0, 0}},      // cloth
    {0.035, 0.45, 30, {0, 0, 0}},  // hair
    {0, 0, 1, {0, 1, 1}},          // eye
    {0, 0, 1, {0, 0, 0}},          // matte
    {0, 0, 1, {0, 1, 0}}};         // mouth

void main() {
  Finish own = finishes[int(finish)];
  surface.position = position;
  surface.normal = normal;
  surface.colour = colour;
  surface.openness = openness;
  surface.shine = own.shine + own.tinted_shine * colour;
  surface.tightness = own.tightness;
  surface.nature = own.nature;
  gl_Position = clip_from_world * vec4(position, 1);
}
