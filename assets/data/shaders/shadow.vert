#include "placement.glsl"

layout(location = 0) uniform mat4 clip_from_world;

layout(location = 0) in vec3 position;
layout(location = 3) in vec2 uv;

out vec2 surface_uv;
flat out float alpha_cutoff;

void main() {
  surface_uv = uv;
  alpha_cutoff = finish.z;
  gl_Position = clip_from_world * vec4(vec4(position, 1) * world_from_model, 1);
}
