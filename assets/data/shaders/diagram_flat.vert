#include "diagram.glsl"

// See FlatVertex.
layout(location = 0) in vec3 position;
layout(location = 1) in vec2 place_in;
layout(location = 2) in vec4 ink_in;
layout(location = 3) in vec4 outline_in;
layout(location = 4) in float fill_in;
out vec2 place;
out vec4 ink;
flat out vec4 outline;
flat out int fill;

void main() {
  place = place_in;
  ink = ink_in;
  outline = outline_in;
  fill = int(fill_in);
  gl_Position = clip_from_world * vec4(position, 1);
}
