#pragma once
#include "sim/orders.hpp"
#include "sim/records/run.hpp"

namespace umwelt::python {

/// A headless run that Python steps, and gives orders to.
class Session {
 public:
  /// `folder` is empty to keep no record. Throws InputError.
  Session(Scene scene, const std::filesystem::path& folder, int threads);

  /// For the next tick, in place of any that the actor has been given for it. Throws InputError.
  void give(Order order);
  /// The user starts on these words in the next tick.
  void say(std::string text) { said_ = std::move(text); }
  /// Returns the lines that events.jsonl has for these ticks.
  std::vector<std::string> step(Tick ticks, bool stops_when_over);

  [[nodiscard]] Run& run() { return *run_; }
  [[nodiscard]] const Simulation& simulation() const { return *run_->simulation(); }

 private:
  std::optional<Run> run_;
  const StandIn* stand_in_ = nullptr;
  Orders orders_;
  std::string said_;
};

/// A session as Python holds it. Threads run on while it steps, and must then be kept out.
class Guarded {
 public:
  explicit Guarded(std::unique_ptr<Session> session) : session_(std::move(session)) {}

  // Each needs the GIL, and throws while another thread is in `step`.
  [[nodiscard]] Session& get() const;
  std::vector<std::string> step(Tick ticks, bool stops_when_over);

 private:
  std::unique_ptr<Session> session_;
  bool is_stepping_ = false;
};

}  // namespace umwelt::python
