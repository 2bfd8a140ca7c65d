// Two eyes are drawn in one pass, side by side on one sheet: each thing has an instance for each,
// which is clipped where the other's half begins. Include view.glsl first.
void project(vec3 place) {
  bool is_right = (gl_InstanceID & (eye_count - 1)) == 1;
  vec4 point = vec4(place, 1);
  gl_Position = is_right ? clip_from_world[1] * point : clip_from_world[0] * point;
  gl_ClipDistance[0] = eye_count == 1 ? 1 : is_right ? gl_Position.x : -gl_Position.x;
}
