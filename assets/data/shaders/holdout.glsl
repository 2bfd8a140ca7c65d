// The shadows that virtual things cast on real ones. They are sharp where the caster touches and
// blur with its distance (Fernando 2005), as under a room's wide lights.
#include "view.glsl"
#include "occlusion.glsl"

// 0 if no shadows are wanted; the tangent of the sun's radius; and 0 if no scenery casts any.
layout(location = 1) uniform vec3 catching;

// The shadow maps again, to read rather than compare with.
layout(binding = 4) uniform sampler2D scenery_depths;
layout(binding = 5) uniform sampler2D mover_depths;

const int taps = SHADOW_TAPS * SHADOW_TAPS * 3;
const float farthest_caster_m = 2;  // Beyond this a shadow blurs no more.

// Evenly over the unit disc, on a sunflower's spiral. `turn` trades banding for fine grain.
vec2 tap(int i, float turn) {
  float angle = 2.3999632 * i + turn;
  return sqrt((i + 0.5) / taps) * vec2(cos(angle), sin(angle));
}

// `point` is in the sun's frame.
float past(sampler2DShadow map, sampler2D depths, ShadowWindow window, vec3 point) {
  vec3 at = (point - window.origin) * window.scale;
  at.xy /= SHADOW_SIZE;
  if (any(greaterThan(abs(at.xy - 0.5), vec2(0.5)))) return 1;
  float depth = min(at.z, 0.9999);
  float spread = catching.y / (window.texel_m * SHADOW_SIZE);  // For each metre from the caster.
  float turn = 6.2831853 * fract(dot(gl_FragCoord.xy, vec2(0.7548777, 0.5698403)));

  vec2 casters = vec2(0);  // The sum of their distances, and their count.
  for (int i = 0; i < taps; ++i) {
    // Denser in the middle, to find what is small and near.
    vec2 aside = tap(i, turn) * sqrt((i + 0.5) / taps);
    float nearer = depth - textureLod(depths, at.xy + aside * spread * farthest_caster_m, 0).x;
    float caster_m = nearer / -window.scale.z;
    // Only what lies in the cone toward the sun can hide any of it.
    if (caster_m > 0.8 * length(aside) * farthest_caster_m) casters += vec2(caster_m, 1);
  }
  if (casters.y == 0) return 1;

  float radius = spread * min(casters.x / casters.y, farthest_caster_m) + 1.5 / SHADOW_SIZE;
  float lit = 0;
  for (int i = 0; i < taps; ++i) {
    lit += textureLod(map, vec3(at.xy + tap(i, turn) * radius, depth), 0);
  }
  return lit / taps;
}

// Black, and as opaque as the share of its light that a real surface loses.
vec4 holdout(vec3 position, vec3 normal) {
  if (catching.x == 0) return vec4(0);
  const vec3 luminance = vec3(0.2126, 0.7152, 0.0722);
  float direct = dot(sun, luminance) * saturate(dot(normal, toward_sun));
  float around = dot(ambient, luminance) + 1e-4;
  float sunny = 1;
  if (direct > 0) {
    vec3 point = mat3(sun_from_world) * position;
    sunny = past(mover_shadows, mover_depths, mover_window, point);
    if (catching.z != 0) sunny *= past(scenery_shadows, scenery_depths, scenery_window, point);
  }
  float contact = open_to_movers(position, normal);
  float left = (direct * sunny * mix(1, contact, 0.5) + around * contact) / (direct + around);
  return vec4(0, 0, 0, 1 - left);
}
