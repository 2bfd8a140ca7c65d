#pragma once
#include <memory>
#include <string>

#include "body/clip/clip.hpp"

namespace umwelt {

/// A clip, and how it is to be played.
struct Performance {
  std::string name;
  std::shared_ptr<const Clip> clip;
  Parts parts;
  float speed = 1;
  float duration_s = 0;  ///< It goes round as often as this takes.
  bool is_waited_for = true;
};

}  // namespace umwelt
