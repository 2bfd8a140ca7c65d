// Dear ImGui's triangles, whose places count from the window's top left.
layout(location = 0) in vec2 place;
layout(location = 1) in vec2 texel_in;
layout(location = 2) in vec4 colour_in;
layout(location = 0) uniform vec2 window_size;
out vec2 texel;
out vec4 colour;

void main() {
  texel = texel_in;
  colour = colour_in;
  gl_Position = vec4((place / window_size * 2 - 1) * vec2(1, -1), 0, 1);
}
