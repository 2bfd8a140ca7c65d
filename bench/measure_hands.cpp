#include <map>

#include "bench/measure.hpp"
#include "tests/support/catch_trial.hpp"
#include "tests/support/recorded_giver.hpp"

namespace umwelt::bench {

using namespace test;

namespace {

void measure_fetches_by(const std::filesystem::path& objects, const std::filesystem::path& avatar) {
  constexpr std::uint64_t runs = 3 * scanned_objects.size() * fetch_heights_m.size();
  int done = 0;
  int as_size_calls_for = 0;
  FetchTrial worst;
  for (std::uint64_t run_number = 0; run_number < runs; ++run_number) {
    const std::uint64_t seed = 100 * runs + run_number;
    Scenario run(fetch_scene(objects, seed, avatar));
    const FetchTrial trial = try_fetch(run);
    const ScannedObject& object = scanned_objects[seed % scanned_objects.size()];
    if (!trial.failure.empty())
      fmt::print(stderr, "seed {}, {}: {}\n", seed, object.name, trial.failure);
    done += trial.failure.empty() ? 1 : 0;
    as_size_calls_for += trial.grip == object.grip ? 1 : 0;
    worst.deepest_m = std::max(worst.deepest_m, trial.deepest_m);
    worst.moved_untouched_m = std::max(worst.moved_untouched_m, trial.moved_untouched_m);
  }
  row(fmt::format("Fetches by {}: done; with the grip that the size calls for; deepest sensor; "
                  "movement before a touch",
                  avatar.empty() ? "the built-in body" : avatar.filename().string()),
      fmt::format("{} and {} of {}; {:.1f} mm; {:.1f} mm", done, as_size_calls_for, runs,
                  1000 * worst.deepest_m, 1000 * worst.moved_untouched_m));
}

class Tally {
 public:
  void add(const Passing& passing) {
    ++runs_;
    ++ends_[passing.end];
    if (passing.seconds) seconds_.push_back(*passing.seconds);
  }

  std::string text() {
    using End = Passing::End;
    std::ranges::sort(seconds_);
    return fmt::format("{} of {} (hand contact {}, drop {}, time-out {}); {:.2f} s",
                       ends_[End::passed], runs_, ends_[End::hand_contact], ends_[End::drop],
                       ends_[End::time_out], seconds_.empty() ? 0 : seconds_[seconds_.size() / 2]);
  }

 private:
  int runs_ = 0;
  std::map<Passing::End, int> ends_;
  std::vector<double> seconds_;
};

std::string passings(const std::filesystem::path& objects, Way way, std::uint64_t runs,
                     std::span<const ScannedObject> of) {
  constexpr std::uint64_t first_seed = 6000;
  Tally tally;
  for (std::uint64_t seed = first_seed; seed < first_seed + runs; ++seed) {
    Scenario run(passing_scene(objects, seed, way, of));
    tally.add(try_passing(run, way));
  }
  return tally.text();
}

}  // namespace

void measure_fetches(const std::optional<std::filesystem::path>& data) {
  if (!data) return;
  measure_fetches_by(*data / "places/objects", {});
  for (const char* avatar : {"valid_Black_F_1_Casual.glb", "rocketbox_Male_Adult_08_facial.fbx"})
    measure_fetches_by(*data / "places/objects", *data / "people/avatars" / avatar);
}

void measure_passing(const std::optional<std::filesystem::path>& data) {
  if (!data) return;
  const std::filesystem::path objects = *data / "places/objects";
  for (const Way way : {Way::to_her, Way::from_her}) {
    const char* name = way == Way::to_her ? "to her" : "from her";
    row(fmt::format("Handovers {} with faulty tracking; median from offer in reach to release",
                    name),
        passings(objects, way, 300, one_hand_objects));
    row("The same with the three tiny and the three bulky objects",
        passings(objects, way, 60, std::span(scanned_objects).last(6)));
  }
  const std::vector<Transform> reach =
      recorded_reach(*data / "people/handover/kth_baton_handover.csv");
  Tally tally;
  for (std::uint64_t seed = 0; seed < 20; ++seed) {
    Scenario run(baton_scene(seed));
    RecordedGiver giver(reach, {0.011f, 0.045f, 0.1f}, seed);
    tally.add(try_passing(run, Way::to_her, [&] { run.step(giver.next(run)); }));
  }
  row("The same from a recorded giver's hand", tally.text());
}

void measure_catches(const std::optional<std::filesystem::path>& /*data*/) {
  constexpr int first_toss = 1000;
  for (const bool from_behind : {false, true}) {
    const int tosses = from_behind ? 50 : 200;
    int thrown = 0;
    int caught = 0;
    for (int number = first_toss; number < first_toss + tosses; ++number) {
      Toss toss(number);
      toss.bearing_rad += from_behind ? pi : 0;
      Scenario run(toss.scene());
      const CatchTrial trial = try_catch(run, toss);
      thrown += trial.thrown ? 1 : 0;
      caught += trial.caught ? 1 : 0;
    }
    row(fmt::format("Gentle throws from {} that she catches", from_behind ? "behind" : "in front"),
        fmt::format("{} of {}", caught, thrown));
  }
}

}  // namespace umwelt::bench
