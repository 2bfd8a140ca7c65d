// What figure.vert hands to figure.frag. Define DIRECTION as out or in first.
DIRECTION Surface {
  vec3 position;
  centroid vec3 normal;
  centroid vec3 colour;
  centroid float openness;
  centroid vec3 shine;  // The highlight's colour.
  centroid float tightness;
  centroid vec3 nature;  // How far it is flesh, is sunk in the face, and is an eye.
} surface;
