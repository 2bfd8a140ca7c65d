#include "tests/layer/script.hpp"

#include <cstdlib>
#include <fstream>

namespace umwelt::layer {
namespace {

template <class Key>
void read_pose(std::istream& in, std::map<Key, XrPosef>& into) {
  Key key{};
  XrPosef pose{};
  auto& [q, p] = pose;
  if (in >> key >> p.x >> p.y >> p.z >> q.x >> q.y >> q.z >> q.w) into[key] = pose;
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
    } else {
      read_pose(in, word == "t_pose" ? script.t_pose : script.joints);
    }
  }
  return script;
}

}  // namespace umwelt::layer
