#include "diagram.glsl"

layout(location = 3) uniform vec4 corner;
layout(binding = 0) uniform sampler2D chart;
in vec3 position;
out vec4 pixel;

void main() {
  vec2 place = (position - corner.xyz).xz / corner.w;
  ivec2 texel = ivec2(floor(place));
  bool charted = texel == clamp(texel, ivec2(0), textureSize(chart, 0) - 1);
  vec4 tile = charted ? texelFetch(chart, texel, 0) : vec4(0);

  float across = (position.x + position.z) / 0.22;
  float step = fwidth(across);
  float stripe = mix(coverage(abs(fract(across) - 0.5) - 0.11, step), 0.22, smoothstep(0.2, 0.6, step));
  if (backdrop.a == 0) {
    float unknown = charted ? 1 - smoothstep(0.2, 0.42, tile.a) : 0;
    pixel = vec4(0.03, 0.02, 0.09, 1) * unknown * (0.45 + 0.3 * stripe);
    return;
  }
  vec3 hatching = backdrop.rgb * 1.3 + stripe * vec3(0.045, 0.03, 0.1);
  vec3 colour = mix(hatching, tile.rgb * (1 - 0.4 * seams(place, fwidth(place))), tile.a);
  pixel = vec4(misted(colour, position), 1);
}
