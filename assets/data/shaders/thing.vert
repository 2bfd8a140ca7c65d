#include "view.glsl"
#include "project.glsl"
#include "placement.glsl"
#define DIRECTION out
#include "thing_surface.glsl"

layout(location = 0) in vec3 position;
layout(location = 1) in vec3 normal;
layout(location = 2) in vec3 colour;
layout(location = 3) in vec2 uv;

void main() {
  vec3 place = vec4(position, 1) * world_from_model;
  surface.position = place;
  surface.normal = vec4(normal, 0) * world_from_model;
  surface.colour = colour * material_colour.rgb;
  surface.uv = uv;
  surface.emission = emission;
  surface.finish = vec4(finish, material_colour.a);
  project(place);
}
