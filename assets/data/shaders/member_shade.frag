in vec2 from_middle;
in float darkness;

out vec4 pixel;

void main() { pixel = vec4(0, 0, 0, darkness * smoothstep(1, 0.1, length(from_middle))); }
