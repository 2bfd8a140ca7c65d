#include "app/participant/frame_log.hpp"

#include <fmt/format.h>

#include "perception/vision/retina.hpp"
#include "sim/records/csv.hpp"

namespace umwelt {
namespace {

constexpr std::string_view header =
    "frame,t,time,unix_time,steady_time,dropped,gaze,x,y,z,dx,dy,dz,looked_at,part,distance\n";
constexpr double flushes_per_s = 4;
constexpr float farthest_m = 100;

}  // namespace

FrameLog::FrameLog(const std::filesystem::path& folder, const ClockAnchor& session)
    : file_(folder / file_name, header), session_(session) {}

void FrameLog::add(const ShownFrame& frame, const Snapshot& world) {
  const double periods = (frame.clock_s - last_s_.value_or(frame.clock_s)) / frame.period_s;
  const int dropped = std::max(static_cast<int>(std::lround(periods)) - 1, 0);
  const bool is_due =
      std::floor(frame.clock_s * flushes_per_s) > last_s_.value_or(0) * flushes_per_s;
  if (!began_s_) began_s_ = frame.clock_s;
  last_s_ = frame.clock_s;

  // One pixel of an actor's eye, so that glass and bodies count as they do for her.
  const std::array own_head = round_the_eyes(world.user()->person->id);
  visible_.update(world);
  rasteriser_.render({frame.gaze, 1, 1, 100, farthest_m}, visible_.drawables(), view_, own_head);
  const SurfaceId seen = view_.ids.front();
  const std::string name = seen != 0 ? world.name_of(entity_of(seen)) : "";
  const bool is_person = world.person(entity_of(seen)) != nullptr;

  const double since_s = frame.clock_s - session_.steady_s;
  const Vec3& from = frame.gaze.position;
  const Vec3 way = frame.gaze.rotation * forward();
  file_.append(fmt::format(
      "{},{:.5f},{:.5f},{:.5f},{:.5f},{},{},{:.4f},{:.4f},{:.4f},{:.5f},{:.5f},{:.5f},{},{},{}\n",
      frames_, frame.time_s, since_s, session_.unix_s + since_s, frame.clock_s, dropped,
      frame.by_eyes ? "eyes" : "head", from.x(), from.y(), from.z(), way.x(), way.y(), way.z(),
      csv_field(name), is_person ? name_of(joint_at(static_cast<int>(part_of(seen)))) : "",
      seen != 0 ? fmt::format("{:.3f}", view_.depth_m.front()) : ""));
  dropped_ += dropped;
  by_eyes_ += frame.by_eyes ? 1 : 0;
  ++looks_[name];
  ++frames_;
  if (is_due) file_.flush();
}

void FrameLog::finish(const std::string& who, Row& row) {
  file_.flush();
  row.set_number("frames", frames_, 0);
  row.set_number("dropped_frames", dropped_, 0);
  if (frames_ == 0) return;
  row.set("gaze", 2 * by_eyes_ > frames_ ? "eyes" : "head");
  row.set("looked_at_most", std::ranges::max_element(looks_, {}, [](const auto& entry) {
                              return entry.second;
                            })->first);
  if (!who.empty()) row.set_number("looked_at_actor", static_cast<double>(looks_[who]) / frames_);
}

}  // namespace umwelt
