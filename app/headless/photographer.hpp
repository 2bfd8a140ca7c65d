#pragma once
#include "app/headless/framing.hpp"
#include "app/mind/minds_eye.hpp"
#include "app/speech/subtitles.hpp"
#include "render/renderer.hpp"
#include "sim/records/show.hpp"

namespace umwelt {

/// Takes the pictures for --shot and --video, with the current GL context: through the eyes of
/// whoever --view names, else the scene's camera, else one that frames the people.
class Photographer {
 public:
  Photographer(const Options& options, std::optional<CameraSetup> camera);

  Image take(const Show& show);
  /// Of the last picture.
  [[nodiscard]] const DrawingCost& cost() const { return renderer_.cost(); }

 private:
  Viewpoint viewpoint(const Snapshot& world);

  std::string view_;
  std::optional<CameraSetup> camera_;
  float aspect_;
  Framing framing_;
  MindsEye mind_;
  Subtitles subtitles_;
  Renderer renderer_;
  Canvas canvas_;
};

}  // namespace umwelt
