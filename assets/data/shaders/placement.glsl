// What goes with each part that is drawn, as Placement in render/part_calls.hpp.
layout(location = 10) in mat3x4 world_from_model;  // Its rows.
layout(location = 13) in vec4 material_colour;     // And opacity.
layout(location = 14) in vec3 emission;
layout(location = 15) in vec3 finish;  // Roughness, metal and alpha cutoff.
