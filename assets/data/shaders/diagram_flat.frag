// Plates, lines, letters and pictures, each with a soft edge of its own.
#include "diagram.glsl"

const int plate = 1, line = 2, letter = 3, picture = 4;

layout(location = 3) uniform float opacity;
layout(binding = 0) uniform sampler2D source;
in vec2 place;
in vec4 ink;
flat in vec4 outline;
flat in int fill;
out vec4 pixel;

float outside_plate() {
  vec2 beyond = abs(place) - outline.xy + outline.z;
  float outside = length(max(beyond, 0)) + min(max(beyond.x, beyond.y), 0) - outline.z;
  return outline.w > 0 ? abs(outside + outline.w / 2) - outline.w / 2 : outside;
}

// A dark rim lets a pale stroke be seen on a pale wall.
vec4 rimmed(float outside, float step) {
  float core = coverage(outside, step);
  return vec4(ink.rgb * core, max(core, 0.55 * coverage(outside - 0.8, step)));
}

// Four samples, as small letters have strokes thinner than a pixel. The field falls by 1/10 a texel.
float letter_coverage(vec2 across, vec2 down, float texels) {
  float sum = 0;
  for (int i = 0; i < 4; ++i) {
    vec2 at = place + across * ((i & 1) - 0.5) * 0.45 + down * ((i >> 1) - 0.5) * 0.45;
    sum += coverage((0.5 - textureLod(source, at, 0).r) * 10, 0.6 * texels);
  }
  // Blended in linear light, pale letters on a dark plate would swell.
  return pow(sum / 4, 1.6);
}

// Square texels, blended only across their borders.
vec4 crisp_texel(vec2 step) {
  vec2 size = textureSize(source, 0);
  vec2 border = round(place * size);
  vec2 off = clamp((place * size - border) / (step * size), -0.5, 0.5);
  return textureLod(source, (border + off) / size, 0);
}

void main() {
  vec2 across = dFdx(place), down = dFdy(place);
  vec2 step = sqrt(across * across + down * down);
  pixel = vec4(ink.rgb, 1);
  if (fill == line) {
    pixel = rimmed(abs(place.y) - outline.y, step.y);
  } else if (fill == plate) {
    float outside = outside_plate(), mean_step = (step.x + step.y) / 2;
    pixel = outline.w > 0 ? rimmed(outside, mean_step) : pixel * coverage(outside, mean_step);
  } else if (fill == letter) {
    pixel *= letter_coverage(across, down, (step.x + step.y) / 2 * textureSize(source, 0).x);
  } else if (fill == picture) {
    pixel.rgb = crisp_texel(step).rgb;
  }
  pixel *= ink.a * opacity;
}
