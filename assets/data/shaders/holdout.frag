#include "holdout.glsl"
#define DIRECTION in
#include "thing_surface.glsl"

out vec4 pixel;

void main() {
  vec3 flat_normal = normalize(cross(dFdx(surface.position), dFdy(surface.position)));
  float side = dot(surface.normal, flat_normal) < 0 ? -1 : 1;
  pixel = holdout(surface.position, normalize(surface.normal * side + flat_normal * 1e-3));
}
