// People take the scene's sun, shadows and lamps as things do. The surrounding light, which would
// leave a face flat, is shaped as a portraitist would shape it: most from above and before the
// subject, on the sun's side, and some from behind on the other.

// Light that creeps round the form. Red goes farthest in flesh, so its shade is warm, never grey.
vec3 wrapped(vec3 normal, vec3 toward_light, vec3 wrap) {
  vec3 lit = clamp((dot(normal, toward_light) + wrap) / (1 + wrap), 0, 1);
  return lit * (0.55 + 0.45 * lit);
}

struct Portrait {
  vec3 key;     // Toward it.
  vec3 glint;   // The normal at which an eye shows it.
  vec3 around;  // How bright the surroundings are.
  vec3 soft;    // All of their light that falls on the surface.
};

Portrait portrait_light(vec3 position, vec3 normal, vec3 toward_eye, vec3 wrap) {
  // These follow where the eye is and not how it is turned, so the light holds still as one looks
  // about. Both fade away when looking straight up or down.
  vec3 right = cross(vec3(0, 1, 0), toward_eye);
  vec3 above = cross(toward_eye, right);
  vec3 sunward = right * clamp(3 * dot(right, toward_sun), -1, 1);
  vec3 key = normalize(0.42 * sunward + 0.5 * above + 0.75 * toward_eye);
  vec3 rim = normalize(-0.6 * sunward + 0.45 * above - 0.65 * toward_eye);

  // Whoever has the sun behind them faces all that it lights.
  vec3 bounced = sun * 0.14 * (1 - dot(toward_sun, toward_eye));
  vec3 around = ambient + bounced + 0.5 * lamplight(position, key);
  vec3 soft = 0.6 * ambient_light(normal) + 0.6 * lamplight(position, normal) +
              around * (0.85 * wrapped(normal, key, wrap) + 0.5 * wrapped(normal, rim, vec3(0)));
  return Portrait(key, normalize(toward_eye + 0.27 * (sunward + above)), around, soft);
}
