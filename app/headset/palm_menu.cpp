#include "app/headset/palm_menu.hpp"

#include <utility>

#include "app/mind/palette.hpp"
#include "body/hand/sensors.hpp"

namespace umwelt {
namespace {

constexpr float button_m = 0.018f;
constexpr float pressed_within_m = 0.028f;
constexpr float clear_beyond_m = 0.045f;
constexpr float spacing_m = 0.085f;

Vec3 palm_of(const TrackedHand& hand) { return hand.wrist * Vec3(0, -0.02f, -0.06f); }

/// A menu that is open already is given more leeway, so that it does not flicker.
bool presents_palm(const TrackedHand& hand, const Transform& head, bool is_open) {
  if (!hand.tracked || curl_of(middle_finger, hand.shape[middle_finger]) > 0.4f) return false;
  const Vec3 to_head = (head.position - palm_of(hand)).normalized();
  const float least = std::cos(radians(is_open ? 55 : 35));
  return to_head.dot(hand.wrist.rotation * -up()) > least &&
         -to_head.dot(head.rotation * forward()) > least;
}

}  // namespace

std::optional<std::size_t> PalmMenu::follow(const Tracking& tracking) {
  const bool was_open = is_open();
  buttons_.clear();
  if (!was_open) armed_ = false;
  if (!was_open && !presents_palm(tracking.hands[held_by_], tracking.head, false)) {
    held_by_ = other(held_by_);
  }
  const TrackedHand& holder = tracking.hands[held_by_];
  if (!tracking.head_tracked || !presents_palm(holder, tracking.head, was_open))
    return std::nullopt;

  const Vec3 palm = palm_of(holder);
  const Transform row =
      Transform{palm, look_along(palm - tracking.head.position)} * Transform{{0, 0.14f, 0.05f}};
  for (std::size_t i = 0; i < count_; ++i) {
    const float from_middle = static_cast<float>(i) - static_cast<float>(count_ - 1) / 2;
    buttons_.push_back(row * Vec3(from_middle * spacing_m, 0, 0));
  }
  if (has_one_on_palm_) buttons_.push_back(row * Vec3(0, -0.14f, -0.02f));
  const TrackedHand& hand = tracking.hands[other(held_by_)];
  if (!hand.tracked) return std::nullopt;
  const Vec3 tip = HandRig{&skeleton_, other(held_by_)}
                       .sensors(index_finger, hand.wrist, hand.shape[index_finger])
                       .back()
                       .centre;
  const auto gap_m = [&](const Vec3& button) { return (button - tip).norm(); };
  const auto nearest = std::ranges::min_element(buttons_, {}, gap_m);
  armed_ = armed_ || gap_m(*nearest) > clear_beyond_m;
  if (gap_m(*nearest) > pressed_within_m || !std::exchange(armed_, false)) return std::nullopt;
  return nearest - buttons_.begin();
}

void PalmMenu::draw(const std::vector<Title>& titles, Diagram& diagram) const {
  for (std::size_t i = 0; i < buttons_.size(); ++i) {
    if (titles[i].words.empty()) continue;
    const Vec3& centre = buttons_[i];
    const Ink ink = titles[i].lit ? palette::belief() : palette::unknown();
    diagram.dots.push_back({centre, ink.faded(0.9f), button_m});
    diagram.dots.push_back({centre, palette::truth(), button_m, 0, 2.5f});
    diagram.labels.insert(diagram.labels.begin(),
                          {centre, titles[i].words, "", palette::truth(), button_m});
  }
}

}  // namespace umwelt
