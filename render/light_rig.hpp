#pragma once
#include <string>

#include "render/clutter.hpp"
#include "render/gl/sampler.hpp"
#include "render/quality.hpp"
#include "render/sun_shadows.hpp"
#include "render/workshop.hpp"

namespace umwelt {

/// All that lit shaders share, as view.glsl declares it: the camera, lights, shadows and clutter.
class LightRig {
 public:
  explicit LightRig(const RenderQuality& quality);

  /// What lit shaders must be compiled with.
  [[nodiscard]] std::string shader_defines() const;

  /// `frame` was made from `snapshot`. The old clutter serves until the workshop has the new.
  void update_clutter(const Snapshot& snapshot, const Frame& frame, Workshop& workshop);
  void cast_shadows(const Frame& frame) { shadows_.update(frame); }
  /// For one or two eyes, whose pictures are this wide and lie side by side.
  void bind(const Frame& frame, std::span<const Viewpoint> eyes, int width_px) const;

 private:
  bool occlusion_;
  SunShadows shadows_;
  Clutter clutter_;
  gl::Texture clutter_texture_;
  std::uint64_t clutter_ordered_ = 0;
  std::optional<Workshop::Order<Clutter>> next_clutter_;
  gl::Buffer view_block_;
  gl::Sampler uncompared_;
};

}  // namespace umwelt
