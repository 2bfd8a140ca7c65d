layout(binding = 0) uniform sampler2D picture;
in vec2 texel;
in vec4 colour;
out vec4 shown;

void main() { shown = colour * texture(picture, texel); }
