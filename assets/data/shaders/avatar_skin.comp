// Morphs an avatar's vertices, then moves them with their joints by blended dual quaternions.
layout(local_size_x = GROUP_SIZE) in;

#include "pads.glsl"

// Laid out as in render/avatar_skinner.cpp.
struct Oriented {
  vec4 position;
  vec4 normal;
};
struct BoundVertex {
  Oriented place;
  vec4 weights;
  ivec4 joints;
  vec3 colour;
  int shifts;
  vec2 uv;
  float linear;
};
struct DualQuaternion {
  vec4 real;
  vec4 dual;
};

layout(std430, binding = 0) readonly buffer Bound { BoundVertex bound[]; };
layout(std430, binding = 1) readonly buffer Shifts { Oriented shifts[]; };
layout(std430, binding = 2) readonly buffer Palette { DualQuaternion palette[]; };
layout(std430, binding = 3) writeonly buffer Posed { Oriented posed[]; };

layout(location = 0) uniform float size;
layout(location = 256) uniform float expression[MORPHS];

vec3 turned(vec4 q, vec3 v) { return v + 2 * cross(q.xyz, cross(q.xyz, v) + q.w * v); }
vec3 moved(vec4 real, vec4 dual, vec3 point) {
  return turned(real, point) +
         2 * (real.w * dual.xyz - dual.w * real.xyz + cross(real.xyz, dual.xyz));
}

void main() {
  uint vertex = gl_GlobalInvocationID.x;
  if (vertex >= bound.length()) return;
  vec3 position = bound[vertex].place.position.xyz;
  vec3 normal = bound[vertex].place.normal.xyz;
  int row = bound[vertex].shifts;
  for (int morph = 0; row >= 0 && morph < MORPHS; ++morph) {
    if (expression[morph] == 0) continue;  // As most are.
    position += shifts[row + morph].position.xyz * expression[morph];
    normal += shifts[row + morph].normal.xyz * expression[morph];
  }

  position *= size;
  vec3 averaged = vec3(0);
  vec4 real = vec4(0);
  vec4 dual = vec4(0);
  for (int i = 0; i < 4; ++i) {
    DualQuaternion joint = palette[bound[vertex].joints[i]];
    averaged += moved(joint.real, joint.dual, position) * bound[vertex].weights[i];
    // q and -q are one turn: take the one that goes the short way round.
    float weight = bound[vertex].weights[i] * (dot(joint.real, real) < 0 ? -1 : 1);
    real += joint.real * weight;
    dual += joint.dual * weight;
  }
  dual /= length(real);
  real = normalize(real);
  position = mix(moved(real, dual, position), averaged, bound[vertex].linear);
  normal = turned(real, normal);
  press_pads(position, normal);
  posed[vertex] = Oriented(vec4(position, 1), vec4(normal, 0));
}
