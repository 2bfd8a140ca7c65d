#pragma once
#include <functional>

#include "render/frame.hpp"
#include "render/gl/stream.hpp"
#include "render/outlook.hpp"

namespace umwelt {

/// Gathers parts into as few draw calls as will leave the picture the same. Place, colour and
/// finish go with each part, as placement.glsl reads them, and need no call of their own.
class PartCalls {
 public:
  /// What all parts of a call have in common.
  struct State {
    GLuint texture = 0;
    bool has_holes = false;
    bool is_worn = false;
    bool is_at_hand = false;
    bool hides_backs = false;  ///< Of its closed patches.

    bool operator==(const State&) const = default;
  };
  /// Is to choose the program and set its uniforms. The texture and the culling are set for it.
  using SetUp = std::function<void(const State&, const OccluderSet&)>;

  /// Parts that are blended must be drawn in order. Of others, each call keeps its own order, and
  /// the calls follow the order of their last parts.
  void begin(bool keeps_order);
  /// Those of its patches that may show, each as coarse as it may be.
  void add(const PlacedPart& placed, const Outlook& outlook, State state,
           const OccluderSet& occluders = {});
  void draw(const SetUp& set_up);

  /// For drawing a skin, which is posed in the world's frame, with the shaders of parts.
  static void place_in_world();

  struct Placement {
    std::array<Vec4, 3> rows;  ///< Of world from model.
    Vec4 colour;               ///< And opacity.
    Vec4 emission;
    Vec4 finish;  ///< Roughness, metal and alpha cutoff.
  };

 private:
  struct Call {
    const gl::VertexArray* layout = nullptr;
    State state;
    OccluderSet occluders;
    std::vector<EntityId> movers;  ///< No occluder of theirs may join.
    std::vector<gl::DrawCommand> commands;
  };

  Call& call_for(const PlacedPart& placed, const State& state, const OccluderSet& occluders);

  bool keeps_order_ = false;
  std::vector<Call> calls_;  ///< Those beyond the first `used_` are kept for their memory.
  std::size_t used_ = 0;
  std::vector<Placement> placements_;
  std::vector<gl::DrawCommand> commands_;
  gl::Stream placement_stream_;
  gl::Stream command_stream_;
};

}  // namespace umwelt
