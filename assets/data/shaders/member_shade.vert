// A patch of ground under a member. Where the sun's map of movers ends, it grows into her shadow.
#include "view.glsl"
#include "project.glsl"
#include "member_instance.glsl"

out vec2 from_middle;
out float darkness;

void main() {
  vec2 on_map = ((mat3(sun_from_world) * stand.xyz - mover_window.origin) * mover_window.scale).xy;
  vec2 off_centre = abs(on_map * (2.0 / SHADOW_SIZE) - 1);
  float sunny = sun.g * max(toward_sun.y, 0);
  float unmapped = smoothstep(0.85, 1, max(off_centre.x, off_centre.y)) * sunny / (sunny + ambient.g);
  vec2 shadow = -toward_sun.xz / max(toward_sun.y, 0.4) * 1.6 * saturate(4 * unmapped);
  vec2 along = normalize(shadow + vec2(1e-4, 0));

  from_middle = 2 * vec2(gl_VertexID % 2, gl_VertexID / 2) - 1;
  vec2 offset = shadow * (0.5 + 0.5 * from_middle.x) +
                0.45 * (along * from_middle.x + vec2(-along.y, along.x) * from_middle.y);
  darkness = max(0.3, unmapped);
  project(stand.xyz + stand.w * vec3(offset.x, 0.004, offset.y));
}
