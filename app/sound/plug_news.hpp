#pragma once
#include <fmt/format.h>

#include <utility>

#include "app/news.hpp"
#include "core/time.hpp"

namespace umwelt {

/// Says when a sound device goes, and when it is back.
class PlugNews {
 public:
  explicit PlugNews(const char* device) : device_(device) {}

  void note(bool is_unplugged, Tick now) {
    if (std::exchange(was_unplugged_, is_unplugged) == is_unplugged) return;
    warn(fmt::format("at {:.2f} s the {} {}", seconds_at(now), device_,
                     is_unplugged ? "was unplugged; the run goes on without it" : "is back"));
  }

 private:
  const char* device_;
  bool was_unplugged_ = false;
};

}  // namespace umwelt
