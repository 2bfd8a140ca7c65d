// Poses a bird; see render/throngs/bird_mesh.hpp and core/bird.hpp. With CASTER, for a shadow map.
#ifdef CASTER
layout(location = 0) uniform mat4 clip_from_world;
#else
#include "view.glsl"
#include "project.glsl"
#define DIRECTION out
#include "thing_surface.glsl"
#endif

layout(location = 0) in vec3 spread_position;
layout(location = 1) in vec3 rest_normal;
layout(location = 2) in vec3 folded_position;
layout(location = 3) in vec2 part_and_feathers;
layout(location = 4) in vec4 stand;
layout(location = 5) in vec4 turn;
layout(location = 6) in vec4 motion;
layout(location = 7) in vec2 plumage;

const int head = 1, wing = 2, leg = 4;
const float tau = 6.2831853;

// In sRGB: breast, neck, crown, coverts, tips, beak, feet and eye.
const uint plumages[5][8] = {
    {0x7c8494u, 0x47635fu, 0x555d70u, 0xa3aab8u, 0x3a3d48u, 0x35302fu, 0xc2585au, 0x8a3a12u},  // pigeon
    {0xb3a692u, 0x8a7760u, 0x6e4a2eu, 0x8a6238u, 0x44301eu, 0x4a4038u, 0xb08868u, 0x100c0au},  // sparrow
    {0xf0f0eeu, 0xf0f0eeu, 0xf0f0eeu, 0xaeb6c0u, 0x34363cu, 0xe0b030u, 0xe0b060u, 0x202020u},  // gull
    {0x4a4d58u, 0x4e3f58u, 0x3a3d48u, 0x5c606cu, 0x2a2b32u, 0x35302fu, 0xc2585au, 0x8a3a12u},  // dark
    {0xdcd8d2u, 0x8a6a58u, 0x8a7468u, 0xb09884u, 0xe8e4deu, 0x8a7068u, 0xc2585au, 0x502010u}}; // pied

vec3 position;
vec3 normal;

vec3 turned(vec4 q, vec3 v) { return v + 2 * cross(q.xyz, cross(q.xyz, v) + q.w * v); }

void hinge(vec3 pivot, vec3 axis, float angle) {
  vec4 q = vec4(axis * sin(angle / 2), cos(angle / 2));
  position = pivot + turned(q, position - pivot);
  normal = turned(q, normal);
}

// The hand lags behind the arm, and is drawn in on the way up.
void beat_wing(float side, float angle, float effort, float spread) {
  float hand = smoothstep(0.13, 0.2, abs(spread_position.x)) * spread;
  hinge(vec3(0.16 * side, 0.134, 0), vec3(0, -side, 0), hand * effort * 0.7 * max(cos(angle), 0));
  hinge(vec3(0.16 * side, 0.134, 0), vec3(0, 0, side), hand * (effort * 0.55 * sin(angle - 1.3) - 0.2));
  hinge(vec3(0.02 * side, 0.134, 0), vec3(0, 0, side), spread * (0.3 + effort * 0.95 * sin(angle)));
}

void main() {
  int part = int(part_and_feathers.x);
  float angle = tau * motion.x, effort = motion.y, spread = motion.z, peck = motion.w;
  float afoot = 1 - spread;
  float side = sign(spread_position.x);
  position = mix(folded_position, spread_position, spread);
  normal = rest_normal;

  if (part == wing) {
    normal = mix(normalize(vec3(position.x, position.y - 0.1, 0)), normal, spread);
    beat_wing(side, angle, effort, spread);
  }
  if (part == head) {
    // It holds its head still, then thrusts it on, at each step.
    position.z += afoot * effort * 0.02 * (2 * fract(2 * motion.x) - 1);
    float neck = smoothstep(-0.08, -0.1, spread_position.z);
    position += afoot * (1 - peck) * neck * vec3(0, 0.016, 0.004);
    hinge(vec3(0, 0.13, -0.085), vec3(1, 0, 0), afoot * neck * (-0.42 * (1 - peck) - 0.4 * peck));
  }
  if (part == leg) {
    hinge(vec3(0, 0.07, 0.012), vec3(1, 0, 0), afoot * effort * 0.55 * side * sin(angle) - 1.45 * spread);
  } else {
    hinge(vec3(0, 0.075, 0.012), vec3(1, 0, 0), afoot * mix(0.4, -0.85, peck));
  }
  position.y -= spread * effort * 0.008 * sin(angle);

  vec3 place = stand.xyz + turned(turn, position) * stand.w;
#ifdef CASTER
  gl_Position = clip_from_world * vec4(place, 1);
#else
  project(place);
  vec3 srgb = unpackUnorm4x8(plumages[int(plumage.x)][int(part_and_feathers.y)]).bgr;
  surface.colour = pow(srgb, vec3(2.2)) * plumage.y;
  surface.position = place;
  surface.normal = turned(turn, normal);
  surface.uv = vec2(0);
  surface.emission = vec3(0);
  surface.finish = vec4(0.75, 0, 0, 1);
#endif
}
