#include "bench/measure.hpp"
#include "tests/support/avatar_trial.hpp"

namespace umwelt::bench {

void measure_avatars(const std::optional<std::filesystem::path>& data) {
  if (!data) return;
  constexpr std::uint64_t runs = 6;
  const std::filesystem::path objects = *data / "places/objects";
  for (const char* name : test::avatar_files) {
    const std::filesystem::path avatar = *data / "people/avatars" / name;
    int fetched = 0;
    int received = 0;
    for (std::uint64_t seed = 0; seed < runs; ++seed) {
      const auto count = [&](int& done, const char* task, const std::string& failure) {
        done += failure.empty() ? 1 : 0;
        if (!failure.empty()) fmt::print(stderr, "{}, {} {}: {}\n", name, task, seed, failure);
      };
      count(fetched, "fetch", test::try_fetch(avatar, objects, seed));
      test::Scenario handover(test::avatar_handover(avatar, objects, seed));
      count(received, "receive", test::try_handover(handover).failure);
    }
    row(fmt::format("Objects that {} fetches, and receives", name),
        fmt::format("{} and {} of {}", fetched, received, runs));
  }
}

}  // namespace umwelt::bench
