#pragma once
#include <string>

#include "render/clutter.hpp"
#include "render/gl/sampler.hpp"
#include "render/quality.hpp"
#include "render/sun_shadows.hpp"

namespace umwelt {

/// All that lit shaders share, as view.glsl declares it: the camera, lights, shadows and clutter.
class LightRig {
 public:
  explicit LightRig(const RenderQuality& quality);

  /// What lit shaders must be compiled with.
  [[nodiscard]] std::string shader_defines() const;

  /// `frame` was made from `snapshot`.
  void update_clutter(const Snapshot& snapshot, const Frame& frame);
  void cast_shadows(const Frame& frame) { shadows_.update(frame); }
  void bind(const Frame& frame, const Viewpoint& viewpoint) const;

 private:
  bool occlusion_;
  SunShadows shadows_;
  Clutter clutter_;
  gl::Texture clutter_texture_;
  std::uint64_t clutter_measured_ = 0;
  gl::Buffer view_block_;
  gl::Sampler uncompared_;
};

}  // namespace umwelt
