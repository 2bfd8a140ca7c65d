#include "world/flock_view.hpp"

namespace umwelt {

std::shared_ptr<const FlockView> mix(const std::shared_ptr<const FlockView>& earlier,
                                     const std::shared_ptr<const FlockView>& later, float t) {
  if (!earlier || !later || earlier->birds.size() != later->birds.size()) return later;
  const auto between = std::make_shared<FlockView>(*later);
  for (std::size_t i = 0; i < between->birds.size(); ++i) {
    const Bird& was = earlier->birds[i];
    Bird& bird = between->birds[i];
    bird.pose = mix(was.pose, bird.pose, t);
    const float beat = mix(was.beat, bird.beat < was.beat ? bird.beat + 1 : bird.beat, t);
    bird.beat = beat - std::floor(beat);
    bird.effort = mix(was.effort, bird.effort, t);
    bird.spread = mix(was.spread, bird.spread, t);
    bird.peck = mix(was.peck, bird.peck, t);
  }
  return between;
}

}  // namespace umwelt
