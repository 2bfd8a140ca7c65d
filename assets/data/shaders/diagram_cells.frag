#include "diagram.glsl"

layout(location = 3) uniform vec2 cell;
in vec2 place;
in vec4 colour;
out vec4 pixel;

void main() {
  vec2 step = fwidth(place);
  if (cell.y > 0) {
    float disc = coverage(length(place - 0.5) - 0.4, min(max(step.x, step.y), 0.6));
    pixel = vec4(colour.rgb, 1) * colour.a * disc;
  } else {
    pixel = vec4(colour.rgb * (1 - 0.4 * seams(place, step)), 1);
  }
}
