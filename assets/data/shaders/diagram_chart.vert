// A level square round the eye, out to where the mist hides its edge.
#include "diagram.glsl"

layout(location = 3) uniform vec4 corner;  // And the size of a cell.
out vec3 position;

void main() {
  vec2 reach = (vec2(gl_VertexID & 1, gl_VertexID >> 1) * 2 - 1) * 50;
  position = vec3(eye.x + reach.x, corner.y, eye.z + reach.y);
  gl_Position = clip_from_world * vec4(position, 1);
}
