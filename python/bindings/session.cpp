#include "python/bindings/session.hpp"

#include <nanobind/nanobind.h>

#include <utility>

#include "sim/records/event_lines.hpp"
#include "sim/user/stand_in.hpp"

namespace umwelt::python {

Session::Session(Scene scene, const std::filesystem::path& folder, int threads) {
  Simulation simulation(std::move(scene), threads);
  auto user = scripted_user(simulation.scene(), simulation.snapshot());
  stand_in_ = user->stand_in();
  run_.emplace(std::move(simulation), std::move(user), RunPlan{.folder = folder});
}

void Session::give(Order order) {
  check_orders({{order}}, simulation().scene());
  std::erase_if(orders_.list, [&](const Order& given) { return given.actor == order.actor; });
  orders_.list.push_back(std::move(order));
}

std::vector<std::string> Session::step(Tick ticks, bool stops_when_over) {
  std::vector<std::string> lines;
  for (; ticks > 0 && !(stops_when_over && run_->is_over()); --ticks) {
    Input input{.said = std::exchange(said_, {})};
    if (!orders_.list.empty()) input.orders = std::make_shared<Orders>(std::exchange(orders_, {}));
    run_->step(input);
    if (stand_in_ != nullptr)
      std::ranges::transform(stand_in_->events(), std::back_inserter(lines), event_line);
    std::ranges::transform(simulation().events(), std::back_inserter(lines), event_line);
  }
  return lines;
}

Session& Guarded::get() const {
  if (is_stepping_) throw std::runtime_error("another thread is stepping this simulation");
  return *session_;
}

std::vector<std::string> Guarded::step(Tick ticks, bool stops_when_over) {
  Session& session = get();
  is_stepping_ = true;
  // It is cleared last, when this thread has the GIL again.
  const std::unique_ptr<bool, void (*)(bool*)> clear(&is_stepping_,
                                                     [](bool* flag) { *flag = false; });
  const nanobind::gil_scoped_release others_run;
  return session.step(ticks, stops_when_over);
}

}  // namespace umwelt::python
