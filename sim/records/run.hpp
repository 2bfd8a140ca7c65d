#pragma once
#include <filesystem>
#include <memory>
#include <optional>

#include "sim/records/run_writer.hpp"
#include "sim/records/show.hpp"
#include "sim/records/summary.hpp"
#include "sim/user/input_source.hpp"

namespace umwelt {

struct RunPlan {
  /// Without one, a live run goes on until it is stopped, and any other until its tasks have ended.
  std::optional<Tick> length;
  std::filesystem::path folder;  ///< Empty to keep no record.
  std::string live_source;       ///< The name of the front end that plays the user, if one does.
  std::optional<Checkpoint> expected;
};

/// A simulation, whoever plays its user, and its record.
class Run : public Show {
 public:
  /// With no `user`, the run is live. Throws InputError if the plan's folder is not free.
  Run(Simulation simulation, std::unique_ptr<InputSource> user, RunPlan plan);

  [[nodiscard]] const Snapshot& snapshot() const override { return simulation_.snapshot(); }
  [[nodiscard]] const Simulation* simulation() const override { return &simulation_; }
  [[nodiscard]] bool is_live() const override { return user_ == nullptr; }
  [[nodiscard]] bool is_over() const override;

  void step(const Input& live) override;
  void observe_stages(const StageObserver& observer) override {
    simulation_.observe_stages(observer);
  }
  void save() override;
  void end(std::string_view how) override;

  [[nodiscard]] Summary summary() const;
  /// The hash at the tick of the plan's expected checkpoint, once the run has got there.
  [[nodiscard]] std::optional<std::uint64_t> hash_at_checkpoint() const { return checked_hash_; }

 private:
  [[nodiscard]] const StandIn* stand_in() const { return user_ ? user_->stand_in() : nullptr; }
  [[nodiscard]] std::vector<TaskOutcome> tasks() const;
  void note_checkpoint();

  Simulation simulation_;
  std::unique_ptr<InputSource> user_;
  RunPlan plan_;
  std::optional<RunWriter> writer_;
  std::optional<std::string> ended_;
  std::optional<std::uint64_t> checked_hash_;
};

}  // namespace umwelt
