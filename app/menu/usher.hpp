#pragma once
#include "app/front_end.hpp"
#include "app/menu/menu.hpp"
#include "app/menu/tour.hpp"

namespace umwelt {

/// All that a live user is offered beside the scene: the menu, the tour, and word of what loads.
/// An experiment's participant has none.
class Usher {
 public:
  /// All must outlive it.
  Usher(Programme& programme, MindsEye& mind, Timings& timings)
      : programme_(programme), mind_(mind), menu_(programme, mind, timings) {}

  /// As each run begins.
  void enter(const Scene& scene, bool is_worn, bool can_travel);
  /// Once a frame. Gives the ending if the user has quit, or the next run is ready.
  std::optional<Ending> follow(const Snapshot& world, double clock_s);

  /// After each frame. A later run is held until nothing is missing from its picture.
  void note_drawn(bool is_whole) { is_arriving_ = is_arriving_ && !is_whole; }

  Menu& menu() { return menu_; }
  void note(Deed deed) { tour_.note(deed); }
  [[nodiscard]] const Settings& settings() const { return programme_.settings(); }
  [[nodiscard]] bool is_loading() const { return is_arriving_ || programme_.awaited(); }
  /// Whether the run is to stand still, with `slate` before it.
  [[nodiscard]] bool holds_run() const { return menu_.is_open() || is_loading(); }

  /// The menu or the loading card, in its own frame. A save only blinks, and has no card.
  [[nodiscard]] Slate slate();
  /// While the run goes on: what has gone wrong, or what to try. It has yet to be placed.
  [[nodiscard]] std::optional<Panel> card(Means means) const;

 private:
  void follow_tour(const Snapshot& world);

  Programme& programme_;
  MindsEye& mind_;
  Menu menu_;
  Tour tour_;
  int runs_ = 0;
  bool is_arriving_ = false;
  bool was_asked_for_ = false;  ///< The newest run, which a save has otherwise begun.
  Tick tick_ = 0;
  double clock_s_ = 0;
  bool is_touring_ = false;
  Tick farewell_until_ = 0;
};

}  // namespace umwelt
