// What every lit shader shares; render/light_rig.cpp fills it. Colours are linear light.

// Takes the sun's frame to a shadow map's texels and depth.
struct ShadowWindow {
  vec3 origin;
  float texel_m;
  vec3 scale;
};

struct Lamp {
  vec3 position;
  vec3 colour;
};

layout(std140, binding = 0) uniform View {
  mat4 clip_from_world[2];  // To each eye's own half of the sheet, if there are two.
  mat4 sun_from_world;
  vec3 eyes[2];
  int eye_count;
  float eye_width_px;
  vec3 toward_sun;
  vec3 sun;
  vec3 ambient;
  ShadowWindow scenery_window;
  ShadowWindow mover_window;
  vec3 clutter_corner;
  vec3 clutter_scale;
  vec2 clutter_spread_m;  // Of the fine blur and the wide one.
  Lamp lamps[LAMPS];
};

layout(binding = 1) uniform sampler2DShadow scenery_shadows;
layout(binding = 2) uniform sampler2DShadow mover_shadows;
layout(binding = 3) uniform sampler3D clutter;

float saturate(float x) { return clamp(x, 0.0, 1.0); }
