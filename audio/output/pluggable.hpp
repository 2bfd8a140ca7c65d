#pragma once
#include <future>
#include <memory>

#include "audio/output/quiet_stderr.hpp"
#include "core/time.hpp"

namespace umwelt {

/// The system's default `Device`, which may be unplugged, and plugged in again. If there is none
/// at the start, there never is.
template <class Device>
class Pluggable {
 public:
  [[nodiscard]] Device* get() const { return device_.get(); }
  [[nodiscard]] bool is_unplugged() const { return is_unplugged_; }

  /// Once a tick. It never waits for a device to open.
  Device* poll() {
    if (device_ && !device_->is_connected()) {
      device_.reset();
      is_unplugged_ = true;
    }
    if (is_unplugged_) look_again();
    return get();
  }

 private:
  static std::unique_ptr<Device> open() {
    // With no sound card, ALSA, JACK and PipeWire each complain at length.
    const QuietStderr quiet;
    auto device = std::make_unique<Device>();
    return device->is_connected() ? std::move(device) : nullptr;
  }

  void look_again() {
    if (!opening_.valid()) {
      if (++waited_ % ticks_per_second == 0) opening_ = std::async(std::launch::async, open);
    } else if (opening_.wait_for(std::chrono::seconds(0)) == std::future_status::ready) {
      device_ = opening_.get();
      is_unplugged_ = !device_;
    }
  }

  std::unique_ptr<Device> device_ = open();
  std::future<std::unique_ptr<Device>> opening_;
  Tick waited_ = 0;
  bool is_unplugged_ = false;
};

}  // namespace umwelt
