#pragma once
#include <deque>
#include <map>

#include "render/frame.hpp"
#include "render/model_store.hpp"

namespace umwelt {

/// Draws soft balls that are out of shape, on a finer mesh than their models have.
class SoftBalls {
 public:
  /// What it adds to `frame` is valid until that ball is placed again or forgotten.
  void place(const ThingState& ball, const Dented& dented, ModelStore& textures, Frame& frame);
  void forget_unused();

 private:
  struct Part {
    std::vector<Vec3> from_middle;  ///< Each vertex, undented.
    gl::Buffer places;
    gl::Buffer paint;
    gl::Buffer triangles;
    gl::VertexArray layout;
    GpuPart gpu;
  };

  const std::deque<Part>& parts_of(const std::shared_ptr<const Thing>& ball, ModelStore& textures);

  std::map<std::weak_ptr<const Thing>, std::deque<Part>, std::owner_less<>> balls_;
};

/// Null if the thing is in shape.
const Dented* dents_of(const Snapshot& snapshot, const Thing& thing);

}  // namespace umwelt
