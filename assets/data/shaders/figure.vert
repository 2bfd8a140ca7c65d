#include "view.glsl"
#include "project.glsl"
#define DIRECTION out
#include "figure_surface.glsl"
#include "figure_finish.glsl"

layout(location = 1) uniform bool is_dyed;
layout(location = 64) uniform vec3 dyes[5];

layout(location = 0) in vec3 position;
layout(location = 1) in vec3 normal;
layout(location = 2) in vec3 colour;
layout(location = 4) in float openness;
layout(location = 5) in float finish;
layout(location = 6) in vec3 slope;
layout(location = 7) in float phase;
layout(location = 8) in vec3 rest_position;

void main() {
  finish_surface(int(finish), is_dyed ? dyed(colour, int(finish), dyes) : colour, rest_position);
  surface.position = position;
  surface.normal = normal;
  surface.openness = openness;
  surface.slope = slope;
  surface.phase = phase;
  project(position);
}
