// Presses the pads of fingers flat against what they touch. See render/pads.hpp.
layout(location = 16) uniform int pad_count;
layout(location = 17) uniform vec4 pads[2 * 40];

void press_pads(inout vec3 position, inout vec3 normal) {
  for (int i = 0; i < pad_count; ++i) {
    vec4 sensor = pads[2 * i];
    vec4 plane = pads[2 * i + 1];
    vec3 off = position - sensor.xyz;
    float share = 1 - smoothstep(1.4 * sensor.w, 2.2 * sensor.w, length(off));
    if (share == 0) continue;
    float height = dot(plane, vec4(position, 1));
    // The pulp that is pushed in comes out at the sides.
    float give = max(sensor.w - dot(plane, vec4(sensor.xyz, 1)), 0);
    vec3 sideways = (off - plane.xyz * dot(off, plane.xyz)) / sensor.w;
    position += sideways * (0.5 * give * share * (1 - smoothstep(0, 1.2 * sensor.w, height)));
    position -= plane.xyz * (min(height, 0) * share);
    normal = mix(normal, -plane.xyz, share * (1 - smoothstep(-0.0005, 0.0005, height)));
  }
}
