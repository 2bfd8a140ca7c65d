// The whole umwelt program, with one more task: `patrol`.
#include <array>
#include <cmath>
#include <umwelt/umwelt.hpp>

namespace {

using namespace umwelt::api;

/// Walk to and fro between two posts, and challenge the first person whom she sees near.
struct Patrol {
  std::array<Vector, 2> posts;
  float within_m;
  std::size_t next = 0;
  std::string stranger = {};

  Decision operator()(const Me& me) {
    if (!stranger.empty()) {
      return me.ended ? Decision{Status::done, "challenged " + stranger} : challenge();
    }
    for (const auto& [name, track] : me.tracks) {
      const float apart_m =
          std::hypot(track.position.x - me.position.x, track.position.z - me.position.z);
      if (track.is_person && track.in_sight && apart_m < within_m) {
        stranger = name;
        return challenge();
      }
    }
    if (me.ended && !me.ended->done) return {Status::failed, me.ended->reason};
    if (me.ended) next = 1 - next;
    return {.reason = "on patrol", .order = Order{"walk_to", {{"goal", posts[next]}}}};
  }

  [[nodiscard]] Decision challenge() const {
    return {.reason = "saw " + stranger,
            .order = Order{"say", {{"text", "Halt! Who goes there?"}, {"to", stranger}}}};
  }
};

Behaviour start_patrol(const Arguments& arguments) {
  const auto within = arguments.find("within");
  return Patrol{{std::get<Vector>(arguments.at("from")), std::get<Vector>(arguments.at("to"))},
                within != arguments.end() ? std::get<float>(within->second) : 3};
}

}  // namespace

int main(int argc, char** argv) {
  const Task patrol{"patrol",
                    {{"from", Kind::point}, {"to", Kind::point}, {"within", Kind::metres, false}},
                    start_patrol};
  return run_command_line(argc, argv, {patrol});
}
