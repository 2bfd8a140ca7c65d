// Morphs a skin's vertices, then moves them with their joints by blended dual quaternions.
layout(local_size_x = GROUP_SIZE) in;

// Laid out as in body/figure/skin.hpp, which a vec3's padding would spoil.
struct Triple {
  float x, y, z;
};
struct Oriented {
  Triple position;
  Triple normal;
};
struct RestVertex {
  Oriented place;
  Triple colour;
  float openness;
  uint finish;
  uint joints;  // Four bytes.
  float weights[4];
  int shifts;
};
struct DualQuaternion {
  vec4 real;
  vec4 dual;
};

layout(std430, binding = 0) readonly buffer Rest { RestVertex rest[]; };
layout(std430, binding = 1) readonly buffer Shifts { Oriented shifts[]; };
layout(std430, binding = 2) readonly buffer Palette { DualQuaternion palette[JOINTS]; };
layout(std430, binding = 3) writeonly buffer Posed { Oriented posed[]; };

layout(location = 0) uniform float scale;
layout(location = 1) uniform float expression[MORPHS];

vec3 vector_of(Triple t) { return vec3(t.x, t.y, t.z); }
Triple triple_of(vec3 v) { return Triple(v.x, v.y, v.z); }
vec3 turned(vec4 q, vec3 v) { return v + 2 * cross(q.xyz, cross(q.xyz, v) + q.w * v); }

DualQuaternion motion_of(uint vertex) {
  DualQuaternion sum = DualQuaternion(vec4(0), vec4(0));
  for (int i = 0; i < 4; ++i) {
    DualQuaternion joint = palette[bitfieldExtract(rest[vertex].joints, 8 * i, 8)];
    // q and -q are one turn: take the one that goes the short way round.
    float weight = rest[vertex].weights[i] * (dot(joint.real, sum.real) < 0 ? -1 : 1);
    sum.real += joint.real * weight;
    sum.dual += joint.dual * weight;
  }
  float size = length(sum.real);
  return DualQuaternion(sum.real / size, sum.dual / size);
}

void main() {
  uint vertex = gl_GlobalInvocationID.x;
  if (vertex >= rest.length()) return;
  vec3 position = vector_of(rest[vertex].place.position);
  vec3 normal = vector_of(rest[vertex].place.normal);
  int row = rest[vertex].shifts;
  for (int morph = 0; row >= 0 && morph < MORPHS; ++morph) {
    Oriented shift = shifts[row * MORPHS + morph];
    position += vector_of(shift.position) * expression[morph];
    normal += vector_of(shift.normal) * expression[morph];
  }

  DualQuaternion motion = motion_of(vertex);
  vec4 real = motion.real;
  vec4 dual = motion.dual;
  vec3 move = 2 * (real.w * dual.xyz - dual.w * real.xyz + cross(real.xyz, dual.xyz));
  posed[vertex] = Oriented(triple_of(turned(real, position * scale) + move),
                           triple_of(turned(real, normal)));
}
