#pragma once
#include <array>
#include <bitset>
#include <string>
#include <vector>

#include "render/part_calls.hpp"
#include "render/posed_skin.hpp"

namespace umwelt {

/// Draws a frame's people and things into the bound framebuffer, under the bound LightRig.
class LitPass {
 public:
  LitPass(std::string shader_defines, bool occlusion)
      : defines_(std::move(shader_defines)), occlusion_(occlusion) {}

  /// Or else each program is compiled when it is first used.
  void compile();
  void draw(const Frame& frame, const Outlook& outlook);

 private:
  /// Each has its own program, so that none pays for what it does not use.
  enum Feature : std::uint8_t { textured, cut_out, worn, feature_count };
  using Features = std::bitset<feature_count>;

  const gl::Program& part_program(Features features);
  const gl::Program& figure_program();
  void set_shadowing(bool is_at_hand, const OccluderSet& occluders) const;
  void draw_people(const Frame& frame, const Outlook& outlook);
  void draw_parts(const Frame& frame, const Outlook& outlook, bool opaque_ones);

  std::string defines_;
  bool occlusion_;
  gl::Program figure_program_;
  std::array<gl::Program, 1U << feature_count> part_programs_;
  OccluderRanking occluders_;
  std::vector<ShownPerson> people_;
  std::vector<const PlacedPart*> in_view_;
  PartCalls calls_;
};

}  // namespace umwelt
