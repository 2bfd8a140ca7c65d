#include "light.glsl"
#include "portrait.glsl"
#define DIRECTION in
#include "thing_surface.glsl"

layout(binding = 0) uniform sampler2D image;

out vec4 pixel;

// On the side that is seen, however the triangle is wound and even if it has no normals.
vec3 facing_normal() {
  vec3 flat_normal = normalize(cross(dFdx(surface.position), dFdy(surface.position)));
  float side = dot(surface.normal, flat_normal) < 0 ? -1 : 1;
  return normalize(surface.normal * side + flat_normal * 1e-3);
}

void main() {
  vec3 normal = facing_normal();
  vec4 base = vec4(surface.colour, surface.finish.w);
#ifdef TEXTURED
  vec4 texel = texture(image, surface.uv);
  base *= vec4(texel.rgb, base.a < 1 ? texel.a : 1);
#endif
#ifdef CUT_OUT
  if (texel.a < surface.finish.z) discard;
#endif
  float roughness = surface.finish.x;
  float metal = surface.finish.y;
  vec3 toward_eye = normalize(eye_position() - surface.position);

  float contact = open_to_movers(surface.position, normal);
  float open = open_to_scenery(surface.position, normal) * contact;
  vec3 direct = sun * saturate(dot(normal, toward_sun)) * sunlight(surface.position, normal, 0) *
                mix(1, contact, 0.5);
  vec3 lamplit = lamplight(surface.position, normal) * mix(1, open, 0.7);
#ifdef WORN
  Portrait portrait = portrait_light(surface.position, normal, toward_eye, vec3(0.45, 0.37, 0.35));
  vec3 light = 0.7 * direct + 0.9 * portrait.soft * mix(1, open, 0.6);
#else
  vec3 light = direct + ambient_light(normal) * open + lamplit;
#endif
  vec3 diffuse = base.rgb * (1 - metal) * light;

  float edge_on = 1 - saturate(dot(normal, toward_eye));
  vec3 head_on = mix(vec3(0.04), base.rgb, metal);
  vec3 reflectance = mix(head_on, vec3(1), pow(edge_on, 5) * (1 - roughness) * (1 - roughness));
  // With no picture of the surroundings, a mirror shows a bright sky over a dark ground.
  float skyward = smoothstep(-0.2 - roughness, 0.2 + roughness, reflect(-toward_eye, normal).y);
  vec3 mirrored = reflectance * (ambient * mix(0.4, 1.5, skyward) * open + lamplit) *
                  mix(1 - roughness, 1, metal);
  vec3 specular = mirrored + direct * gleam(normal, toward_sun, toward_eye, head_on, roughness);

  pixel = vec4(dithered(roll_off((diffuse + surface.emission) * base.a + specular)), base.a);
}
