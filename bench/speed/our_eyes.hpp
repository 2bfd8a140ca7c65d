#pragma once
#include "bench/speed/places.hpp"
#include "perception/vision/visible_world.hpp"

namespace umwelt::bench {

/// The product's side of a race: everyone's wide view of one moment. Unlike an actor's eye it
/// uses no rough meshes, and so draws the same triangles as the peers.
class OurEyes {
 public:
  /// Includes the work that eyes share, of following the world as it moves.
  void look(const Snapshot& world, std::span<const EyeCamera> cameras) {
    visible_.update(world);
    views.resize(cameras.size());
    for (std::size_t i = 0; i < cameras.size(); ++i) {
      rasteriser_.render(cameras[i], visible_.drawables(), views[i]);
    }
  }

  std::vector<View> views;

 private:
  VisibleWorld visible_;
  Rasteriser rasteriser_;
};

/// Counts the pixels in which a peer's views show the same ids as ours.
struct IdTally {
  void add(std::span<const View> ours, std::span<const View> theirs) {
    for (std::size_t view = 0; view < ours.size(); ++view) {
      for (std::size_t i = 0; i < ours[view].ids.size(); ++i, ++pixels) {
        equal += ours[view].ids[i] == theirs[view].ids[i] ? 1 : 0;
      }
    }
  }
  [[nodiscard]] std::pair<std::string, double> fact() const {
    return {"ids_equal_percent", 100 * equal / pixels};
  }

  double equal = 0;
  double pixels = 0;
};

}  // namespace umwelt::bench
