#pragma once
#include "app/front_end.hpp"
#include "app/live/window.hpp"

namespace umwelt {

/// A recorded show that can be paused and sent to any moment. A simulation cannot run backward, so
/// for the past it starts another and hurries it there. The show itself only ever goes forward, and
/// so records and compares as if nobody had touched it.
class Scrubber : public Show {
 public:
  /// Where the timeline lies, as shares of the window's width and height.
  static constexpr float left_end = 0.03f;
  static constexpr float right_end = 0.97f;
  static constexpr float top = 0.9f;

  Scrubber(Show& show, Reruns reruns) : show_(show), reruns_(std::move(reruns)) {}

  [[nodiscard]] const Snapshot& snapshot() const override;
  [[nodiscard]] const Simulation* simulation() const override;
  [[nodiscard]] bool is_live() const override { return false; }
  /// Once it has been touched, it waits at the end.
  [[nodiscard]] bool is_over() const override { return !touched_ && show_.is_over(); }
  void step(const Input& live) override;
  void observe_stages(const StageObserver& observer) override {
    (past_ ? *past_ : show_).observe_stages(observer);
  }

  /// Once a frame. True if it is not playing, or has jumped.
  bool heed(const WindowInput& input);

  /// That is shown, or sought.
  [[nodiscard]] Tick tick() const { return sought_.value_or(current().snapshot().tick); }
  [[nodiscard]] Tick length() const { return reruns_.length; }
  [[nodiscard]] bool is_paused() const { return paused_; }

 private:
  [[nodiscard]] const Show& current() const { return past_ ? *past_ : show_; }
  [[nodiscard]] const Snapshot* preview() const;
  void seek(Tick tick);
  void hurry();
  void advance();

  Show& show_;
  Reruns reruns_;
  std::unique_ptr<Show> past_;      ///< Behind the show, and shown in its stead.
  std::vector<Snapshot> previews_;  ///< Of all that has been played, at even steps.
  std::optional<Tick> sought_;
  bool dragging_ = false;
  bool paused_ = false;
  bool touched_ = false;
};

}  // namespace umwelt
