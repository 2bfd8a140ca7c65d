#pragma once
#include <deque>
#include <map>

#include "render/gl/program.hpp"
#include "render/model_store.hpp"
#include "render/pads.hpp"

namespace umwelt {

/// Morphs and skins avatars on the GPU, once a frame. Their parts are then drawn as things are.
class AvatarSkinner {
 public:
  void compile();
  /// Adds a person who has an avatar to a frame, which is valid until the next is made. They have
  /// no parts until the workshop has had time for all.
  void place(const PersonState& state, std::span<const Pad> pads, ModelStore& textures,
             Workshop& workshop, Frame& frame);
  void forget_all_but(const std::vector<PersonState>& people);

  struct ReadyPart;

 private:
  /// A part as its file binds it, shared by all who wear that avatar.
  struct BoundPart {
    gl::Buffer vertices;
    gl::Buffer shifts;
    gl::Buffer triangles;
    GLuint vertex_count = 0;
    GpuPart unposed;  ///< It lacks only a layout.
  };
  struct BoundAvatar {
    /// Until all of it is uploaded.
    std::optional<Workshop::Order<std::vector<ReadyPart>>> order;
    std::vector<BoundPart> parts;
  };
  struct PosedPart {
    gl::Buffer vertices;
    gl::VertexArray layout;
    GpuPart gpu;
  };
  struct PosedAvatar {
    gl::Buffer palette;
    std::deque<PosedPart> parts;
  };
  using Worn = std::shared_ptr<const Avatar>;

  /// Null until all are there.
  const std::vector<BoundPart>* bound_parts(const Worn& avatar, ModelStore& textures,
                                            Workshop& workshop);
  const PosedAvatar& posed_avatar(const Person& person, const std::vector<BoundPart>& parts);

  gl::Program program_;
  std::map<Worn, BoundAvatar> bound_;
  std::map<std::pair<EntityId, Worn>, PosedAvatar> posed_;
};

}  // namespace umwelt
