// Soft shadows: a tent filter over the depth map, made of few bilinear comparisons (Castano 2013).

// 0 where people and movable things shall cast no shadow.
layout(location = 4) uniform float mover_shadow;

// `point` and `normal` are in the sun's frame.
float unshadowed(sampler2DShadow map, ShadowWindow window, vec3 point, vec3 normal) {
  vec3 at = (point + normal * window.texel_m * 1.2 - window.origin) * window.scale;
  // Each tap is compared with the surface's own depth there, so that a slope has no acne.
  vec2 slope = -normal.xy / max(normal.z, 0.25) * window.texel_m * window.scale.z;
  float depth = at.z - 0.6 * (abs(slope.x) + abs(slope.y)) - 3e-5;

  vec2 f = fract(at.xy + 0.5);
#if SHADOW_TAPS == 2
  vec2 weight[] = {3 - 2 * f, 1 + 2 * f};
  vec2 offset[] = {(2 - f) / weight[0] - 1, f / weight[1] + 1};
  const float total = 16;
#else
  vec2 weight[] = {4 - 3 * f, vec2(7), 1 + 3 * f};
  vec2 offset[] = {(3 - 2 * f) / weight[0] - 2, (3 + f) / 7, f / weight[2] + 2};
  const float total = 144;
#endif
  float lit = 0;
  for (int y = 0; y < SHADOW_TAPS; ++y) {
    for (int x = 0; x < SHADOW_TAPS; ++x) {
      vec2 aside = vec2(offset[x].x, offset[y].y) - f;
      vec3 tap = vec3((at.xy + aside) / SHADOW_SIZE, depth + dot(slope, aside));
      lit += weight[x].x * weight[y].y * texture(map, tap);
    }
  }
  vec2 off_centre = abs(at.xy * (2.0 / SHADOW_SIZE) - 1);
  return mix(lit / total, 1, saturate((max(off_centre.x, off_centre.y) - 0.9) * 10));
}

// How much of the sun a surface sees. Movers' shadows are looked up `lift_m` above it.
float sunlight(vec3 position, vec3 normal, float lift_m) {
  vec3 point = mat3(sun_from_world) * position;
  vec3 facing = mat3(sun_from_world) * normal;
  float past_movers = unshadowed(mover_shadows, mover_window, point + facing * lift_m, facing);
  return unshadowed(scenery_shadows, scenery_window, point, facing) *
         mix(1, past_movers, mover_shadow);
}
