#pragma once
#include <vector>

#include "body/joints.hpp"
#include "perception/vision/clustered_mesh.hpp"

namespace umwelt {

/// The members of crowds as meshes for eyes. Those of about one height share them.
class MemberShapes {
 public:
  struct Body {
    std::vector<std::pair<Joint, ClusteredMesh>> parts;  ///< The coarse body, less its fingers.
    ClusteredMesh outline;  ///< For a distance: trunk and head over the origin, facing -Z.
  };

  MemberShapes();

  [[nodiscard]] const Body& of(float height_m) const;

 private:
  std::vector<Body> bodies_;
};

}  // namespace umwelt
