#pragma once
#include <map>

#include "render/frame.hpp"
#include "render/gl/program.hpp"

namespace umwelt {

/// Morphs and skins people on the GPU, once a frame, for all shadows and views to share.
class Skinner {
 public:
  /// Valid until that person is posed again or forgotten.
  PlacedPerson pose(const PersonState& state);
  void forget_all_but(const std::vector<PersonState>& people);

 private:
  /// A Skin on the GPU, shared by everyone of that figure.
  struct RestSkin {
    gl::Buffer vertices;
    gl::Buffer shifts;
    gl::Triangles whole;
    gl::Triangles forearms;
    GLuint vertex_count = 0;
  };
  struct PosedSkin {
    gl::Buffer joints;
    gl::Buffer vertices;
    gl::VertexArray layout;
  };

  const RestSkin& rest_skin(Figure figure);
  const PosedSkin& posed_skin(const Person& person);

  gl::Program program_;  ///< Compiled when first used.
  std::map<Figure, RestSkin> rest_;
  std::map<std::pair<EntityId, Figure>, PosedSkin> posed_;
};

}  // namespace umwelt
