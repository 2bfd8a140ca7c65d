// How much of the surrounding light reaches a surface, from 0 to 1.

#if OCCLUDERS == 0

float open_to_scenery(vec3 position, vec3 normal) { return 1; }
float open_to_movers(vec3 position, vec3 normal) { return 1; }

#else

// Four for each rounded box: its centre and radius, then each axis and its half size.
layout(location = 5) uniform vec4 occluders[4 * OCCLUDERS];

// Looks at the clutter far enough in front of the surface that the surface itself adds little.
float open_to_scenery(vec3 position, vec3 normal) {
  vec3 at = (position - clutter_corner) * clutter_scale;
  vec3 ahead = normal * clutter_scale * 2.6;
  vec2 near = vec2(textureLod(clutter, at + ahead * clutter_spread_m.x, 0).x,
                   textureLod(clutter, at + ahead * clutter_spread_m.y, 0).y);
  vec2 open = 1 / (1 + vec2(0.75, 0.7) * max(near - 0.07, 0));
  return open.x * open.y;
}

// A box hides as much as the ball of its radius that is nearest within it.
float open_to_movers(vec3 position, vec3 normal) {
  float open = 1;
#ifndef NO_MOVERS
  for (int i = 0; i < 4 * OCCLUDERS; i += 4) {
    vec3 to_centre = occluders[i].xyz - position;
    vec3 to_ball = to_centre;
    for (int k = 1; k <= 3; ++k) {
      vec4 axis = occluders[i + k];
      to_ball -= axis.xyz * clamp(dot(to_centre, axis.xyz), -axis.w, axis.w);
    }
    float nearness = inversesqrt(dot(to_ball, to_ball) + 1e-8);
    float sine = min(occluders[i].w * nearness, 1);
    float hidden = saturate(dot(normal, to_ball) * nearness) * max(sine * sine - 1.0 / 25, 0);
    open *= 1 - min(1.5 * hidden, 0.8);
  }
#endif
  return open;
}

#endif
