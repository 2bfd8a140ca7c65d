// Averages a pixel's samples in linear light, and encodes it if the target holds sRGB.
layout(location = 0) uniform ivec2 corner;
layout(location = 1) uniform bool encodes;
#if SAMPLES > 1
layout(binding = 0) uniform sampler2DMS film;
#else
layout(binding = 0) uniform sampler2D film;
#endif

out vec4 pixel;

vec3 encode_srgb(vec3 linear) {
  return mix(1.055 * pow(linear, vec3(1 / 2.4)) - 0.055, 12.92 * linear,
             lessThan(linear, vec3(0.0031308)));
}

void main() {
  vec4 sum = vec4(0);
  for (int i = 0; i < SAMPLES; ++i) sum += texelFetch(film, ivec2(gl_FragCoord.xy) - corner, i);
  pixel = sum / SAMPLES;
  if (encodes) pixel.rgb = encode_srgb(pixel.rgb);
}
