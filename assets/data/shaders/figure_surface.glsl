// What figure.vert hands to figure.frag. Define DIRECTION as out or in first.
DIRECTION Surface {
  vec3 position;
  centroid vec3 normal;
  centroid vec3 colour;
  centroid float openness;
  centroid vec4 mirror;  // Reflectance head on, and roughness.
  centroid vec3 slope;   // Of the grain.
  float phase;
  vec4 cloth;  // The place at rest, and how far it is woven.
  centroid vec4 nature;  // How far it is flesh, is sunk in the face, is an eye, and is hair.
} surface;
