// The scene's light, for things and people alike.
#include "view.glsl"
#include "eye.glsl"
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

// The share of a light that a rough surface mirrors toward the eye, against a white matte one:
// GGX, with Kelemen's visibility term and Schlick's Fresnel term. `head_on` is its reflectance.
vec3 gleam(vec3 normal, vec3 toward_light, vec3 toward_eye, vec3 head_on, float roughness) {
  vec3 halfway = normalize(toward_light + toward_eye);
  float width = max(roughness * roughness, 0.0225);
  float spread = width * width;
  float aligned = dot(normal, halfway);
  float lobe = aligned * aligned * (spread - 1) + 1;
  float square_on = dot(toward_light, halfway);
  float grazing = (1 - square_on) * (1 - square_on);
  return mix(head_on, vec3(1), grazing * grazing * (1 - square_on)) *
         (spread / (4 * lobe * lobe * max(square_on * square_on, 0.1)));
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
