#include "app/composite/performance.hpp"

#include "audio/acoustics/synthesis.hpp"

namespace umwelt {
namespace {

Run start(Scene scene, const std::filesystem::path& folder, bool user_is_live) {
  Simulation simulation(std::move(scene));
  auto user = user_is_live ? nullptr : scripted_user(simulation.scene(), simulation.snapshot());
  return {std::move(simulation), std::move(user), {.folder = folder, .live_source = "camera"}};
}

}  // namespace

Production::Production(Scene scene, const std::filesystem::path& folder,
                       const std::filesystem::path& sound, bool live)
    : user_holds_camera_(scene.user && scene.user->tasks.empty() && scene.user->motion.empty()),
      run_(start(std::move(scene), folder, user_holds_camera_)),
      earlier_(run_.snapshot()),
      sound_(sound, sample_rate_hz) {
  if (live) speakers_.emplace();
}

Snapshot Production::advance(double time_s, const std::optional<Transform>& eye) {
  const double ticks = time_s * ticks_per_second;
  const Tick first = run_.snapshot().tick;
  const auto last = static_cast<Tick>(std::ceil(ticks - 1e-3));
  const std::optional<Transform> from = eye_ ? eye_ : eye;
  if (eye) eye_ = eye;
  for (Tick tick = first + 1; tick <= last; ++tick) {
    const float share = static_cast<float>(tick - first) / static_cast<float>(last - first);
    step(from && eye_ ? mix(*from, *eye_, share) : Transform{up()});
  }
  Snapshot world =
      mix(earlier_, run_.snapshot(),
          saturate(static_cast<float>(1 + ticks - static_cast<double>(run_.snapshot().tick))));
  if (user_holds_camera_)
    std::erase_if(world.people, [](const PersonState& one) { return one.person->is_user; });
  return world;
}

void Production::step(const Transform& eye) {
  earlier_ = run_.snapshot();
  run_.step({.tracking = {.head_tracked = eye_.has_value(), .head = eye}});
  sound_.append(mixer_.render(run_.simulation()->soundscape(), eye, run_.snapshot().tick));
  if (!speakers_) return;
  speakers_->listen_from(eye);
  speakers_->play(run_);
}

Summary Production::end(std::string_view how) {
  run_.end(how);
  return run_.summary();
}

}  // namespace umwelt
