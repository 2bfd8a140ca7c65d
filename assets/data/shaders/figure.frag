// People take the scene's sun, shadows and lamps as things do. The surrounding light, which would
// leave a face flat, is shaped as a portraitist would shape it: most from above and before the
// subject, on the sun's side, and some from behind on the other.
#include "light.glsl"
#define DIRECTION in
#include "figure_surface.glsl"

out vec4 pixel;

// Light that creeps round the form. Red goes farthest in flesh, so its shade is warm, never grey.
vec3 wrapped(vec3 normal, vec3 toward_light, vec3 wrap) {
  vec3 lit = clamp((dot(normal, toward_light) + wrap) / (1 + wrap), 0, 1);
  return lit * (0.55 + 0.45 * lit);
}

float highlight(vec3 normal, vec3 toward_light, vec3 toward_eye) {
  return pow(max(dot(normal, normalize(toward_light + toward_eye)), 1e-3), surface.tightness);
}

void main() {
  float flesh = surface.nature.x;
  vec3 normal = normalize(surface.normal);
  vec3 toward_eye = normalize(eye - surface.position);
  // These follow where the eye is and not how it is turned, so the light holds still as one looks
  // about. Both fade away when looking straight up or down.
  vec3 right = cross(vec3(0, 1, 0), toward_eye);
  vec3 above = cross(toward_eye, right);
  vec3 sunward = right * clamp(3 * dot(right, toward_sun), -1, 1);
  vec3 key = normalize(0.42 * sunward + 0.5 * above + 0.75 * toward_eye);
  vec3 rim = normalize(-0.6 * sunward + 0.45 * above - 0.65 * toward_eye);

  vec3 wrap = mix(vec3(0.35), vec3(0.62, 0.4, 0.34), flesh);
  vec3 own_open = mix(mix(vec3(0.2), vec3(0.4, 0.14, 0.09), flesh), vec3(1), surface.openness);
  float open = mix(1, open_to_scenery(surface.position, normal), 0.6) *
               mix(1, open_to_movers(surface.position, normal), 0.6);
  vec3 lamplit = lamplight(surface.position, normal);
  // Whoever has the sun behind them faces all that it lights.
  vec3 bounced = sun * 0.14 * (1 - dot(toward_sun, toward_eye));
  vec3 around = ambient + bounced + 0.5 * lamplight(surface.position, key);
  vec3 soft = 0.6 * ambient_light(normal) + 0.6 * lamplit +
              around * (0.85 * wrapped(normal, key, wrap) + 0.5 * wrapped(normal, rim, vec3(0)));

  float seen = sunlight(surface.position, normal, 0.008);
  vec3 sunny = sun * mix(vec3(seen), vec3(seen * (2 - seen), seen, seen), 0.6 * flesh);
  vec3 light = soft * open + 0.7 * sunny * wrapped(normal, toward_sun, wrap - 0.3);
  light *= mix(vec3(1), vec3(1.1, 1.04, 0.98), flesh);  // What enters skin comes out warmer.
  // Eyes and teeth look dead in shade, so they are lit evenly.
  vec3 even = 1.4 * around * open + 0.3 * sunny;
  light = mix(light, even, 0.6 * surface.nature.y);

  vec3 gleam = 1.2 * around * highlight(normal, key, toward_eye) +
               sunny * highlight(normal, toward_sun, toward_eye) * saturate(4 * dot(normal, toward_sun));
  vec3 colour = surface.colour * light * own_open +
                surface.shine * gleam * surface.openness * surface.openness;

  float off_catchlight = distance(normal, normalize(toward_eye + 0.27 * (sunward + above)));
  float catchlight = surface.nature.z * (1 - smoothstep(0.11, 0.14, off_catchlight));
  pixel = vec4(roll_off(mix(colour, vec3(2 * even.g), catchlight)), 1);
}
