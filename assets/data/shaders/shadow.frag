// Lets the sun through a texture's holes. Solid casters need no fragment shader.
layout(binding = 0) uniform sampler2D image;

in vec2 surface_uv;
flat in float alpha_cutoff;

void main() {
  if (texture(image, surface_uv).a < alpha_cutoff) discard;
}
