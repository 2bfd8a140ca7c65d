layout(location = 0) uniform mat4 clip_from_model;

layout(location = 0) in vec3 position;
layout(location = 3) in vec2 uv;

out vec2 surface_uv;

void main() {
  surface_uv = uv;
  gl_Position = clip_from_model * vec4(position, 1);
}
