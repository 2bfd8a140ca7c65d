// What thing.vert and bird.vert hand on. Define DIRECTION as out or in first.
DIRECTION Surface {
  centroid vec3 colour;
  vec3 position;
  vec3 normal;
  vec2 uv;
  flat vec3 emission;
  flat vec4 finish;  // Roughness, metal, alpha cutoff and opacity.
} surface;
