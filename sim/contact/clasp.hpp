#pragma once
#include "sim/contact/hand_contact.hpp"

namespace umwelt {

/// What one person's two hands do together. Pressed on either side of a thing they hold it, though
/// neither closes round it. And whenever both hold one thing, the line between them steers it.
class Clasp {
 public:
  /// After both hands have stepped.
  void step(std::array<HandContact, 2>& hands, const Snapshot& world);

  /// Whether the hands keep hold by pressing toward each other.
  [[nodiscard]] bool is_pressing() const { return pressing_; }

 private:
  /// Between the wanted palms, when both came to hold the thing. Nothing while they do not.
  std::optional<float> apart_m_;
  bool pressing_ = false;
};

}  // namespace umwelt
