#include "audio/output/speakers.hpp"

#include "audio/output/synthesis.hpp"
#include "tests/support/catch.hpp"

using namespace umwelt;

namespace {

/// What each ear gets in the eighth of a second after a sound.
struct Heard {
  std::array<float, 2> level_dbfs{};
  std::array<int, 2> onset{};
};

Heard hear(const Sound& sound, const Transform& head = {}) {
  Speakers speakers(Speakers::Output::memory);
  REQUIRE(speakers.is_open());
  speakers.listen_from(head);
  speakers.play(sound);
  constexpr int frames = sample_rate_hz / 8;
  const std::vector<float> stereo = speakers.render(frames);

  Heard heard;
  for (const Side ear : sides) {
    const Eigen::ArrayXf wave =
        Eigen::Map<const Eigen::Array2Xf>(stereo.data(), 2, frames).row(ear);
    heard.level_dbfs[ear] = 10 * std::log10(wave.square().mean());
    const float threshold = 0.1f * wave.abs().maxCoeff();
    while (std::abs(wave[heard.onset[ear]]) < threshold) ++heard.onset[ear];
  }
  return heard;
}

Sound knock(const Vec3& at, float level_db = 60) {
  return {SoundKind::impact, EntityId::none, at, level_db};
}

}  // namespace

TEST_CASE("A sound to one side reaches that ear louder and, through the HRTF, sooner") {
  CHECK(Speakers(Speakers::Output::memory).description().ends_with("with HRTF"));
  const Heard heard = hear(knock({1, 0, 0}));
  CHECK(heard.level_dbfs[right] > heard.level_dbfs[left] + 2);
  // A head is 0.6 to 0.7 ms wide.
  CHECK(heard.onset[left] - heard.onset[right] == Approx(32).margin(20));
}

TEST_CASE("The ears go with the head") {
  const Heard heard = hear(knock({6, 1.6f, 2}), {{5, 1.6f, 2}, about_y(pi)});
  CHECK(heard.level_dbfs[left] > heard.level_dbfs[right] + 2);
}

TEST_CASE("Levels follow decibels and distance") {
  const float near = hear(knock({0, 0, -1})).level_dbfs[left];
  CHECK(near > -35);
  CHECK(near < -14);
  CHECK(hear(knock({0, 0, -4})).level_dbfs[left] == Approx(near - 12).margin(0.5));
  CHECK(hear(knock({0, 0, -1}, 40)).level_dbfs[left] == Approx(near - 20).margin(0.5));
}

TEST_CASE("Clips begin and end in silence, and no two are alike") {
  const SoundKind kind = GENERATE(SoundKind::footstep, SoundKind::impact);
  const Clip clip = synthesise(kind, 0);
  CHECK(clip.samples.front() == 0);
  CHECK(std::abs(clip.samples.back()) < 1e-3f);
  CHECK(clip.rms > 0.05f);
  CHECK(clip.samples != synthesise(kind, 1).samples);
}
