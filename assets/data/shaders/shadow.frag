// Lets the sun through a texture's holes. Solid casters need no fragment shader.
layout(location = 1) uniform float alpha_cutoff;
layout(binding = 0) uniform sampler2D image;

in vec2 surface_uv;

void main() {
  if (texture(image, surface_uv).a < alpha_cutoff) discard;
}
