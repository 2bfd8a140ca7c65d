// Poses a member of a crowd. With CASTER, it is for a shadow map.
#ifdef CASTER
layout(location = 0) uniform mat4 clip_from_world;
#else
#include "view.glsl"
#include "project.glsl"
#define DIRECTION out
#include "figure_surface.glsl"
#include "figure_finish.glsl"
#endif
#include "member_instance.glsl"

layout(location = 0) in vec3 position;
layout(location = 1) in vec3 normal;
layout(location = 2) in vec4 colour;  // And openness.
layout(location = 3) in float finish;
layout(location = 4) in vec4 joints;
layout(location = 5) in vec4 weights;
layout(location = 6) in vec4 grain;  // Slope and phase.
layout(location = 9) in vec3 dye_bytes[5];

layout(std430, binding = 0) readonly buffer Walks { mat3x4 walks[]; };
layout(std430, binding = 1) readonly buffer Posed { mat3x4 posed[]; };

mat3x4 bone(float joint) {
  int pose = int(stance.z);
  return pose < 0 ? posed[(-1 - pose) * BONES + int(joint)] : walks[pose * BONES + int(joint)];
}

void main() {
  mat3x4 motion = bone(joints.x) * weights.x + bone(joints.y) * weights.y;
  if (weights.z + weights.w > 0) motion += bone(joints.z) * weights.z + bone(joints.w) * weights.w;
  mat3 turn = mat3(-stance.y, 0, stance.x, 0, 1, 0, -stance.x, 0, -stance.y);
  vec3 place = stand.xyz + turn * (vec4(position, 1) * motion) * stand.w;
#ifdef CASTER
  gl_Position = clip_from_world * vec4(place, 1);
#else
  project(place);
  vec3 dyes[5];
  for (int i = 0; i < 5; ++i) dyes[i] = dye_bytes[i] * dye_bytes[i] * (2.0 / (255 * 255));
  finish_surface(int(finish), dyed(colour.rgb, int(finish), dyes), position);
  surface.position = place;
  surface.normal = turn * (vec4(normal, 0) * motion);
  surface.openness = colour.a;
  surface.slope = turn * (vec4(grain.xyz, 0) * motion);
  surface.phase = grain.w;
#endif
}
