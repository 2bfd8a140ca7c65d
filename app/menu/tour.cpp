#include "app/menu/tour.hpp"

#include <fmt/format.h>

#include "core/tracking.hpp"

namespace umwelt {
namespace {

/// Until then, the body is still finding the tracking.
constexpr Tick settling = ticks_per_second / 3;

bool takes_offers(const ActorSetup& actor) {
  return std::ranges::any_of(actor.tasks, [](const TaskOrder& order) {
    return order.task == "receive" || order.task == "keep_house";
  });
}

bool is_loose(const ThingState& state) { return state.thing->movable() && !state.thing->mounting; }

}  // namespace

std::string how_to_open_menu(Means means, Side main_hand) {
  if (means == Means::controllers)
    return fmt::format("click the {} stick", main_hand == left ? "right" : "left");
  return means == Means::window ? "press P" : "turn an open palm to your face, and touch Menu";
}

void Tour::enter(const Scene& scene, bool can_travel) {
  const auto allow = [&](Deed deed, bool is_possible) {
    possible_.set(static_cast<std::size_t>(deed), is_possible);
  };
  const auto receiver = std::ranges::find_if(scene.actors, takes_offers);
  const bool has_things = std::ranges::any_of(scene.things, is_loose);
  receiver_ = receiver != scene.actors.end() ? receiver->name : "";
  if (!receiver_.empty())
    receiver_[0] = static_cast<char>(std::toupper(static_cast<unsigned char>(receiver_[0])));
  possible_.set();
  allow(Deed::turn, can_travel);
  allow(Deed::pick_up, has_things);
  allow(Deed::hand_over, has_things && !receiver_.empty());
  allow(Deed::open_mind, !scene.actors.empty());
  can_travel_ = can_travel;
  began_.reset();
  last_held_ = EntityId::none;
}

void Tour::watch(const Snapshot& world) {
  const PersonState* user = world.user();
  if (user == nullptr || world.tick < settling) return;
  const Transform eyes = between_eyes(user->pose);
  if (!began_) began_ = eyes;
  if (std::abs(wrap_angle(facing_of(eyes.rotation) - facing_of(began_->rotation))) > radians(35))
    note(Deed::look);
  if (horizontal(eyes.position - began_->position).norm() > 0.8f) note(Deed::move);
  for (const HandState& hand : user->hands) {
    if (hand.held == EntityId::none) continue;
    last_held_ = hand.held;
    note(Deed::pick_up);
  }
  for (const PersonState& person : world.people) {
    if (&person != user && last_held_ != EntityId::none &&
        std::ranges::count(person.hands, last_held_, &HandState::held) > 0)
      note(Deed::hand_over);
  }
}

std::optional<Tour::Step> Tour::step(Means means, Side main_hand) const {
  Step step{.count = possible_.count()};
  for (std::size_t i = 0; i < deed_count; ++i) {
    if (!possible_[i]) continue;
    ++step.number;
    if (done_[i]) continue;
    std::tie(step.title, step.words) = words_for(static_cast<Deed>(i), means, main_hand);
    return step;
  }
  return std::nullopt;
}

std::pair<std::string, std::string> Tour::words_for(Deed deed, Means means, Side main_hand) const {
  const auto by_means = [&](std::string window, std::string controllers, std::string hands) {
    return std::array{std::move(window), std::move(controllers),
                      std::move(hands)}[static_cast<std::size_t>(means)];
  };
  constexpr std::array names{"left", "right"};
  switch (deed) {
    case Deed::look:
      return {"Welcome to Umwelt",
              fmt::format("{} to look round.",
                          means == Means::window ? "Move the mouse" : "Turn your head")};
    case Deed::move:
      if (means != Means::window && !can_travel_) return {"Go somewhere", "Walk a few steps."};
      return {"Go somewhere",
              by_means("Walk with W, A, S and D.",
                       fmt::format("Push the {} stick forward, aim at the floor, and let it go.",
                                   names[main_hand]),
                       "Turn a palm up, and point at the floor with the forefinger alone. Then "
                       "pinch.")};
    case Deed::turn:
      return {"Turn on the spot", means == Means::hands
                                      ? "Point like that again, but far to one side, and pinch."
                                      : "Flick a stick to the left or the right."};
    case Deed::pick_up:
      return {"Pick something up", by_means("Aim at it, and click.",
                                            "Reach for it, and squeeze the grip or the trigger.",
                                            "Reach for it, and close your hand.")};
    case Deed::hand_over:
      return {fmt::format("Give it to {}", receiver_),
              means == Means::window
                  ? "Face them, and right click to hold it out. They have to see it first."
                  : "Hold it out where they can see it, and let go once they have it."};
    case Deed::open_mind:
      return {"See what an actor knows",
              by_means("Press M for the mind’s eye.", "Press A or X for the mind’s eye.",
                       "Turn an open palm to your face, and touch Mind’s eye.")};
    case Deed::open_menu:
      break;
  }
  return {"Find more to do", fmt::format("For other scenes and your settings, {}.",
                                         how_to_open_menu(means, main_hand))};
}

}  // namespace umwelt
