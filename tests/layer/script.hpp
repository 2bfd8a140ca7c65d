#pragma once
#include <openxr/openxr.h>

#include <map>
#include <optional>
#include <string>

namespace umwelt::layer {

/// What the test wants the layer to report. Poses are in the stage's frame.
struct Script {
  std::string head = "tracked";  ///< Or "untracked", or "invalid".
  std::optional<XrExtent2Df> bounds;
  std::map<int, XrPosef> t_pose;  ///< By the extension's number for the joint.
  std::map<int, XrPosef> joints;
  std::map<std::string, XrPosef> trackers;  ///< By role.
};

/// A file of the test's, in the folder that UMWELT_LAYER_FOLDER names.
std::string test_file(const std::string& name);
/// From `script`, in the format that tests/e2e/layer.py writes.
Script read_script();

}  // namespace umwelt::layer
