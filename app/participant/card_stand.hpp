#pragma once
#include <span>

#include "app/live/window.hpp"
#include "app/participant/card.hpp"
#include "render/diagram/diagram.hpp"

namespace umwelt {

/// Holds a card within a reader's reach, with buttons for finger, mouse and keys.
class CardStand {
 public:
  /// All of it lies within this many points of its middle, each way.
  static constexpr float half_width_pt = 330;
  static constexpr float half_height_pt = 270;

  CardStand(Card& card, std::string how_to_press)
      : card_(card), how_to_press_(std::move(how_to_press)) {}

  /// It stays where it is, unless the reader has gone or turned away.
  void follow(const Reader& reader);
  /// Digits choose, and Enter or Space goes on.
  void heed(const WindowInput& input);
  /// Of a ray from the reader's head.
  void click(const Vec3& direction);
  /// Once a frame, with each tracked fingertip. True if one has just pressed a button.
  bool touch(std::span<const Vec3> tips);

  [[nodiscard]] bool is_answered() const { return answered_; }
  [[nodiscard]] Diagram draw() const;

 private:
  /// Buttons are numbered as the scale is, and 0 goes on. A place is right and up, in points.
  [[nodiscard]] Vec2 centre_of(int button) const;
  [[nodiscard]] std::optional<int> button_at(const Vec3& on_card_m) const;
  void press(int button);

  Card& card_;
  std::string how_to_press_;
  Reader reader_;
  std::optional<Transform> frame_;
  bool armed_ = false;  ///< No finger has been on a button since the last press.
  bool answered_ = false;
};

}  // namespace umwelt
