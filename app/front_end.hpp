#pragma once
#include <functional>
#include <memory>
#include <string_view>

#include "app/live/timings.hpp"
#include "app/options.hpp"
#include "sim/records/show.hpp"

namespace umwelt {

/// Why a show stopped. One that is `replaced` makes way for the next of a programme.
enum class Ending : std::uint8_t { finished, quit, interrupted, runtime_lost, replaced };

/// How to have a recorded show again from its start.
struct Reruns {
  Tick length = 0;
  std::function<std::unique_ptr<Show>()> start;
};

class Booth;
class Programme;

/// Presents a show: in a headset, in a window or to nobody.
class FrontEnd {
 public:
  virtual ~FrontEnd() = default;

  [[nodiscard]] virtual Mode mode() const = 0;
  /// Returns when the show is over or has been stopped.
  virtual Ending present(Show& show) = 0;

  /// Before `present`. A window then has a timeline.
  virtual void allow_scrubbing(const Reruns& /*reruns*/) {}
  /// Before `present`. A live user then has a menu, which works on the programme.
  virtual void offer(Programme& /*programme*/) {}
  /// Null if nobody is at it.
  virtual Booth* booth() { return nullptr; }

  /// Of all that it has presented.
  Timings& timings() { return timings_; }

 private:
  Timings timings_;
};

std::string_view name_of(Mode mode);
std::string_view name_of(Ending ending);

/// Opens the devices for the mode asked for; for `automatic`, for the first mode that has them,
/// saying which and why. Unless it is headless and takes no pictures, a GL context is then current.
std::unique_ptr<FrontEnd> open_front_end(const Options& options, const Scene& scene);

}  // namespace umwelt
