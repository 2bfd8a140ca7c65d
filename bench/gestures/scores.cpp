#include "bench/gestures/scores.hpp"

#include <fmt/format.h>

#include "bench/gestures/hindsight.hpp"
#include "perception/gestures/recogniser.hpp"
#include "sim/records/joint_csv.hpp"

namespace umwelt::bench {
namespace {

constexpr double slack_s = 0.1;

StrikingLimb limb_of(const Gesture& blow) { return {*blow.side, blow.strike == Strike::kick}; }

std::vector<Gesture> strikes_in(const Footage& footage, const Showing& showing,
                                const NetworksFor& networks) {
  std::vector<Gesture> all = gestures_in(footage, showing, networks);
  std::erase_if(all, [](const Gesture& gesture) { return gesture.sort != Gesture::Sort::strike; });
  return all;
}

bool says(const Footage& footage, std::initializer_list<std::string_view> words) {
  return std::ranges::any_of(words, [&](std::string_view word) {
    return footage.description.find(word) != std::string::npos;
  });
}

std::optional<Strike> named_strike(const Footage& footage) {
  if (footage.collection != "accad") return std::nullopt;
  if (says(footage, {"Jab", "Cross"})) return Strike::straight;
  if (says(footage, {"Hook"})) return Strike::hook;
  if (says(footage, {"Uppercut"})) return Strike::uppercut;
  return footage.kind == "kick" ? std::optional(Strike::kick) : std::nullopt;
}

}  // namespace

std::vector<Gesture> gestures_in(const Footage& footage, const Showing& showing,
                                 const NetworksFor& networks) {
  std::vector<Glimpse> glimpses =
      showing.head_and_hands ? footage.head_and_hands : footage.glimpses;
  if (showing.rate_hz) glimpses = thinned(std::move(glimpses), *showing.rate_hz);
  Random random(1, footage.name);
  for (Glimpse& glimpse : glimpses) glimpse = with_noise(glimpse, showing.noise_m, random);
  return recognise_all(glimpses, Recogniser(networks(footage.person)));
}

LabelScore score_labels(const std::vector<Footage>& all, const Showing& showing,
                        const NetworksFor& networks) {
  LabelScore score;
  for (const Footage& footage : all) {
    if (footage.labelled.empty()) continue;
    std::vector<Stretch> open = footage.labelled;
    if (showing.head_and_hands)
      std::erase_if(open, [](const Stretch& stretch) { return stretch.limb.is_leg; });
    score.labelled += static_cast<int>(open.size());
    for (const Gesture& strike : strikes_in(footage, showing, networks)) {
      const auto match = std::ranges::find_if(open, [&](const Stretch& stretch) {
        return stretch.limb == limb_of(strike) && stretch.holds(strike.time_s, slack_s);
      });
      const auto excuses = [&](const Stretch& stretch) {
        return stretch.holds(strike.time_s, slack_s);
      };
      if (match != open.end()) {
        ++score.found;
        open.erase(match);
      } else if (limb_of(strike).is_leg || std::ranges::none_of(footage.exempt, excuses)) {
        ++score.invented;
      }
    }
  }
  return score;
}

TypeScore score_types(const std::vector<Footage>& all, const Showing& showing,
                      const NetworksFor& networks) {
  TypeScore score;
  for (const Footage& footage : all) {
    const std::optional<Strike> named = named_strike(footage);
    if (!named || (showing.head_and_hands && named == Strike::kick)) continue;
    ++score.takes;
    const std::vector<Gesture> strikes = strikes_in(footage, showing, networks);
    const bool is_right = std::ranges::any_of(strikes, [&](const Gesture& strike) {
      return strike.strike == named && !says(footage, {strike.side == left ? "Right" : "Left"});
    });
    score.right += is_right ? 1 : 0;
    if (is_right && strikes.size() == 1) continue;
    std::string& account = score.flawed.emplace_back(footage.description + " as");
    for (const Gesture& strike : strikes)
      account += fmt::format(" {} {}", strike.side_name(), strike.name);
    if (strikes.empty()) account += " nothing";
  }
  return score;
}

QuietScore score_quiet(const std::vector<Footage>& all, const Showing& showing,
                       const NetworksFor& networks) {
  QuietScore score;
  for (const Footage& footage : all) {
    if (footage.kind != "walk" && !says(footage, {"drink", "sweep", "mop", "conversation"}))
      continue;
    score.minutes += footage.glimpses.back().time_s / 60;
    for (const Gesture& gesture : gestures_in(footage, showing, networks)) {
      if (gesture.sort == Gesture::Sort::body) ++score.signals;
      if (gesture.is_blow()) ++(gesture.sort == Gesture::Sort::cue ? score.cues : score.strikes);
    }
  }
  return score;
}

Leads leads_in(const Footage& footage, const Showing& showing, const NetworksFor& networks) {
  // Sooner than this, it would be the punch before.
  constexpr double earliest_s = 0.25;
  const std::vector<Gesture> gestures = gestures_in(footage, showing, networks);
  Leads leads;
  for (const Landing& peak : full_extensions(footage)) {
    const auto first = [&](Gesture::Sort sort) {
      return std::ranges::find_if(gestures, [&](const Gesture& gesture) {
        return gesture.sort == sort && limb_of(gesture) == peak.limb &&
               gesture.time_s > peak.time_s - earliest_s && gesture.time_s <= peak.time_s;
      });
    };
    const auto cue = first(Gesture::Sort::cue);
    const auto strike = first(Gesture::Sort::strike);
    leads.cued_s.push_back(cue == gestures.end() ? 0 : peak.time_s - cue->time_s);
    leads.confirmed_s.push_back(strike == gestures.end() ? 0 : peak.time_s - strike->time_s);
    if (cue == gestures.end()) continue;
    const auto frame =
        static_cast<std::size_t>(std::lround(peak.time_s / footage.glimpses[1].time_s));
    leads.target_error_m.push_back(
        (cue->place - *footage.glimpses[frame].marks[peak.limb.end()]).norm());
  }
  for (std::vector<double>* values : {&leads.cued_s, &leads.confirmed_s, &leads.target_error_m})
    std::ranges::sort(*values);
  return leads;
}

}  // namespace umwelt::bench
