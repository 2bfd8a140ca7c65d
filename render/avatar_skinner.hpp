#pragma once
#include <map>

#include "render/frame.hpp"
#include "render/gl/program.hpp"
#include "render/pads.hpp"

namespace umwelt {

/// Morphs and skins avatars on the GPU, once a frame. Their parts are then drawn as things are.
class AvatarSkinner {
 public:
  /// Adds a person who has an avatar to a frame, which is valid until the next is made.
  void place(const PersonState& state, std::span<const Pad> pads, ModelStore& textures,
             Frame& frame);
  void forget_all_but(const std::vector<PersonState>& people);

 private:
  /// A part as its file binds it, shared by all who wear that avatar.
  struct BoundPart {
    gl::Buffer vertices;
    gl::Buffer shifts;
    gl::Triangles forearms;
    GLuint vertex_count = 0;
  };
  struct PosedAvatar {
    gl::Buffer palette;
    std::vector<GpuPart> parts;
  };
  using Worn = std::shared_ptr<const Avatar>;

  const std::vector<BoundPart>& bound_parts(const Worn& avatar);
  const PosedAvatar& posed_avatar(const Person& person, ModelStore& textures);

  gl::Program program_;  ///< Compiled when first used.
  std::map<Worn, std::vector<BoundPart>> bound_;
  std::map<std::pair<EntityId, Worn>, PosedAvatar> posed_;
};

}  // namespace umwelt
