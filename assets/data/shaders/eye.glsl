// Which eye a fragment is for; see project.glsl. Include view.glsl first.
bool is_for_right_eye() { return gl_FragCoord.x > eye_width_px; }
vec3 eye_position() { return is_for_right_eye() ? eyes[1] : eyes[0]; }
