#include "perception/hearing/ears.hpp"

#include <functional>

#include "perception/hearing/bearing.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/sound_world.hpp"

namespace umwelt {
namespace {

using test::degrees_between;
using test::SoundWorld;
using test::tone;

constexpr EntityId herself{1000};

Vec3 at(float x, float z) { return {x, 1.6f, z}; }
Vec3 keep_still(float /*time_s*/) { return at(0, 0); }

Sound clap(const Vec3& place, float level_db) {
  return {.kind = SoundKind::clap, .position = place, .level_db = level_db};
}

/// The script is told the time, may change the world, and says where the head is.
std::vector<Heard> listen(SoundWorld& world, double seconds,
                          const std::function<Vec3(float)>& script = keep_still,
                          const HearingParams& params = {}) {
  Ears ears(params, herself, Random(1));
  std::vector<Heard> all;
  while (world.tick() < ticks_in(seconds)) {
    const Vec3 head = script(static_cast<float>(seconds_at(world.tick())));
    for (const Heard& heard : ears.listen(world.soundscape(), {head}, world.tick() + 1)) {
      all.push_back(heard);
    }
    world.step();
  }
  return all;
}

std::ptrdiff_t count(const std::vector<Heard>& all, std::string_view what) {
  return std::ranges::count(all, what, &Heard::what);
}

TEST_CASE("A sound is heard once, when its front meets the ears, wherever they have got to") {
  const float toward_mps = GENERATE(0.0f, 40.0f, -40.0f);
  SoundWorld world(500);
  world.play(clap(at(0, -200), 100));
  const auto heard = listen(world, 2, [&](float time_s) { return at(0, -toward_mps * time_s); });
  REQUIRE(heard.size() == 1);
  const double flight_s = 200 / (343 + toward_mps);
  const double late_s = seconds_at(heard[0].tick - 1) - flight_s;
  CHECK(late_s >= -0.002);
  CHECK(late_s < tick_s + 0.002);
  CHECK(std::abs(heard[0].level_db - (99 - 20 * std::log10(343 * flight_s))) < 2);
}

TEST_CASE("Round a corner, a sound comes later and from the corner") {
  SoundWorld world(60);
  world.wall(-1, -30, 8);
  world.play(clap(at(0, -12), 90));
  const auto heard = listen(world, 1, keep_still, {.bearing_error = 0});
  REQUIRE(heard.size() == 1);
  CHECK(heard[0].tick - 1 == 6);  // By 21.7 m, where straight through would take 4 ticks.
  CHECK(degrees_between(heard[0].direction, {8, 0, -1}) < 3);
}

TEST_CASE("What is under the background noise or her threshold is not heard") {
  const auto hears = [](float level_db, float background_db, float threshold_db) {
    SoundWorld world(20, background_db);
    world.play(clap(at(0, -1), level_db));
    return !listen(world, 0.5, keep_still, {.threshold_db = threshold_db}).empty();
  };
  CHECK(hears(31, 30, 0));
  CHECK_FALSE(hears(29, 30, 0));
  CHECK(hears(61, 60, 0));
  CHECK_FALSE(hears(59, 60, 0));
  CHECK_FALSE(hears(44, 30, 45));
}

TEST_CASE("A loud sound masks a faint one while it lasts") {
  SoundWorld world;
  Sound drone = tone(500, at(1, 0), 70);
  drone.seconds = 1.5f;
  world.play(drone);
  const auto heard = listen(world, 3, [&](float time_s) {
    if (world.tick() == 0 || world.tick() == 45 || world.tick() == 180) {
      world.play(clap(at(0, -1), 55));
    }
    if (world.tick() == 90) world.play(clap(at(0, -1), 72));
    return keep_still(time_s);
  });
  REQUIRE(count(heard, "clap") == 2);
  CHECK(heard[1].tick == 92);
  CHECK(heard[1].above_noise_db < 10);
  CHECK(heard[2].tick == 182);
  CHECK(heard[2].above_noise_db > 20);
}

TEST_CASE("Her own steps are no news, but they mask another's") {
  const bool walks = GENERATE(false, true);
  SoundWorld world;
  if (walks) world.play({SoundKind::footstep, herself, Vec3::Zero(), 54});
  world.play({SoundKind::footstep, EntityId{7}, {3, 0, 0}, 46});
  CHECK(count(listen(world, 1), "footstep") == (walks ? 0 : 1));
}

TEST_CASE("A lasting sound is noted every two seconds, from where it then is, until it is gone") {
  SoundWorld world;
  const EntityId radio = world.add(sphere_mesh(0.1f), Solid::sphere, at(3, 0));
  world.play(
      {.kind = SoundKind::alarm, .source = radio, .level_db = 70, .follows = true, .loops = true});
  const auto script = [&](float time_s) {
    world.move(radio, at(3 * std::cos(time_s), 3 * std::sin(time_s)));
    if (time_s > 5) world.remove(radio);
    return keep_still(time_s);
  };
  const auto heard = listen(world, 12, script, {.bearing_error = 0});
  REQUIRE(heard.size() == 3);
  for (const Heard& one : heard) {
    const auto time_s = static_cast<float>(seconds_at(one.tick));
    CHECK(degrees_between(one.direction, {std::cos(time_s), 0, std::sin(time_s)}) < 3);
  }
  CHECK(world.soundscape().emissions().empty());
}

TEST_CASE("An alarm that a wall hid is heard when the wall goes") {
  SoundWorld world;
  const EntityId wall = world.wall(-1);
  world.play({.kind = SoundKind::alarm, .position = at(0, -3), .level_db = 65, .loops = true});
  const auto heard = listen(world, 2, [&](float time_s) {
    if (time_s > 1) world.remove(wall);
    return keep_still(time_s);
  });
  REQUIRE(heard.size() == 1);
  CHECK(std::abs(seconds_at(heard[0].tick) - 1.15) < 0.15);
}

TEST_CASE("Sounds that are not heard change nothing in those that are") {
  const auto listen_among = [](int unheard_each_tick) {
    SoundWorld world;
    world.wall(-1);
    Random random(2);
    return listen(world, 3, [&](float time_s) {
      for (int i = 0; i < unheard_each_tick; ++i) {
        world.play({SoundKind::impact, {}, at(random.uniform(-3, 3), -3), random.uniform(50, 65)});
      }
      if (world.tick() % 30 == 0) world.play({SoundKind::footstep, {}, at(2, 2), 41});
      return keep_still(time_s);
    });
  };
  const auto alone = listen_among(0);
  const auto among = listen_among(2);
  REQUIRE(alone.size() == 9);
  CHECK(std::ranges::equal(alone, among, [](const Heard& a, const Heard& b) {
    return a.tick == b.tick && a.direction == b.direction && a.level_db == b.level_db &&
           a.above_noise_db == b.above_noise_db && a.sigma_rad == b.sigma_rad;
  }));
}

TEST_CASE("Bearings err by 6 degrees in front, and by more aside, upward and when faint") {
  const auto errors_deg = [](float yaw_rad, float clearness_db) {
    constexpr int trials = 4000;
    Random random(3);
    Eigen::Array2f squares = Eigen::Array2f::Zero();
    for (int trial = 0; trial < trials; ++trial) {
      const Vec3 judged = judge_bearing(heading(yaw_rad), clearness_db, 1, random).direction;
      squares += Eigen::Array2f(wrap_angle(yaw_of(judged) - yaw_rad), pitch_of(judged)).square();
    }
    return Eigen::Array2f((squares / trials).sqrt() * degrees(1));
  };
  const Eigen::Array2f ahead = errors_deg(0, 30);
  CHECK(std::abs(ahead[0] - 6.2f) < 0.4f);
  CHECK(ahead[1] > 1.3f * ahead[0]);
  CHECK(errors_deg(pi / 2, 30)[0] > 1.5f * ahead[0]);
  CHECK(errors_deg(0, 1)[0] > 1.5f * ahead[0]);
}

}  // namespace
}  // namespace umwelt
