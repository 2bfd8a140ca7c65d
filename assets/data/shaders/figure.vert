#include "view.glsl"
#define DIRECTION out
#include "figure_surface.glsl"

layout(location = 0) in vec3 position;
layout(location = 1) in vec3 normal;
layout(location = 2) in vec3 colour;
layout(location = 4) in float openness;
layout(location = 5) in float finish;
layout(location = 6) in vec3 slope;
layout(location = 7) in float phase;
layout(location = 8) in vec3 rest_position;

struct Finish {
  float reflectance;
  float tinted;  // Takes the surface's colour, as light that has passed through hair does.
  float roughness;
  float woven;
  vec4 nature;
};

// In the order of Finish, in body/figure/skin.hpp.
const Finish finishes[] = {
    {0.028, 0, 0.56, 0, {1, 0, 0, 0}},    // skin
    {0.028, 0, 0.45, 0, {1, 0, 0, 0}},    // lip
    {0.015, 0, 0.95, 1, {0, 0, 0, 0}},    // cloth
    {0.008, 0.09, 0.56, 0, {0, 0, 0, 1}}, // hair
    {0, 0, 1, 0, {0, 1, 1, 0}},           // eye
    {0, 0, 1, 0, {0, 0, 0, 0}},           // matte
    {0, 0, 1, 0, {0, 1, 0, 0}},           // mouth
    {0.035, 0, 0.52, 0, {0, 0, 0, 0}}};   // leather

void main() {
  Finish own = finishes[int(finish)];
  surface.position = position;
  surface.normal = normal;
  surface.colour = colour;
  surface.openness = openness;
  surface.mirror = vec4(own.reflectance + own.tinted * colour, own.roughness);
  surface.slope = slope;
  surface.phase = phase;
  surface.cloth = vec4(rest_position, own.woven);
  surface.nature = own.nature;
  gl_Position = clip_from_world * vec4(position, 1);
}
