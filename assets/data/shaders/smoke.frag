// Lays smoke over a view, as far as each sample's depth.
#include "view.glsl"
#include "eye.glsl"

layout(location = 1) uniform vec4 low_corner;   // And the time.
layout(location = 2) uniform vec4 high_corner;  // And the share of it that is shown.
layout(location = 3) uniform mat4 world_from_clips[2];
layout(binding = 0) uniform sampler2D extinction;
#if SAMPLES > 1
layout(binding = 6) uniform sampler2DMS depths;
#define DEPTH_SIZE textureSize(depths)
#else
layout(binding = 6) uniform sampler2D depths;
#define DEPTH_SIZE textureSize(depths, 0)
#endif

out vec4 pixel;

const int steps = 24;

// Slow folds, from about -1 to 1.
float billow(vec3 place) {
  float time = low_corner.w;
  vec3 at = place * 1.1 - vec3(0, 0.35 * time, 0);
  at += 0.8 * sin(at.yzx * 1.3 + 0.31 * time);
  at += 0.35 * sin(at.zxy * 2.9 - 0.43 * time);
  return (sin(at.x) * sin(at.z) + sin(at.y + at.x)) * 0.6;
}

void main() {
  vec3 eye = eye_position();
  mat4 world_from_clip = is_for_right_eye() ? world_from_clips[1] : world_from_clips[0];
  vec2 on_screen = fract(gl_FragCoord.xy / vec2(eye_width_px, DEPTH_SIZE.y)) * 2 - 1;
  vec4 middle = world_from_clip * vec4(on_screen, 0.9, 1);
  vec3 way = normalize(middle.xyz / middle.w - eye) + 1e-7;
  float ends[SAMPLES];
  float last = 0;
  for (int i = 0; i < SAMPLES; ++i) {
    float depth = texelFetch(depths, ivec2(gl_FragCoord.xy), i).r;
    vec4 place = world_from_clip * vec4(on_screen, 2 * depth - 1, 1);
    ends[i] = depth < 1 ? distance(place.xyz / place.w, eye) : 1e4;
    last = max(last, ends[i]);
  }
  vec3 to_low = (low_corner.xyz - eye) / way, to_high = (high_corner.xyz - eye) / way;
  vec3 enters = min(to_low, to_high), leaves = max(to_low, to_high);
  float first = max(max(enters.x, enters.y), max(enters.z, 0));
  last = min(last, min(leaves.x, min(leaves.y, leaves.z)));
  if (last <= first) discard;

  float jitter = fract(dot(gl_FragCoord.xy, vec2(0.7548777, 0.5698403)));
  float optical_depths[SAMPLES];
  for (int i = 0; i < SAMPLES; ++i) optical_depths[i] = 0;
  vec2 shade = vec2(0, 1e-6);
  // The steps are shortest near the eye.
  for (int step = 0; step < steps; ++step) {
    vec2 span = first + (last - first) * pow(vec2(step, step + 1) / steps + 1e-6, vec2(1.6));
    vec3 place = eye + way * mix(span.x, span.y, jitter);
    vec3 within = (place - low_corner.xyz) / (high_corner.xyz - low_corner.xyz);
    float fold = billow(place);
    float per_m = textureLod(extinction, within.xz, 0).r * high_corner.w * (1 + 0.7 * fold) *
                  mix(0.55, 1.45, within.y) * smoothstep(1, 0.8 + 0.1 * fold, within.y);
    shade += vec2(0.85 + 0.3 * within.y - 0.25 * fold, 1) * exp(-optical_depths[0]) *
             (1 - exp(-per_m * (span.y - span.x)));
    for (int i = 0; i < SAMPLES; ++i) optical_depths[i] += per_m * (clamp(ends[i], span.x, span.y) - span.x);
  }
  float opacity = 0;
  for (int i = 0; i < SAMPLES; ++i) opacity += (1 - exp(-optical_depths[i])) / SAMPLES;
  vec3 lit = vec3(0.3, 0.29, 0.28) * (ambient + 0.25 * sun) * (shade.x / shade.y);
  pixel = vec4(lit * opacity, opacity);
}
