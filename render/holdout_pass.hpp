#pragma once
#include <string>

#include "render/part_calls.hpp"
#include "render/posed_skin.hpp"
#include "render/recorded_depth.hpp"

namespace umwelt {

/// A frame's two halves, for a picture that real things show through.
struct PartedFrame {
  Frame real;  ///< With the viewer, whose body is there in the flesh.
  Frame unreal;
};

PartedFrame part_real_from_unreal(const Frame& frame, const std::vector<EntityId>& real,
                                  EntityId viewer);

/// Draws what is real into the bound framebuffer, under the bound LightRig. It writes depth and no
/// colour, and as alpha the share of the light that the unreal half keeps from it.
class HoldoutPass {
 public:
  HoldoutPass(const std::string& shader_defines, bool occlusion);

  /// Before `draw`, for a view of one eye.
  void draw_recorded(const Frame& casters, const Viewpoint& viewpoint, const RecordedDepth& depth);
  void draw(const PartedFrame& frame, const Outlook& outlook);

 private:
  void catch_shadows(const Frame& casters, Reality reality, const OccluderSet& occluders) const;

  std::string defines_;
  bool occlusion_;
  gl::Program surfaces_;
  gl::Program recorded_;  ///< Compiled when first used.
  gl::VertexArray no_vertices_;
  OccluderRanking occluders_;
  PartCalls calls_;
  std::vector<ShownPerson> people_;
};

}  // namespace umwelt
