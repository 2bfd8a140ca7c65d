// The scene's light, for things and people alike.
#include "view.glsl"
#include "sunlight.glsl"
#include "occlusion.glsl"

// From all round: brightest from above and from the sun's side, warmer off the floor.
vec3 ambient_light(vec3 normal) {
  const vec3 off_the_floor = vec3(0.8, 0.73, 0.66);
  return ambient * mix(off_the_floor, vec3(1), normal.y * 0.5 + 0.5) *
         (1 + 0.14 * dot(normal.xz, toward_sun.xz));
}

// Lamps are soft and cast no shadows.
vec3 lamplight(vec3 position, vec3 normal) {
  const float size_squared = 0.15;
  vec3 light = vec3(0);
  for (int i = 0; i < LAMPS; ++i) {
    vec3 to_lamp = lamps[i].position - position;
    float range_squared = dot(to_lamp, to_lamp);
    float facing = dot(normal, to_lamp) * inversesqrt(range_squared + 1e-6);
    light += lamps[i].colour * (saturate(facing * 0.85 + 0.15) * (1 + size_squared) /
                                (range_squared + size_squared));
  }
  return light;
}

// Noise of about one step of 8-bit sRGB, which breaks up the bands on plain walls.
vec3 dithered(vec3 light) {
  float noise = fract(dot(gl_FragCoord.xy, vec2(0.7548777, 0.5698403))) - 0.5;
  return light + sqrt(max(light, 0)) * (noise / 128);
}

// Leaves all but highlights as they are. Those keep their hue, and pale as they near white.
vec3 roll_off(vec3 light) {
  const float knee = 0.75;
  float peak = max(max(light.r, light.g), max(light.b, knee));
  float shown = 1 - (1 - knee) * (1 - knee) / (peak + 1 - 2 * knee);
  float paling = 1 - 1 / (1 + 0.2 * (peak - shown));
  return mix(light * (shown / peak), vec3(shown), paling);
}
