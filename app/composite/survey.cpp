#include "app/composite/survey.hpp"

#include <fmt/format.h>

#include "app/news.hpp"
#include "app/posix/signals.hpp"

namespace umwelt {
namespace {

constexpr int glimpse_side_px = 160;
constexpr double most_glimpses = 2000;
constexpr double longest_bridge_s = 0.5;
constexpr int most_warnings = 5;

/// A stretch of frames that all lack something, for one reason.
struct Gap {
  FramePlace first;
  int frames = 0;
  std::string cause;
};

void note(std::vector<Gap>& gaps, const FramePlace& place, const std::string& cause) {
  if (gaps.empty() || gaps.back().first.number + gaps.back().frames != place.number)
    gaps.push_back({place, 0, cause});
  ++gaps.back().frames;
}

void warn_of(std::span<const Gap> gaps, std::string_view outcome) {
  for (const Gap& gap : gaps.first(std::min<std::size_t>(gaps.size(), most_warnings))) {
    warn(fmt::format("{}{}: {}. {}", gap.first.text(),
                     gap.frames > 1 ? fmt::format(" to {}", gap.first.number + gap.frames - 1) : "",
                     gap.cause, outcome));
  }
  if (gaps.size() > most_warnings)
    warn(fmt::format("and so on, {} more times", gaps.size() - most_warnings));
}

/// A few blurred frames are no reason for her to blink out.
bool bridge(const Gap& gap, double rate_hz, std::vector<std::optional<CameraMatch>>& matches) {
  const int first = gap.first.number;
  if (first == 0 || first + gap.frames == std::ssize(matches) ||
      gap.frames > longest_bridge_s * rate_hz)
    return false;
  const Transform before = matches[first - 1].value_or(CameraMatch{}).world_from_eye;
  const Transform after = matches[first + gap.frames].value_or(CameraMatch{}).world_from_eye;
  for (int i = 0; i < gap.frames; ++i) {
    const float share = static_cast<float>(i + 1) / static_cast<float>(gap.frames + 1);
    matches[first + i] = {mix(before, after, share), "neighbours"};
  }
  return true;
}

}  // namespace

FootageSurvey survey(Footage& footage, CameraMatcher& matcher) {
  const Footage::About& about = footage.about();
  const double glimpse_gap_s = std::max(0.09, about.frames / about.rate_hz / most_glimpses);
  FootageSurvey found;
  std::vector<Gap> unmatched;
  std::vector<Gap> depthless;
  std::optional<DepthReader> depth;
  for (Progress progress("Matching", about.frames); !stop_requested(); progress.count()) {
    const std::optional<FootageFrame> frame = footage.next();
    if (!frame) break;
    const std::optional<CameraMatch> match = found.matches.emplace_back(matcher.match(*frame));
    if (!match) note(unmatched, frame->place, matcher.why_not());
    if (!match || !about.has_depth) continue;
    if (!has_usable_depth(*frame)) {
      note(depthless, frame->place, "its depth is missing, empty or all the same");
    } else if (found.glimpses.empty() ||
               frame->time_s >= found.glimpses.back().time_s + glimpse_gap_s) {
      const LensFile& camera = matcher.camera();
      if (!depth) depth.emplace(camera.lens.at_most(glimpse_side_px), camera.depth_units_per_m);
      found.glimpses.push_back(depth->view_of(*frame, match->world_from_eye));
    }
  }
  if (!unmatched.empty() && unmatched.front().frames == std::ssize(found.matches)) {
    const Gap& all = unmatched.front();
    all.first.fail(all.cause +
                   (all.frames > 1 ? fmt::format(". So it is in all {} frames", all.frames) : ""));
  }
  std::erase_if(unmatched,
                [&](const Gap& gap) { return bridge(gap, about.rate_hz, found.matches); });
  warn_of(unmatched, "Nothing is drawn there");
  warn_of(depthless, "Only the room's model hides her there");
  return found;
}

void print_matching(std::span<const std::optional<CameraMatch>> matches, float scale) {
  std::map<std::string_view, std::vector<float>> errors_px;
  std::optional<Transform> first;
  for (const std::optional<CameraMatch>& match : matches) {
    if (!match) continue;
    errors_px[match->by].push_back(match->error_px);
    if (!first) first = match->in_scene(scale);
  }
  for (const auto& [by, errors] : errors_px) {
    const float worst = std::ranges::max(errors);
    fmt::print(
        "Matched {} of {} frames by {}{}.\n", errors.size(), matches.size(), by,
        worst > 0 ? fmt::format(", with a reprojection error of at most {:.2f} px", worst) : "");
  }
  if (!first) return;
  const Vec3& eye = first->position;
  const Vec3 ahead = first->rotation * forward();
  fmt::print("The camera starts at [{:.2f}, {:.2f}, {:.2f}]", eye.x(), eye.y(), eye.z());
  if (ahead.y() < -0.1f && eye.y() > 0) {
    const Vec3 spot = eye - ahead * (eye.y() / ahead.y());
    fmt::print(", and looks at [{:.2f}, 0, {:.2f}]", spot.x(), spot.z());
  }
  fmt::print(".\n");
}

}  // namespace umwelt
