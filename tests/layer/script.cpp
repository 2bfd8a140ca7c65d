#include "tests/layer/script.hpp"

#include <cstdlib>
#include <fstream>

namespace umwelt::layer {
namespace {

XrPosef read_pose(std::istream& in) {
  XrPosef pose{};
  auto& [q, p] = pose;
  in >> p.x >> p.y >> p.z >> q.x >> q.y >> q.z >> q.w;
  return pose;
}

template <class Key>
void read_pose(std::istream& in, std::map<Key, XrPosef>& into) {
  if (Key key{}; in >> key) into[key] = read_pose(in);
}

}  // namespace

std::string test_file(const std::string& name) {
  const char* folder = std::getenv("UMWELT_LAYER_FOLDER");
  return folder == nullptr ? "" : folder + ("/" + name);
}

Script read_script() {
  Script script;
  std::ifstream in(test_file("script"));
  for (std::string word; in >> word;) {
    if (word == "head") {
      in >> script.head;
    } else if (word == "bounds") {
      XrExtent2Df& bounds = script.bounds.emplace();
      in >> bounds.width >> bounds.height;
    } else if (word == "tracker") {
      read_pose(in, script.trackers);
    } else if (word == "blend") {
      int mode = 0;
      in >> mode;
      script.blend_modes.push_back(static_cast<XrEnvironmentBlendMode>(mode));
    } else if (word == "plane") {
      ScriptedPlane& plane = script.planes.emplace_back();
      in >> plane.semantic_type >> plane.size.width >> plane.size.height;
      plane.pose = read_pose(in);
    } else if (word == "gaze") {
      script.gaze = read_pose(in);
    } else if (word == "stage") {
      script.stage = read_pose(in);
    } else if (word == "settings") {
      in >> script.only_format >> script.allows_planes >> script.measures_move >> script.shot;
    } else {
      read_pose(in, word == "t_pose" ? script.t_pose : script.joints);
    }
  }
  return script;
}

}  // namespace umwelt::layer
