#include "audio/output/mixer.hpp"

#include <algorithm>
#include <functional>

#include "audio/output/microphone.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/sound_world.hpp"

namespace umwelt {
namespace {

using test::SoundWorld;
using test::tone;
using Samples = std::vector<float>;
using Stereo = std::array<Samples, 2>;
/// Is told the time, may change the world, and says where the head is.
using Script = std::function<Transform(float)>;

Vec3 at(float x, float z) { return {x, 1.6f, z}; }
Transform keep_still(float /*time_s*/) { return {at(0, 0)}; }

Stereo listen(SoundWorld& world, double seconds, const Script& script = keep_still) {
  Mixer mixer;
  REQUIRE(mixer.has_hrtf());
  Stereo ears;
  while (world.tick() < ticks_in(seconds)) {
    const Transform head = script(static_cast<float>(seconds_at(world.tick() + 1)));
    world.step();
    const Samples mix = mixer.render(world.soundscape(), head, world.tick());
    for (std::size_t i = 0; i < mix.size(); ++i) ears[i % 2].push_back(mix[i]);
  }
  return ears;
}

Stereo listen_to(const Sound& sound, double seconds, const Script& script = keep_still) {
  SoundWorld world(500);
  world.play(sound);
  return listen(world, seconds, script);
}

std::span<const float> part(const Samples& samples, double from_s, double to_s) {
  return std::span(samples).subspan(static_cast<std::size_t>(from_s * sample_rate_hz),
                                    static_cast<std::size_t>((to_s - from_s) * sample_rate_hz));
}

float peak_of(std::span<const float> samples) {
  return std::max(std::ranges::max(samples), -std::ranges::min(samples));
}

float level_dbfs(std::span<const float> samples) {
  return decibels(
      Eigen::Map<const Eigen::ArrayXf>(samples.data(), std::ssize(samples)).square().mean());
}

double onset_s(const Samples& samples) {
  const float threshold = peak_of(samples) / 10;
  const auto first =
      std::ranges::find_if(samples, [&](float x) { return std::abs(x) > threshold; });
  return static_cast<double>(first - samples.begin()) / sample_rate_hz;
}

/// How much later the left ear's sound is than the right's.
double lag_us(const Stereo& ears) {
  constexpr int widest = 60;
  std::vector<double> likeness;
  for (int lag = -widest; lag <= widest; ++lag) {
    double sum = 0;
    for (int i = widest; i + widest < std::ssize(ears[0]); ++i)
      sum += ears[0][i + lag] * ears[1][i];
    likeness.push_back(sum);
  }
  return 1e6 * static_cast<double>(std::ranges::max_element(likeness) - likeness.begin() - widest) /
         sample_rate_hz;
}

double pitch_hz(std::span<const float> samples) {
  std::vector<double> rises;
  for (std::size_t i = 1; i < samples.size(); ++i) {
    if (samples[i - 1] >= 0 || samples[i] < 0) continue;
    rises.push_back(static_cast<double>(i) - samples[i] / (samples[i] - samples[i - 1]));
  }
  return static_cast<double>(rises.size() - 1) * sample_rate_hz / (rises.back() - rises.front());
}

/// A tone of 400 Hz bends by 0.003 of its height from one sample to the next; a click by far more.
float sharpest_bend(std::span<const float> samples) {
  float sharpest = 0;
  for (std::size_t i = 2; i < samples.size(); ++i) {
    sharpest = std::max(sharpest, std::abs(samples[i] - 2 * samples[i - 1] + samples[i - 2]));
  }
  return sharpest / peak_of(samples);
}

Sound clap(const Vec3& place) {
  return {.kind = SoundKind::clap, .position = place, .level_db = 60};
}

TEST_CASE("A sound from the side reaches the far ear later and fainter") {
  const Stereo right = listen_to(clap(at(2, 0)), 0.2);
  CHECK(std::abs(lag_us(right) - 700) < 200);  // Each release of OpenAL Soft has its own head.
  CHECK(level_dbfs(right[1]) > level_dbfs(right[0]) + 5);
  CHECK(std::abs(lag_us(listen_to(clap(at(-1, -1.732f)), 0.2)) + 260) < 60);
  CHECK(std::abs(lag_us(listen_to(clap(at(0, -2)), 0.2))) < 25);

  const auto face_it = [](float) { return Transform{at(0, 0), about_y(-pi / 2)}; };
  CHECK(std::abs(lag_us(listen_to(clap(at(2, 0)), 0.2, face_it))) < 25);
}

TEST_CASE("A sound in the mix is late by its distance over 343 m/s") {
  for (const float distance_m : {1.0f, 10.0f, 34.3f, 120.0f}) {
    const double late_s = onset_s(listen_to(clap(at(0, -distance_m)), 0.6)[0]) - tick_s;
    CHECK(std::abs(late_s - distance_m / 343 - 0.002) < 0.001);
  }
}

TEST_CASE("Speech at a metre comes out near -20 dBFS, and a gunshot does not clip") {
  Sound speech{.kind = SoundKind::file, .position = at(0, -1), .level_db = 60};
  speech.waveform = synthesised(SoundKind::voice);
  for (const Samples& ear : listen_to(speech, 0.2)) {
    CHECK(std::abs(level_dbfs(part(ear, 0.02, 0.14)) + 20) < 1.5f);
  }
  const Samples loud = listen_to(tone(400, at(0, -1), 130), 0.5)[0];
  CHECK(peak_of(loud) < 0.95f);
  CHECK(peak_of(loud) > 0.8f);
  CHECK(sharpest_bend(part(loud, 0.1, 0.5)) < 0.005f);
}

TEST_CASE("Pitch shifts as Doppler said, for a moving source and for a moving ear") {
  const float speed_mps = GENERATE(20.0f, -20.0f);
  SECTION("the source") {
    SoundWorld world(500);
    const EntityId car = world.add(sphere_mesh(0.1f), Solid::sphere, at(0, -40));
    Sound horn = tone(1000, at(0, 0), 80);
    horn.source = car;
    horn.follows = true;
    world.play(horn);
    const Stereo ears = listen(world, 1, [&](float time_s) {
      world.move(car, at(0, speed_mps * time_s - 40));
      return keep_still(time_s);
    });
    CHECK(std::abs(pitch_hz(part(ears[0], 0.4, 1)) - 1000 * 343 / (343 - speed_mps)) < 0.5);
  }
  SECTION("the ear") {
    const Stereo ears = listen_to(tone(1000, at(0, -40), 80), 1, [&](float time_s) {
      return Transform{at(0, -speed_mps * time_s)};
    });
    CHECK(std::abs(pitch_hz(part(ears[0], 0.4, 1)) - 1000 * (343 + speed_mps) / 343) < 0.5);
  }
}

TEST_CASE("Through a wall, the mix loses what the actors' ears lose, and is muffled") {
  const auto loss_db = [](float hz) {
    SoundWorld world;
    world.wall(-1);
    world.play(tone(hz, at(0, -2), 70));
    return level_dbfs(part(listen_to(tone(hz, at(0, -2), 70), 0.3)[0], 0.1, 0.3)) -
           level_dbfs(part(listen(world, 0.3)[0], 0.1, 0.3));
  };
  CHECK(std::abs(loss_db(150) - 29) < 2);
  CHECK(std::abs(loss_db(1200) - 34) < 3);
  CHECK(std::abs(loss_db(8000) - 44) < 3);
}

TEST_CASE("A clap rings on in a hall, and not in a field") {
  SoundWorld hall;
  hall.room({16, 6, 12}, Stuff::brick);
  hall.play(clap(at(0, -3)));
  const Samples inside = listen(hall, 1.5)[0];
  const Samples outside = listen_to(clap(at(0, -3)), 1.5)[0];
  CHECK(level_dbfs(part(inside, 0.3, 0.5)) > level_dbfs(part(inside, 0, 0.2)) - 25);
  CHECK(level_dbfs(part(inside, 0.3, 0.5)) > level_dbfs(part(inside, 1.2, 1.4)) + 10);
  CHECK(level_dbfs(part(outside, 0.3, 0.5)) < -100);
}

TEST_CASE("Nothing clicks when the head walks, turns or jumps, a door slams or a sound is cut") {
  const auto render = [] {
    SoundWorld world;
    world.room({12, 3, 12});
    world.wall(-2, -6, 0);
    world.wall(-2, 1, 6);
    const EntityId door = world.box({1, 0, -2.02f}, {2, 3, -1.98f}, Stuff::wood);
    Sound hum = tone(400, at(-1, -4), 70);
    hum.seconds = 4.503f;
    world.play(hum);
    return listen(world, 5, [&](float time_s) {
      world.move(door, {time_s > 2 && time_s < 2.5f ? 0.5f : 1.5f, 1.5f, -2});
      return Transform{at(1.3f * time_s - 2, time_s < 3.5f ? -1 : 4), about_y(2 * time_s)};
    });
  };
  const Stereo ears = render();
  for (const Samples& ear : ears) CHECK(sharpest_bend(part(ear, 0.2, 5)) < 0.01f);
  CHECK((render() == ears));
}

TEST_CASE("The voice meter reads a level, and takes hum and offset for silence") {
  const auto reading_db = [](float amplitude) {
    std::vector<std::int16_t> samples(VoiceMeter::rate_hz / 4);
    for (std::size_t i = 0; i < samples.size(); ++i) {
      const float wave = amplitude * std::sin(0.1f * static_cast<float>(i));
      samples[i] = static_cast<std::int16_t>(2000 + 32768 * wave);
    }
    VoiceMeter meter;
    meter.add(std::span(samples).first(777));
    CHECK(meter.level_db() == 0);
    meter.add(std::span(samples).subspan(777));
    return meter.level_db();
  };
  CHECK(reading_db(0.0447f) == 60);
  CHECK(reading_db(0.447f) == 80);
  CHECK(reading_db(0.002f) == 0);
}

}  // namespace
}  // namespace umwelt
