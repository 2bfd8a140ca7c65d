#include "sim/user/input_source.hpp"

#include "sim/user/faulty_tracker.hpp"
#include "sim/user/motion_file.hpp"
#include "sim/user/stand_in.hpp"

namespace umwelt {
namespace {

class Nobody : public InputSource {
 public:
  Input next(const Snapshot& /*world*/) override { return {}; }
  [[nodiscard]] std::string_view name() const override { return "nobody"; }
};

class StandInUser : public InputSource {
 public:
  StandInUser(const UserSetup& user, std::uint64_t seed, const Snapshot& world)
      : stand_in_(user, world), tracker_(user.faults, seed) {}

  Input next(const Snapshot& world) override {
    Input input{tracker_.track(stand_in_.step(world))};
    stand_in_.speak(input);
    return input;
  }
  [[nodiscard]] std::string_view name() const override { return stand_in_source; }
  [[nodiscard]] const StandIn* stand_in() const override { return &stand_in_; }

 private:
  StandIn stand_in_;
  FaultyTracker tracker_;
};

class MotionUser : public InputSource {
 public:
  MotionUser(const UserSetup& user, std::uint64_t seed, const Snapshot& world)
      : motion_(read_motion(user)), tracker_(user.faults, seed) {
    motion_.place(user.ground, between_eyes(world.user()->pose).position);
  }

  Input next(const Snapshot& world) override {
    // The file's first moment need not be the pose that the body was made in.
    return {tracker_.track(motion_.at(seconds_at(world.tick))), world.tick == 0};
  }
  [[nodiscard]] std::string_view name() const override { return "motion"; }
  [[nodiscard]] Tick length() const override { return ticks_in(motion_.duration_s()) + 1; }

 private:
  RecordedMotion motion_;
  FaultyTracker tracker_;
};

}  // namespace

std::unique_ptr<InputSource> scripted_user(const Scene& scene, const Snapshot& world) {
  if (!scene.user) return std::make_unique<Nobody>();
  if (scene.user->motion.empty()) {
    return std::make_unique<StandInUser>(*scene.user, scene.seed, world);
  }
  return std::make_unique<MotionUser>(*scene.user, scene.seed, world);
}

}  // namespace umwelt
