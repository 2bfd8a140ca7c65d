#pragma once
#include <map>

#include "body/figure/springs.hpp"
#include "render/frame.hpp"
#include "render/gl/program.hpp"
#include "render/pads.hpp"

namespace umwelt {

/// Morphs, swings and skins built-in humans on the GPU, once a frame, for all shadows and views.
class Skinner {
 public:
  /// Valid until that person is posed again or forgotten.
  PlacedPerson pose(const PersonState& state, std::span<const Pad> pads, Tick tick);
  /// So that nobody of those looks will hold a frame up by appearing.
  void expect(const Appearance& appearance);
  void forget_all_but(const std::vector<PersonState>& people);

 private:
  /// A Skin on the GPU, shared by everyone of those looks.
  struct RestSkin {
    gl::Buffer vertices;
    gl::Buffer shifts;
    std::vector<DetailLevel> levels;
    gl::Triangles forearms;
    GLuint vertex_count = 0;
    std::vector<SpringBone> springs;
  };
  struct PosedSkin {
    gl::Buffer posture;
    gl::Buffer vertices;
    gl::VertexArray layout;
    Springs springs;
  };

  const RestSkin& rest_skin(const Appearance& appearance);
  PosedSkin& posed_skin(const Person& person, const RestSkin& rest);

  gl::Program program_;                     ///< Compiled when first used.
  std::map<std::uint64_t, RestSkin> rest_;  ///< By the hash of the looks.
  std::map<std::pair<EntityId, const RestSkin*>, PosedSkin> posed_;
};

}  // namespace umwelt
