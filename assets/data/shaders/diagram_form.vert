#include "diagram.glsl"

layout(location = 3) uniform mat4 world_from_form;
layout(location = 0) in vec3 position_in;
layout(location = 1) in vec3 normal_in;
out vec3 position;
out vec3 smooth_normal;

void main() {
  position = (world_from_form * vec4(position_in, 1)).xyz;
  smooth_normal = mat3(world_from_form) * normal_in;
  gl_Position = clip_from_world * vec4(position, 1);
}
