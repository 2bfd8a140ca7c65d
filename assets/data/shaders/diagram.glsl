// What the shaders of a diagram share; render/diagram/painter.cpp sets it.
layout(location = 0) uniform mat4 clip_from_world;
layout(location = 1) uniform vec4 eye;
layout(location = 2) uniform vec4 backdrop;  // Its alpha is 0 while the world is drawn.

// A soft light from above, so that every side can be told from the next.
float daylight(vec3 normal) {
  return 0.6 + 0.1 * normal.y + 0.32 * dot(normal, vec3(-0.42, 0.64, 0.64));
}

// What is far off sinks into the backdrop.
vec3 misted(vec3 colour, vec3 position) {
  vec2 away = (position - eye.xyz).xz / 19;
  return mix(colour, backdrop.rgb, backdrop.a * (1 - exp(-dot(away, away))));
}

// How much of a pixel lies where `outside` is negative, if that changes by `pixel` across it.
float coverage(float outside, float pixel) { return clamp(0.5 - outside / max(pixel, 1e-6), 0, 1); }

// How much of a pixel lies on the seams of a grid of unit squares. They fade before they shimmer.
float seams(vec2 place, vec2 pixel) {
  vec2 off = 0.5 - abs(fract(place) - 0.5);
  float on = max(coverage(off.x - 0.035, pixel.x), coverage(off.y - 0.035, pixel.y));
  return mix(on, 0.15, smoothstep(0.12, 0.45, max(pixel.x, pixel.y)));
}
