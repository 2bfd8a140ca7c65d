#include <fmt/ranges.h>

#include <ctime>
#include <utility>

#include "actors/intent.hpp"
#include "bench/gestures/hand_fit.hpp"
#include "bench/gestures/scores.hpp"
#include "bench/gestures/strike_fit.hpp"
#include "bench/measure.hpp"
#include "perception/gestures/recogniser.hpp"
#include "tests/support/scenario.hpp"

namespace umwelt::bench {
namespace {

constexpr float noise_m = 0.01f;
constexpr int fold_count = 4;

double percent(int part, int whole) { return 100.0 * part / std::max(whole, 1); }

/// The people are dealt out in the order of their names, and each is judged by networks that were
/// fitted to the other three hands of the deal.
NetworksFor fit_without_each(const std::vector<Footage>& all) {
  std::map<std::string, int> fold_of;
  for (const Footage& footage : all) fold_of[footage.person] = 0;
  int dealt = 0;
  for (auto& [person, fold] : fold_of) fold = dealt++ % fold_count;
  const StrikeLessons lessons(all);
  std::vector<GestureNetworks> networks(fold_count, fitted_networks());
  for (int fold = 0; fold < fold_count; ++fold)
    lessons.fit([&](const std::string& person) { return fold_of.at(person) != fold; },
                networks[fold]);
  return [fold_of, networks](const std::string& person) -> const GestureNetworks& {
    return networks[fold_of.at(person)];
  };
}

std::string described(const Showing& showing) {
  return fmt::format("{}{}{}", showing.head_and_hands ? "head and hands" : "all joints",
                     showing.rate_hz ? fmt::format(" at {} Hz", *showing.rate_hz) : "",
                     showing.noise_m > 0 ? " with 1 cm of noise" : "");
}

void measure_strikes(const std::vector<Footage>& all, const NetworksFor& networks) {
  for (const Showing& showing : {Showing{}, Showing{false, 15, noise_m}, Showing{true}}) {
    const auto [labelled, found, invented] = score_labels(all, showing, networks);
    row(fmt::format("PRECOG's {}, {}: found; false, of those announced",
                    showing.head_and_hands ? "punches" : "punches and kicks", described(showing)),
        fmt::format("{} of {} ({:.1f} %); {} ({:.1f} %)", found, labelled, percent(found, labelled),
                    invented, percent(invented, found + invented)));
    const auto [takes, good, flawed] = score_types(all, showing, networks);
    row(fmt::format(
            "ACCAD's named strikes, {}: right in kind and side; those not right, or not alone",
            described(showing)),
        fmt::format("{} of {}; {}{}", good, takes, flawed.empty() ? "none" : "",
                    fmt::join(flawed, ", ")));
    const auto [minutes, strikes, cues, signals] = score_quiet(all, showing, networks);
    row(fmt::format(
            "Walking, drinking, sweeping and talking, {}: false strikes; cues; other gestures",
            described(showing)),
        fmt::format("{}; {}; {} in {:.1f} minutes", strikes, cues, signals, minutes));
  }
}

void measure_leads(const Footage& boxing, const NetworksFor& networks) {
  const auto summary = [](const std::vector<double>& leads_s) {
    const auto early =
        std::ranges::count_if(leads_s, [](double lead_s) { return lead_s > 0.0499; });
    return fmt::format("{} of {}, {:.0f} ms", early, leads_s.size(),
                       1000 * leads_s[leads_s.size() / 2]);
  };
  for (const Showing& showing :
       {Showing{false, 90, noise_m}, Showing{false, 60}, Showing{false, 45, noise_m},
        Showing{false, 15, noise_m}, Showing{true, 60}}) {
    const auto [cued_s, confirmed_s, errors_m] = leads_in(boxing, showing, networks);
    row(fmt::format("CMU 14_02, {}: cued 50 ms early, median lead; confirmed, likewise; median "
                    "error of the cue's target",
                    described(showing)),
        fmt::format("{}; {}; {:.0f} cm", summary(cued_s), summary(confirmed_s),
                    100 * errors_m.at(errors_m.size() / 2)));
  }
}

void measure_hand_signs(const std::vector<HandPose>& poses) {
  constexpr int draws = 200;
  // By how many glimpses, and by whether the pose is a sign.
  std::array<std::array<int, 2>, 2> shown{};
  std::array<std::array<int, 2>, 2> wrong{};
  Random random(2, "hand noise");
  for (const Side side : sides) {
    std::vector<HandPose> others = poses;
    std::erase_if(others, [&](const HandPose& pose) { return pose.side == side; });
    const Network network = fit_hand(others);
    for (const HandPose& pose : poses) {
      for (int draw = 0; draw < draws && pose.side == side && !pose.is_lookalike; ++draw) {
        HandWatch watch(side);
        GestureReading reading;
        for (int glance = 0; glance < 4; ++glance) {
          Glimpse glimpse{glance / 15.0};
          glimpse.hands[side].points = with_noise(pose.points(), noise_m, random);
          watch.step(glimpse, network, reading);
          if (glance % 3 != 0) continue;
          const int is_sign = pose.sign == HandSign::none ? 0 : 1;
          ++shown[glance / 3][is_sign];
          if (watch.sign() != pose.sign) ++wrong[glance / 3][is_sign];
        }
      }
    }
  }
  for (const int many : {0, 1}) {
    row(fmt::format("Quest poses with 1 cm of noise, fitted on the other hand, {}: signs right; "
                    "other shapes taken for one",
                    many == 0 ? "one glance" : "after 0.2 s at 15 Hz"),
        fmt::format("{:.1f} %; {:.1f} %", 100 - percent(wrong[many][1], shown[many][1]),
                    percent(wrong[many][0], shown[many][0])));
  }
}

/// Through her eyes, against what the other meant to throw. No network was fitted to these.
void measure_actors_blows() {
  struct Thrown {
    std::string by;
    Attack attack;
    Tick began;
  };
  int count = 0;
  int found = 0;
  int named = 0;
  for (std::uint64_t seed = 1; seed <= 3; ++seed) {
    test::Scenario run(load_scene("sparring_actors", {.seed = seed}));
    std::vector<Thrown> thrown;
    std::array<int, 2> last{-1, -1};
    run.run([&] {
      for (std::size_t i = 0; i < last.size(); ++i) {
        const std::optional<Fighting>& fighting = run.simulation().intent(i).fighting;
        if (!fighting || !fighting->attack || fighting->attack->pulled) continue;
        if (std::exchange(last[i], fighting->attack->number) != fighting->attack->number)
          thrown.push_back(
              {run.simulation().scene().actors[i].name, *fighting->attack, run.world().tick});
      }
    });
    for (const Thrown& blow : thrown) {
      const Tick over =
          blow.began + ticks_in(blow.attack.wind_up_s + blow.attack.delivery_s + 0.15);
      const auto seen = std::ranges::find_if(run.events(), [&](const Event& event) {
        const auto has = [&](std::string_view key) {
          return std::ranges::find(event.details, key,
                                   [](auto& detail) -> auto& { return detail.first; });
        };
        return event.kind == "recognised" && event.actor != blow.by && event.tick > blow.began &&
               event.tick < over && has("target") != event.details.end() &&
               std::get<std::string>(has("side")->second) ==
                   (blow.attack.side == left ? "left" : "right");
      });
      ++count;
      if (seen == run.events().end()) continue;
      ++found;
      named += seen->what == name_of(blow.attack.strike) ? 1 : 0;
    }
  }
  row("Blows in three bouts of `sparring_actors`, feints aside: recognised by the other, on the "
      "right side; and of the right kind",
      fmt::format("{} of {}; {}", found, count, named));
}

void measure_cost(const Footage& boxing) {
  std::vector<Glimpse> glimpses = boxing.glimpses;
  for (Glimpse& glimpse : glimpses) {
    for (const Side side : sides)
      glimpse.hands[side].points = hand_points(side, {}, curled_hand(1));
  }
  const std::clock_t before = std::clock();
  recognise_all(glimpses, Recogniser());
  const double seconds = static_cast<double>(std::clock() - before) / CLOCKS_PER_SEC;
  row("Processor time for one glimpse of a boxer, with fingers",
      fmt::format("{:.0f} µs", 1e6 * seconds / static_cast<double>(glimpses.size())));
}

}  // namespace

void measure_gestures(const std::optional<std::filesystem::path>& data) {
  measure_actors_blows();
  if (!data) return;
  const std::vector<Footage> all = read_footage(*data / "people/mocap");
  const auto boxing = std::ranges::find(all, "14_02.bvh", &Footage::name);
  if (boxing == all.end()) throw std::runtime_error("the recordings lack CMU's 14_02");
  const NetworksFor networks = fit_without_each(all);
  measure_strikes(all, networks);
  measure_leads(*boxing, networks);
  measure_hand_signs(read_hand_poses(*data / "people/hands/quest_poses.csv"));
  measure_cost(*boxing);
}

}  // namespace umwelt::bench
