#include "app/posix/signals.hpp"

#include <atomic>
#include <chrono>
#include <csignal>

namespace umwelt {
namespace {

using Clock = std::chrono::steady_clock;

// A handler can reach nothing but a global.
std::atomic<Clock::time_point> requested_at{};
static_assert(decltype(requested_at)::is_always_lock_free);

void on_stop_signal(int signal) {
  if (!stop_requested()) requested_at = Clock::now();
  // `timeout` signals the program and then its group, which is one request and not two.
  if (Clock::now() - requested_at.load() < std::chrono::seconds(1)) return;
  std::signal(signal, SIG_DFL);
  std::raise(signal);
}

}  // namespace

void catch_stop_signals() {
  struct sigaction action{};
  action.sa_handler = on_stop_signal;
  action.sa_flags = SA_RESTART;
  for (const int signal : {SIGINT, SIGTERM}) sigaction(signal, &action, nullptr);
  // Under nohup, a closed terminal is to stop nothing.
  if (std::signal(SIGHUP, SIG_IGN) != SIG_IGN) sigaction(SIGHUP, &action, nullptr);
  std::signal(SIGPIPE, SIG_IGN);
}

void survive_file_size_limit() { std::signal(SIGXFSZ, SIG_IGN); }

bool stop_requested() { return requested_at.load() != Clock::time_point{}; }

}  // namespace umwelt
