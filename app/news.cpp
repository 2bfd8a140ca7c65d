#include "app/news.hpp"

#include <fmt/format.h>
#include <unistd.h>

#include "audio/output/quiet_stderr.hpp"

namespace umwelt {
namespace {

constexpr int bar_width = 24;
constexpr std::string_view over_the_bar = "\r\x1b[K";

bool on_terminal() { return isatty(fileno(our_stderr())) != 0; }

}  // namespace

void warn(const std::string& text) {
  fmt::print(our_stderr(), "{}Warning: {}\n", on_terminal() ? over_the_bar : "", text);
}

Progress::~Progress() {
  if (on_terminal() && done_ > 0) std::fputc('\n', our_stderr());
}

void Progress::count() {
  ++done_;
  std::string line = fmt::format("{} frame {}", doing_, done_);
  if (total_ >= done_) {
    const int filled = bar_width * done_ / total_;
    line = fmt::format("{} [{:#<{}}{:.<{}}] {} of {}", doing_, "", filled, "", bar_width - filled,
                       done_, total_);
    if (done_ < total_)
      line +=
          fmt::format(", {:.0f} s left", (steady_clock_s() - began_s_) * (total_ - done_) / done_);
  }
  if (on_terminal()) {
    fmt::print(our_stderr(), "{}{}", over_the_bar, line);
  } else if (total_ >= done_ && 4 * done_ / total_ > 4 * (done_ - 1) / total_) {
    fmt::print(our_stderr(), "{}\n", line);
  }
}

}  // namespace umwelt
