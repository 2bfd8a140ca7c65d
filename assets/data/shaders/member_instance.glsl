// One member of a crowd, as MemberInstance in render/throngs/crowd_meshes.hpp.
layout(location = 7) in vec4 stand;   // The point under her, and her scale.
layout(location = 8) in vec3 stance;  // The way that she faces, as x and z, and her bones.
