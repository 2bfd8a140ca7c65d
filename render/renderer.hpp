#pragma once
#include <memory>

#include "render/diagram/diagram.hpp"
#include "render/drawing_cost.hpp"
#include "render/quality.hpp"
#include "render/recorded_depth.hpp"
#include "render/target.hpp"
#include "render/viewpoint.hpp"
#include "render/wait.hpp"
#include "world/snapshot.hpp"

namespace umwelt {

/// What one eye of a headset sees, and where that goes.
struct EyeView {
  Viewpoint viewpoint;
  Target target;
};

/// Draws snapshots. An OpenGL 4.5 core context must be current for as long as it lives.
///
/// Its calls set the state that they need. They leave depth test, blending, scissor and sRGB
/// conversion off, and `draw` leaves its target's framebuffer bound and its viewport set.
class Renderer {
 public:
  /// Throws std::runtime_error if the context will not do.
  explicit Renderer(const RenderQuality& quality = {});
  Renderer(const Renderer&) = delete;
  Renderer& operator=(const Renderer&) = delete;
  ~Renderer();

  /// Compiles every shader that a frame may need. Otherwise each is compiled when first needed.
  void compile_shaders();
  /// Once a frame: uploads what is new and places the people. To wait for a figure's first
  /// appearance takes seconds, unless it is cached. The diagram is drawn over the world, or in its
  /// stead.
  void prepare(const Snapshot& snapshot, Diagram diagram = {}, Wait wait = Wait::for_all);
  /// False while the prepared frame lacks something that it did not wait for.
  [[nodiscard]] bool is_whole() const;
  /// Once for each view of the prepared frame. Touches only the target's viewport.
  /// A see-through view takes `recorded`, which is of the viewport's size, as real too.
  void draw(const Viewpoint& viewpoint, const Target& target, const RecordedDepth& recorded = {});
  /// Both eyes of one viewer, in one pass if their targets are of one size.
  void draw(const std::array<EyeView, 2>& eyes);

  /// Of the frame last prepared, with all that has been drawn of it.
  [[nodiscard]] const DrawingCost& cost() const;

 private:
  struct Stages;
  std::unique_ptr<Stages> stages_;
};

}  // namespace umwelt
