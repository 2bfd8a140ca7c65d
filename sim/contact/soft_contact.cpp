#include "sim/contact/soft_contact.hpp"

#include <utility>

#include "world/soft/strain.hpp"

namespace umwelt {
namespace {

/// The balance is carried on from tick to tick, so a few steps in each keep up with it.
constexpr int most_steps = 3;
constexpr float balanced_m = 2e-5f;
constexpr float longest_step_m = 0.003f;
constexpr float longest_step_radii = 0.08f;

constexpr std::ptrdiff_t drives_per_hand = HandDrives::extent;

/// A thing that the ball lies on or against, taken as flat and immovable.
struct Support {
  Vec3 direction;
  float gap_m;
};

std::vector<Support> supports_of(const Sphere& ball, Surfaces others, float within_m) {
  std::vector<Support> supports;
  for (const Surface& other : others) {
    if (const auto near = nearest({&other, 1}, ball, within_m)) {
      supports.push_back({-near->normal, std::max(near->gap_m, 0.0f)});
    }
  }
  return supports;
}

/// The way to each support and each other hand that the ball touches.
std::vector<Vec3> backing_for(const SoftHand& hand, std::span<const SoftHand> hands,
                              std::span<const Support> supports) {
  std::vector<Vec3> ways;
  for (const auto& [direction, gap_m] : supports) {
    if (gap_m < soft_touch_m) ways.push_back(direction);
  }
  for (const SoftHand& other : hands) {
    if (&other == &hand || other.touches().empty()) continue;
    Vec3 sum = Vec3::Zero();
    for (const SoftHand::Touch& touch : other.touches()) sum += touch.direction;
    ways.push_back(sum.normalized());
  }
  return ways;
}

void record_dents(const ThingState& ball, const Vec3& shift_m, std::span<const Indenter> indenters,
                  Snapshot& world) {
  const Quat model_from_world = ball.pose.rotation.conjugate();
  Dented dented{ball.thing->id, model_from_world * shift_m};
  for (const Indenter& one : indenters) {
    const auto& [direction, sharpness, depth] = one.dent;
    if (depth > 1e-4f) dented.dents.push_back({model_from_world * direction, sharpness, depth});
  }
  if (!dented.dents.empty() || shift_m.norm() > balanced_m) {
    world.dented.push_back(std::move(dented));
  }
}

}  // namespace

void SoftContact::want(std::size_t person, const WantedPose& wanted) {
  wanted_.resize(std::max(wanted_.size(), person + 1));
  for (const Side side : sides) {
    wanted_[person][side] = {wanted.pose[joint(side, Limb::hand)], wanted.hands[side]};
  }
}

void SoftContact::forget(std::size_t person) {
  std::erase_if(handled_, [&](const auto& entry) {
    return std::ranges::count(entry.second.hands, person, &HandAtBall::person) > 0;
  });
  for (auto& [ball, handled] : handled_) {
    for (HandAtBall& at : handled.hands) at.person -= at.person > person ? 1 : 0;
  }
}

void SoftContact::step(Snapshot& world, std::vector<Event>& events) {
  world.dented.clear();
  std::map<EntityId, Handled> earlier = std::exchange(handled_, {});
  for (const ThingState& ball : world.things) {
    if (!ball.thing->soft) continue;
    auto known = earlier.extract(ball.thing->id);
    Handled handled = known ? std::move(known.mapped()) : Handled{};
    handled.note_hands_near(ball_of(ball), world);
    if (handled.hands.empty() && handled.shift_m.norm() < balanced_m) continue;
    squeeze(ball, handled, world, events);
    handled_.emplace(ball.thing->id, std::move(handled));
  }
}

void SoftContact::squeeze(const ThingState& ball, Handled& handled, Snapshot& world,
                          std::vector<Event>& events) {
  constexpr float hand_length_m = 0.25f;
  const Sphere round = ball_of(ball);
  near_.gather(world, grown(Box(round.centre), round.radius_m + hand_length_m), ball.thing->id);
  // What is further off than this cannot meet the ball in this tick.
  const float margin_m = most_swelling * round.radius_m + 2 * longest_step_m;
  const std::vector<Support> supports =
      supports_of(round, near_.all(), margin_m + handled.shift_m.norm());
  std::vector<SoftHand> hands;
  hands.reserve(handled.hands.size());
  for (HandAtBall& at : handled.hands) {
    hands.emplace_back(world.people[at.person], at.side, ball, at.depths);
  }

  std::vector<Indenter> indenters(supports.size());
  std::vector<Linkage> linkages(supports.size());
  std::vector<Tether> tethers;
  for (std::size_t i = 0; i < hands.size(); ++i) {
    const HandAtBall& at = handled.hands[i];
    hands[i].aim(wanted_[at.person][at.side], backing_for(hands[i], hands, supports), near_.all(),
                 handled.drives_of(i));
    const auto first_drive = static_cast<int>(i * drives_per_hand);
    if (const auto tether = hands[i].tether(first_drive)) tethers.push_back(*tether);
    hands[i].enlist(handled.drives_of(i), first_drive,
                    {round.centre + handled.shift_m, round.radius_m + margin_m}, indenters,
                    linkages);
  }

  BallShift shift{handled.shift_m, handled.shift_m};
  const auto find_forces = [&] {
    for (std::size_t i = 0; i < supports.size(); ++i) {
      indenters[i].dent.direction = supports[i].direction;
      indenters[i].reach_m = shift.now_m.dot(supports[i].direction) - supports[i].gap_m;
    }
    for (std::size_t i = 0; i < hands.size(); ++i) {
      hands[i].measure(handled.drives_of(i), round.centre + shift.now_m, indenters, linkages);
    }
    press(*ball.thing->soft, round.radius_m, indenters);
  };
  find_forces();
  const float most_m = std::min(longest_step_m, longest_step_radii * round.radius_m);
  for (int step = 0; step < most_steps; ++step) {
    const float moved_m = approach_balance(indenters, linkages, tethers, handled.drives, shift,
                                           handled.caution, most_m);
    find_forces();
    if (moved_m < balanced_m) break;
  }

  handled.shift_m = shift.now_m;
  record_dents(ball, shift.now_m, indenters, world);
  for (std::size_t i = 0; i < hands.size(); ++i) {
    HandAtBall& at = handled.hands[i];
    const SoftHand::Felt felt =
        hands[i].settle(handled.drives_of(i), round.centre + shift.now_m, indenters);
    if (const auto most = at.effort.follow(felt)) {
      events.push_back({world.tick,
                        world.people[at.person].person->name,
                        "squeezed",
                        ball.thing->name,
                        {{"force", most->force_n}, {"depth", most->depth_m}}});
    }
  }
}

void SoftContact::Handled::note_hands_near(const Sphere& ball, const Snapshot& world) {
  for (std::size_t person = 0; person < world.people.size(); ++person) {
    const PersonState& state = world.people[person];
    for (const Side side : sides) {
      const Sphere hand =
          HandRig{&state.person->skeleton, side}.bounds(state.pose[joint(side, Limb::hand)]);
      const bool near = (hand.centre - ball.centre).norm() < hand.radius_m + ball.radius_m;
      const auto known = std::ranges::find_if(
          hands, [&](const HandAtBall& at) { return at.person == person && at.side == side; });
      if (near && known == hands.end()) {
        hands.push_back({person, side});
        std::ranges::copy(idle_drives(), std::back_inserter(drives));
      } else if (!near && known != hands.end() && !known->effort.building()) {
        const auto first = drives.begin() + (known - hands.begin()) * drives_per_hand;
        drives.erase(first, first + drives_per_hand);
        hands.erase(known);
      }
    }
  }
}

HandDrives SoftContact::Handled::drives_of(std::size_t hand) {
  return HandDrives(std::span(drives).subspan(hand * drives_per_hand, drives_per_hand));
}

std::optional<SoftHand::Felt> SoftContact::Effort::follow(const SoftHand::Felt& felt) {
  // A squeeze is half as hard again as the hand's least since the last, and more than a touch.
  constexpr float touch_n = 2;
  constexpr Tick pause = ticks_per_second / 5;
  least_n = std::min(least_n, felt.force_n);
  if (felt.force_n > std::max(1.02f * most.force_n, 1.5f * least_n + touch_n)) {
    most = felt;
    steady = 0;
  }
  if (!building() || ++steady < pause) return std::nullopt;
  least_n = most.force_n;
  return std::exchange(most, {});
}

}  // namespace umwelt
