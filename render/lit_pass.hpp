#pragma once
#include <array>
#include <bitset>
#include <string>
#include <vector>

#include "render/frame.hpp"
#include "render/gl/program.hpp"

namespace umwelt {

/// Draws a frame's people and things into the bound framebuffer, under the bound LightRig.
class LitPass {
 public:
  LitPass(std::string shader_defines, bool occlusion)
      : defines_(std::move(shader_defines)), occlusion_(occlusion) {}

  void draw(const Frame& frame, const Viewpoint& viewpoint, int height_px);

 private:
  /// Each has its own program, so that none pays for what it does not use.
  enum Feature : std::uint8_t { textured, cut_out, worn, feature_count };
  using Features = std::bitset<feature_count>;

  void use(Features features);
  void set_shadowing(const Frame& frame, const Viewpoint& viewpoint, EntityId receiver,
                     const Box& bounds) const;
  void draw_person(const Frame& frame, const Viewpoint& viewpoint, const PlacedPerson& person,
                   int height_px);
  void draw_part(const Frame& frame, const Viewpoint& viewpoint, const PlacedPart& placed);

  std::string defines_;
  bool occlusion_;
  // Compiled when first used.
  gl::Program figure_program_;
  std::array<gl::Program, 1U << feature_count> part_programs_;
  std::vector<const PlacedPart*> in_view_;
};

}  // namespace umwelt
