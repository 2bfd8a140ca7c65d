// A shape in clay, or as a ghost that is densest at its rim.
#include "diagram.glsl"

layout(location = 4) uniform vec4 ink;
layout(location = 5) uniform bool is_ghost;
in vec3 position;
in vec3 smooth_normal;
out vec4 pixel;

void main() {
  // A shape has no creases marked, so it is taken to be flat where smoothing would bend it far.
  vec3 facet = normalize(cross(dFdx(position), dFdy(position)));
  float agreement = dot(facet, smooth_normal) / max(length(smooth_normal), 1e-6);
  vec3 normal = abs(agreement) > 0.75 ? normalize(smooth_normal) * sign(agreement) : facet;
  if (is_ghost) {
    float rim = pow(1 - min(abs(dot(normal, normalize(eye.xyz - position))), 1), 2);
    vec3 colour = ink.rgb * (0.3 + 0.6 * daylight(normal)) + rim * (0.5 * ink.rgb + 0.2);
    pixel = vec4(min(colour, 1), 1) * mix(0.8 * ink.a * ink.a, min(2.2 * ink.a, 1), rim);
  } else {
    pixel = vec4(misted(ink.rgb * daylight(normal), position), 1);
  }
}
