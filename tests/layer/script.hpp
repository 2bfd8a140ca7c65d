#pragma once
#include <openxr/openxr.h>

#include <map>
#include <optional>
#include <string>
#include <vector>

namespace umwelt::layer {

struct ScriptedPlane {
  int semantic_type = 0;
  XrExtent2Df size{};
  XrPosef pose{};
};

/// What the test wants the layer to report. Poses are in the frame of Monado's stage.
struct Script {
  std::string head = "tracked";  ///< Or "untracked", or "invalid".
  std::optional<XrPosef> gaze;
  std::optional<XrExtent2Df> bounds;
  std::map<int, XrPosef> t_pose;  ///< By the extension's number for the joint.
  std::map<int, XrPosef> joints;
  std::map<std::string, XrPosef> trackers;  ///< By role.
  std::vector<XrEnvironmentBlendMode> blend_modes;
  std::int64_t only_format = 0;  ///< Of swapchains; 0 for all that Monado has.
  std::vector<ScriptedPlane> planes;
  bool allows_planes = true;
  std::optional<XrPosef> stage;  ///< As the application gets it.
  bool measures_move = true;     ///< Whether a move of the stage is announced with its size.
  int shot = 0;                  ///< Each new number asks for a picture.
};

/// A file of the test's, in the folder that UMWELT_LAYER_FOLDER names.
std::string test_file(const std::string& name);
/// From `script`, in the format that tests/e2e/layer.py writes.
Script read_script();

}  // namespace umwelt::layer
