#pragma once
#include <bitset>
#include <optional>
#include <string>

#include "sim/scene/scene.hpp"

namespace umwelt {

/// What the user works Umwelt with.
enum class Means : std::uint8_t { window, controllers, hands };

/// The steps of the tour, in order.
enum class Deed : std::uint8_t { look, move, turn, pick_up, hand_over, open_mind, open_menu };
constexpr std::size_t deed_count = 7;

/// As in "press P".
std::string how_to_open_menu(Means means, Side main_hand);

/// Shows a newcomer what to try. A step is passed by doing it, in any order.
class Tour {
 public:
  struct Step {
    std::size_t number = 0;  ///< From 1, of those that the scene allows.
    std::size_t count = 0;
    std::string title;
    std::string words;
  };

  /// Leaves out what cannot be done in this scene. What has been done stays done.
  void enter(const Scene& scene, bool can_travel);
  void start_again() {
    done_.reset();
    began_.reset();
  }
  void note(Deed deed) { done_.set(static_cast<std::size_t>(deed)); }
  /// Once a frame. Notes what the user's body does.
  void watch(const Snapshot& world);

  [[nodiscard]] bool is_over() const { return (possible_ & ~done_).none(); }
  /// The first that is still to do.
  [[nodiscard]] std::optional<Step> step(Means means, Side main_hand) const;

 private:
  [[nodiscard]] std::pair<std::string, std::string> words_for(Deed deed, Means means,
                                                              Side main_hand) const;

  std::bitset<deed_count> possible_;
  std::bitset<deed_count> done_;
  bool can_travel_ = false;
  std::string receiver_;            ///< An actor who takes what she is offered.
  std::optional<Transform> began_;  ///< The user's eyes, as the watching did.
  EntityId last_held_ = EntityId::none;
};

}  // namespace umwelt
