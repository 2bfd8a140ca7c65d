// Two triangles for each Cells::Face.
#include "diagram.glsl"

layout(location = 3) uniform vec2 cell;  // Its size, and a speck's at one metre; 0 for a tile.
layout(binding = 0) uniform usamplerBuffer faces;
out vec2 place;
out vec4 colour;

const vec2 corners[6] = {{0, 0}, {1, 0}, {0, 1}, {0, 1}, {1, 0}, {1, 1}};

void main() {
  uvec4 face = texelFetch(faces, gl_VertexID / 6);
  uint side = face.w >> 24;
  vec3 axis = vec3(equal(uvec3(side / 2), uvec3(0, 1, 2)));
  float outward = (side & 1) == 1 ? 1 : -1;
  bool is_speck = cell.y > 0;

  vec3 centre = uintBitsToFloat(face.xyz);
  float away = distance(centre, eye.xyz);
  place = corners[gl_VertexID % 6];
  vec2 off = (place - 0.5) * (is_speck ? clamp(cell.y * away / cell.x, 0.08, 0.42) : 1);
  // A speck stands a little off the surface, which may lie in the very face.
  vec3 local = (axis * (is_speck ? 0.55 : 0.5) + axis.zxy * off.x) * outward + axis.yzx * off.y;
  vec3 position = centre + local * cell.x;
  gl_Position = clip_from_world * vec4(position, 1);

  vec3 paint = pow(unpackUnorm4x8(face.w).rgb, vec3(2.2));
  colour = is_speck ? vec4(paint, 0.6 * smoothstep(0.3, 1.2, away))
                    : vec4(misted(paint * daylight(axis * outward), position), 1);
}
