// Poses a built-in human's vertices: morphs, muscles and springs move them at rest, then the bones
// carry them. body/figure/flesh.hpp explains the inputs.
layout(local_size_x = GROUP_SIZE) in;

#include "pads.glsl"

// Laid out as in body/figure/skin.hpp and render/posed_skin.cpp, which a vec3's padding would spoil.
struct Triple {
  float x, y, z;
};
struct RestVertex {
  Triple position, normal, colour;
  float openness;
  uint finish;
  uint joints;  // Four bytes.
  float weights[4];
  uint springs;  // Two halves.
  float looseness[2];
  Triple slope;
  float phase;
  int crease_driver;
  uint first_shift, shift_count;
};
struct Shift {
  Triple position, normal;
  uint driver;
  float shade;
};
struct PosedVertex {
  Triple position, normal, slope;
  float openness;
};
struct Bone {
  mat2x4 at_root, at_tip;  // Dual quaternions: the real part, then the dual.
  vec4 along;
};
struct Bulk {
  vec3 from;
  float radius;
  vec3 to;
  float guard;
};

layout(std430, binding = 0) readonly buffer Rest { RestVertex rest[]; };
layout(std430, binding = 1) readonly buffer Shifts { Shift shifts[]; };
layout(std140, binding = 1) uniform Posture {
  Bone bones[JOINTS];
  Bulk rest_bulks[BULKS];
  Bulk bulks[BULKS];
  vec4 sways[SPRINGS];
  vec4 eye_level;
  float scale;
  vec4 drivers[(DRIVERS + 3) / 4];
};
layout(std430, binding = 2) writeonly buffer Posed { PosedVertex posed[]; };
layout(std430, binding = 3) readonly buffer Order { uint order[]; };
layout(location = 0) uniform uvec2 span;  // Of that order: where to begin, and where to stop.

vec3 vector_of(Triple t) { return vec3(t.x, t.y, t.z); }
Triple triple_of(vec3 v) { return Triple(v.x, v.y, v.z); }
vec3 turned(vec4 q, vec3 v) { return v + 2 * cross(q.xyz, cross(q.xyz, v) + q.w * v); }
float driven(uint driver) { return drivers[driver / 4][driver % 4]; }

// q and -q are one turn: adds the one that goes the short way round.
mat2x4 plus(mat2x4 sum, mat2x4 motion, float weight) {
  return sum + motion * (dot(motion[0], sum[0]) < 0 ? -weight : weight);
}

vec3 moved(mat2x4 motion, vec3 point) {
  vec4 real = motion[0];
  vec4 dual = motion[1];
  return turned(real, point) + 2 * (real.w * dual.xyz - dual.w * real.xyz + cross(real.xyz, dual.xyz));
}

// Blended motions make a bent joint bulge, and blended places make it shrink: this takes the mean.
// Returns the turn.
vec4 carry(uint vertex, vec3 at_rest, inout vec3 position) {
  mat2x4 motions = mat2x4(0);
  vec3 places = vec3(0);
  for (int i = 0; i < 4; ++i) {
    Bone bone = bones[bitfieldExtract(rest[vertex].joints, 8 * i, 8)];
    float along = clamp(dot(bone.along, vec4(at_rest, 1)), 0, 1);
    mat2x4 motion = plus(bone.at_root * (1 - along), bone.at_tip, along);
    motion /= length(motion[0]);
    motions = plus(motions, motion, rest[vertex].weights[i]);
    places += moved(motion, position) * rest[vertex].weights[i];
  }
  motions /= length(motions[0]);
  position = mix(moved(motions, position), places, 0.5);
  return motions[0];
}

vec3 off_axis(Bulk bulk, vec3 point) {
  vec3 axis = bulk.to - bulk.from;
  return point - bulk.from - axis * clamp(dot(point - bulk.from, axis) / dot(axis, axis), 0, 1);
}

vec3 kept_out(vec3 point, vec3 at_rest) {
  // Legs push a skirt about, but a top's hem folds neatly into the lap if it is left alone.
  float below_hips = smoothstep(0.03, 0.1, rest_bulks[LEG_BULKS - 1].from.y - at_rest.y);
  for (int i = 0; i < BULKS; ++i) {
    float least = min(bulks[i].guard, length(off_axis(rest_bulks[i], at_rest)));
    vec3 off = off_axis(bulks[i], point);
    float share = (length(off) + 1e-6) / (least + 1e-6);
    // What is buried deep could come out on the wrong side: it stays.
    float push = max(1 / share - 1, 0) * smoothstep(0.35, 0.7, share);
    point += off * (i < LEG_BULKS ? push * below_hips : push);
  }
  return point;
}

float open_to(Bulk bulk, vec3 point, vec3 normal) {
  vec3 off = off_axis(bulk, point);
  float nearness = inversesqrt(dot(off, off) + 1e-8);
  float sine = min(bulk.radius * nearness, 1);
  return 1 - 0.85 * sine * sine * clamp(0.1 - dot(normal, off) * nearness, 0, 1);
}

void main() {
  if (span.x + gl_GlobalInvocationID.x >= span.y) return;
  uint vertex = order[span.x + gl_GlobalInvocationID.x];
  vec3 at_rest = vector_of(rest[vertex].position) * scale;
  vec3 rest_normal = vector_of(rest[vertex].normal);
  vec3 position = at_rest;
  vec3 normal = rest_normal;
  float change = 1;  // Of its openness.
  for (uint i = rest[vertex].first_shift, end = i + rest[vertex].shift_count; i < end; ++i) {
    float amount = driven(shifts[i].driver);
    if (amount == 0) continue;  // As most of a face's morphs are.
    change *= 1 - shifts[i].shade * amount;
    position += vector_of(shifts[i].position) * (amount * scale);
    normal += vector_of(shifts[i].normal) * amount;
  }
  vec3 shifted = position;
  float looseness = 0;
  for (int i = 0; i < 2; ++i) {
    float share = rest[vertex].looseness[i];
    position += sways[bitfieldExtract(rest[vertex].springs, 16 * i, 16)].xyz * (share * scale);
    looseness += share;
  }

  vec4 turn = carry(vertex, at_rest, position);
  normal = turned(turn, normal);
  if (looseness > 0) position = mix(position, kept_out(position, shifted), min(8 * looseness, 1));
  press_pads(position, normal);

  // What was baked at rest is corrected for the limbs that have come nearer or gone away.
  for (int i = 0; i < BULKS; ++i) {
    change *= open_to(bulks[i], position, normal) / open_to(rest_bulks[i], at_rest, rest_normal);
  }
  float openness = min(rest[vertex].openness * change, 1);
  // The lid's shadow stays under the lid as the eyeball turns.
  float under_lid = smoothstep(-0.001, 0.009, dot(eye_level, vec4(position, 1)));
  if (rest[vertex].finish == EYE) openness = mix(1, 0.35, under_lid);

  int creaser = rest[vertex].crease_driver;
  vec3 slope = vector_of(rest[vertex].slope) * (creaser < 0 ? 1 : 0.4 + 0.8 * driven(creaser));
  posed[vertex] =
      PosedVertex(triple_of(position), triple_of(normal), triple_of(turned(turn, slope)), openness);
}
