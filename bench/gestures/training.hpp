#pragma once
#include "core/random.hpp"
#include "perception/gestures/network.hpp"

namespace umwelt::bench {

struct Lesson {
  Signs signs;
  int answer = 0;
  Vec3 way = Vec3::Zero();  ///< For answers but 0, if the network is to give a vector too.
};

struct Syllabus {
  int answers = 0;
  bool has_way = false;
  std::array<int, 2> widths{};  ///< Of the hidden layers.
  int steps = 0;
  float forgetting = 0;  ///< Weight decay.
};

/// By Adam, on the cross entropy of the answer and the squared error of the vector.
Network train(const std::vector<const Lesson*>& lessons, const Syllabus& syllabus, Random random);

}  // namespace umwelt::bench
