// A real surface for each pixel of a depth camera's picture.
#include "holdout.glsl"

layout(location = 0) uniform mat4 world_from_eye;
layout(location = 2) uniform vec4 field;  // The tangents of the top left and bottom right corners.
layout(binding = 0) uniform sampler2D recorded;

out vec4 pixel;

// In the eye's frame. Its z is 0 where nothing is known.
vec3 point_at(ivec2 texel) {
  ivec2 size = textureSize(recorded, 0);
  texel = clamp(texel, ivec2(0), size - 1);
  return vec3(mix(field.xy, field.zw, (texel + 0.5) / size), -1) * texelFetch(recorded, texel, 0).x;
}

// To whichever neighbour is on the same surface. The step is long, since depth is noisy.
vec3 along_surface(ivec2 texel, vec3 point, ivec2 step) {
  vec3 ahead = point_at(texel + step) - point;
  vec3 behind = point - point_at(texel - step);
  float same_m = -0.05 * point.z;
  if (max(abs(ahead.z), abs(behind.z)) < same_m) return ahead + behind;
  return abs(ahead.z) < abs(behind.z) ? ahead : behind;
}

void main() {
  ivec2 size = textureSize(recorded, 0);
  ivec2 texel = ivec2(gl_FragCoord.x, size.y - gl_FragCoord.y);
  vec3 point = point_at(texel);
  if (point.z == 0) discard;
  int step = max(size.x / 80, 1);
  vec3 across = cross(along_surface(texel, point, ivec2(0, step)),
                      along_surface(texel, point, ivec2(step, 0)));
  vec3 normal = normalize(across + vec3(0, 0, 1e-9));

  vec4 position = world_from_eye * vec4(point, 1);
  vec4 clip = clip_from_world[0] * position;
  gl_FragDepth = saturate(clip.z / clip.w * 0.5 + 0.5);
  pixel = holdout(position.xyz, mat3(world_from_eye) * normal);
}
