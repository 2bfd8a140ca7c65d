#pragma once
#include <map>
#include <memory>
#include <string>
#include <vector>

namespace umwelt {

struct TaughtGesture;

/// The gestures that an actor has been taught, and how she answers each that she sees.
struct Repertoire {
  std::vector<std::shared_ptr<const TaughtGesture>> taught;
  /// From a gesture's name to "come", "halt", "fetch", or the name of one to make in return.
  std::map<std::string, std::string> answers{
      {"wave", "wave"}, {"bow", "bow"}, {"beckon", "come"}, {"stop", "halt"}, {"point", "fetch"}};
};

}  // namespace umwelt
