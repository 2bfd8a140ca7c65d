#include "light.glsl"
#include "portrait.glsl"
#define DIRECTION in
#include "figure_surface.glsl"

out vec4 pixel;

vec3 highlight(vec3 normal, vec3 toward_light, vec3 toward_eye) {
  // Hair and pores hide most of what a smooth surface would mirror at a grazing angle.
  vec3 most = 6 * surface.mirror.rgb;
  return min(gleam(normal, toward_light, toward_eye, surface.mirror.rgb, surface.mirror.a), most) *
         saturate(dot(normal, toward_light));
}

// From -1 to 1 and back in each unit.
vec3 zigzag(vec3 x) { return 4 * abs(fract(x) - 0.5) - 1; }

// Threads, and the flecks of uneven yarn. Each fades out before it is as small as a pixel.
float weave() {
  vec3 mm = 1000 * surface.cloth.xyz;
  float pixel_mm = length(fwidth(mm));
  vec3 threads = zigzag(mm / 2.6);
  vec3 flecks = zigzag(mm / vec3(7, 11, 8) + 0.8 * zigzag(mm.yzx / vec3(13, 9, 17)));
  return surface.cloth.w * (0.055 * (threads.x + threads.z) * threads.y * saturate(1.5 - 0.7 * pixel_mm) +
                            0.05 * (flecks.x + flecks.z) * flecks.y * saturate(1.3 - 0.2 * pixel_mm));
}

// Strands finer than a lock's ridges, from about -1 to 1. They too fade out before they alias.
float streaks() {
  vec3 rates = vec3(0.61, 2.3, 4.7);
  vec3 shown = clamp(1.5 - 0.55 * rates * fwidth(surface.phase), 0, 1);
  return dot(sin(surface.phase * rates + vec3(1, 2, 0)), shown) * 0.45;
}

// Each hair is a thread, and mirrors light all round itself (Kajiya and Kay 1989). Hairs lie a
// little tilted to each other, so the band of light that they make together is ragged.
float sheen(vec3 normal, vec3 toward_light, vec3 toward_eye, float streak) {
  vec3 along = cross(surface.slope, normal);
  float off = dot(along / (length(along) + 1e-5), normalize(toward_light + toward_eye));
  off += 0.09 * streak;
  return exp(-42 * off * off) * saturate(4 * length(along)) * saturate(dot(normal, toward_light));
}

void main() {
  float flesh = surface.nature.x;
  // Ridges are round on top and sharp between, where they are also darker.
  vec3 slope = surface.slope * saturate(1.5 - 0.55 * fwidth(surface.phase));
  float crest = cos(surface.phase);
  float trough = 0.25 * (1 - crest) * (1 - crest);
  vec3 normal = normalize(normalize(surface.normal) + slope * sin(surface.phase) * (0.6 + trough));
  vec3 albedo = surface.colour * (1 + weave() + length(slope) * (0.2 - 0.55 * trough));
  float hair = surface.nature.w;
  float streak = hair * streaks() * saturate(4 * length(surface.slope));
  albedo *= 1 + 0.16 * streak;
  vec3 toward_eye = normalize(eye_position() - surface.position);

  vec3 wrap = mix(vec3(0.35), vec3(0.62, 0.4, 0.34), flesh);
  float ruddy = max(flesh, 0.6 * (surface.nature.y - surface.nature.z));  // As inside a mouth, too.
  vec3 own_open = mix(mix(vec3(0.2), vec3(0.4, 0.14, 0.09), ruddy), vec3(1), surface.openness);
  float open = mix(1, open_to_scenery(surface.position, normal), 0.6) *
               mix(1, open_to_movers(surface.position, normal), 0.6);
  Portrait portrait = portrait_light(surface.position, normal, toward_eye, wrap);

  float seen = sunlight(surface.position, normal, 0.008);
  vec3 sunny = sun * mix(vec3(seen), vec3(seen * (2 - seen), seen, seen), 0.6 * flesh);
  vec3 light = portrait.soft * open + 0.7 * sunny * wrapped(normal, toward_sun, wrap - 0.3);
  light *= mix(vec3(1), vec3(1.1, 1.04, 0.98), flesh);  // What enters skin comes out warmer.
  // Eyes and teeth look dead in shade, so they are lit evenly.
  vec3 even = 1.4 * portrait.around * open + 0.3 * sunny;
  light = mix(light, even, 0.6 * surface.nature.y);

  vec3 mirrored = 1.2 * portrait.around * highlight(normal, portrait.key, toward_eye) +
                  sunny * highlight(normal, toward_sun, toward_eye);
  mirrored += hair * portrait.around * (0.02 + 0.55 * albedo) * (1 + 0.5 * streak) *
              sheen(normalize(surface.normal), portrait.key, toward_eye, streak);
  // The fuzz on cloth catches the light where it is seen edge on.
  float edge_on = 1 - saturate(dot(normal, toward_eye));
  albedo += surface.cloth.w * edge_on * edge_on * edge_on * (0.3 * albedo + 0.03);
  vec3 colour = albedo * light * own_open + mirrored * surface.openness * surface.openness;

  float off_catchlight = distance(normal, portrait.glint);
  float catchlight = surface.nature.z * (1 - smoothstep(0.11, 0.14, off_catchlight));
  pixel = vec4(roll_off(mix(colour, vec3(2 * even.g), catchlight)), 1);
}
