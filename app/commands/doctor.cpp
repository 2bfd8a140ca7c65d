#include <fmt/format.h>

#include <functional>

#include "app/commands/commands.hpp"
#include "app/live/window.hpp"
#include "app/posix/child_process.hpp"
#include "audio/output/binaural.hpp"
#include "audio/output/speakers.hpp"
#include "render/offscreen_context.hpp"
#include "xr/runtime.hpp"

namespace umwelt {
namespace {

/// `look` describes what it finds, or throws.
void examine(std::string_view part, const std::function<std::string()>& look,
             std::string_view remedy) {
  const auto missing = [&](std::string_view cause, std::string_view what_to_do) {
    fmt::print("{:<16} missing: {}\n{:<16} {}\n", part, cause, "", what_to_do);
  };
  try {
    fmt::print("{:<16} found: {}\n", part, look());
  } catch (const NoHeadset& error) {
    missing(error.what(), error.remedy);
  } catch (const std::runtime_error& error) {
    missing(error.what(), remedy);
  }
}

std::string describe_context() {
  return describe_gl() + (is_software_gl() ? " (no GPU, so it is slow)" : "");
}

std::string look_for_new_headers() {
  const std::string unbuilt = unbuilt_extensions();
  if (!unbuilt.empty()) throw std::runtime_error("this build lacks " + unbuilt);
  return "new enough for body tracking and planes";
}

std::string look_for_passthrough(const Runtime& runtime) {
  if (!runtime.has_passthrough()) throw std::runtime_error(runtime.describe_display());
  return runtime.describe_display();
}

std::string look_for_planes(const Runtime& runtime) {
  if (!runtime.detects_planes()) throw std::runtime_error("no XR_EXT_plane_detection");
  return "XR_EXT_plane_detection";
}

void examine_runtime() {
  std::optional<Runtime> runtime;
  examine(
      "OpenXR runtime", [&] { return runtime.emplace().description(); }, "Restart the runtime.");
  if (!runtime) return;
  examine(
      "Passthrough", [&] { return look_for_passthrough(*runtime); },
      "--ar draws the room's stand-ins instead. WiVRn has passthrough on a Quest.");
  examine(
      "Room detection", [&] { return look_for_planes(*runtime); },
      "Use 'umwelt room --trace', or 'umwelt room FILE' with a capture or a scan.");
}

std::string look_for_window() {
  const Window window({.width = 64, .height = 64, .visible = false});
  return describe_context();
}

std::string look_for_offscreen_gl() {
  const OffscreenContext context;
  return describe_context();
}

std::string look_for_sound() {
  const Speakers speakers;
  if (!speakers.is_open()) throw std::runtime_error("no sound device opens, so runs are silent");
  return speakers.name() + (Binaural().has_hrtf() ? ", with HRTF" : ", without HRTF");
}

std::string look_for_ffmpeg() {
  if (const auto program = find_program("ffmpeg")) return program->string();
  throw std::runtime_error("no ffmpeg is on the PATH");
}

}  // namespace

int doctor_command() {
  examine_runtime();
  examine("OpenXR headers", look_for_new_headers,
          "Run scripts/openxr_headers and build again. Vive trackers work without.");
  examine("OpenGL window", look_for_window,
          "Run in a desktop session (DISPLAY) whose driver has OpenGL 4.5, or install "
          "libgl1-mesa-dri. Headless runs need neither.");
  examine("OpenGL pictures", look_for_offscreen_gl,
          "Install libegl1 and libgl1-mesa-dri. Only --shot and --video need them.");
  examine("Sound", look_for_sound,
          "Connect headphones and start PipeWire or PulseAudio. 'openal-info' lists the devices.");
  examine("Video", look_for_ffmpeg, "Install ffmpeg. Only --video and composite need it.");
  return exit_code::ran;
}

}  // namespace umwelt
