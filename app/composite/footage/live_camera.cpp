#include <chrono>
#include <condition_variable>
#include <mutex>
#include <thread>
#include <utility>

#include "app/composite/footage/decoder.hpp"
#include "app/posix/signals.hpp"

namespace umwelt {
namespace {

using Clock = std::chrono::steady_clock;

std::vector<std::string> input_options(const std::filesystem::path& source) {
  if (is_character_file(source)) return {"-f", "v4l2"};
  return {"-analyzeduration", "1", "-probesize", "32768"};  // What it studies, it holds back.
}

/// Gives the newest picture each time, and drops those that nobody was ready for.
class LiveCamera : public Footage {
 public:
  explicit LiveCamera(const FootageOptions& options)
      : Footage({.rate_hz = options.rate_hz, .live = true, .uneven = true}),
        place_{options.path},
        seconds_(options.seconds),
        decoder_(options.path, input_options(options.path), {}),
        reader_([this, first = place_] { read_on(first); }) {}
  LiveCamera(const LiveCamera&) = delete;
  LiveCamera& operator=(const LiveCamera&) = delete;
  ~LiveCamera() override { decoder_.process().kill(); }

  std::optional<FootageFrame> next() override {
    std::unique_lock lock(mutex_);
    while (newest_.empty() && !ended_ && !stop_requested())
      arrived_.wait_for(lock, std::chrono::milliseconds(100));
    if (newest_.empty()) {
      if (failure_) std::rethrow_exception(failure_);
      if (place_.number > 0 || !ended_) return std::nullopt;
      place_.fail("the camera gives no picture: " + complaint_of(decoder_.process(), place_.file));
    }
    // The first frame is when all is set up, and that time is not part of the show.
    if (place_.number <= 1) began_ = Clock::now();
    const double time_s = std::chrono::duration<double>(Clock::now() - began_).count() +
                          (place_.number > 0 ? 1 / about().rate_hz : 0);
    if (seconds_ && time_s >= *seconds_ && place_.number > 0) return std::nullopt;
    FootageFrame frame{place_, time_s, {}, std::exchange(newest_, cv::Mat3b())};
    ++place_.number;
    return frame;
  }

 private:
  void read_on(const FramePlace& place) {
    for (bool more = true; more; arrived_.notify_one()) {
      cv::Mat3b picture;
      std::exception_ptr failure;
      try {
        picture = decoder_.next(place);
      } catch (const InputError&) {
        failure = std::current_exception();
      }
      more = !picture.empty();
      const std::scoped_lock lock(mutex_);
      if (more) newest_ = picture;
      ended_ = !more;
      failure_ = failure;
    }
  }

  FramePlace place_;
  std::optional<double> seconds_;
  Clock::time_point began_;
  Decoder decoder_;
  std::mutex mutex_;
  std::condition_variable arrived_;
  cv::Mat3b newest_;
  bool ended_ = false;
  std::exception_ptr failure_;
  std::jthread reader_;
};

}  // namespace

std::unique_ptr<Footage> open_live_camera(const FootageOptions& options) {
  return std::make_unique<LiveCamera>(options);
}

}  // namespace umwelt
