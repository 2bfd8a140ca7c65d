#include "view.glsl"

layout(location = 0) uniform mat4 world_from_model;

layout(location = 0) in vec3 position;
layout(location = 1) in vec3 normal;
layout(location = 2) in vec3 colour;
layout(location = 3) in vec2 uv;

out Surface {
  centroid vec3 colour;
  vec3 position;
  vec3 normal;
  vec2 uv;
} surface;

void main() {
  vec4 in_world = world_from_model * vec4(position, 1);
  surface.position = in_world.xyz;
  surface.normal = mat3(world_from_model) * normal;
  surface.colour = colour;
  surface.uv = uv;
  gl_Position = clip_from_world * in_world;
}
