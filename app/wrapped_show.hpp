#pragma once
#include "sim/records/show.hpp"

namespace umwelt {

/// Passes everything on to another show, for a subclass to add something to each step.
class WrappedShow : public Show {
 public:
  explicit WrappedShow(Show& show) : show_(show) {}

  [[nodiscard]] const Snapshot& snapshot() const override { return show_.snapshot(); }
  [[nodiscard]] const Simulation* simulation() const override { return show_.simulation(); }
  [[nodiscard]] bool is_live() const override { return show_.is_live(); }
  [[nodiscard]] bool is_over() const override { return show_.is_over(); }

  void step(const Input& live) override { show_.step(live); }
  void observe_stages(const StageObserver& observer) override { show_.observe_stages(observer); }
  void save() override { show_.save(); }
  void end(std::string_view how) override { show_.end(how); }

 private:
  Show& show_;
};

}  // namespace umwelt
