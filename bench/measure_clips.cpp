#include <algorithm>

#include "bench/measure.hpp"
#include "tests/support/clip_trial.hpp"

namespace umwelt::bench {
namespace {

namespace fs = std::filesystem;

std::vector<fs::path> files_in(const fs::path& folder, const std::vector<fs::path>& extensions) {
  std::vector<fs::path> files;
  for (const fs::directory_entry& entry : fs::recursive_directory_iterator(folder)) {
    if (std::ranges::count(extensions, entry.path().extension()) > 0) files.push_back(entry.path());
  }
  std::ranges::sort(files);
  return files;
}

void measure_on(std::string_view bodies, const std::vector<std::string>& looks,
                const std::vector<fs::path>& clips) {
  test::ClipTrial all;
  for (const std::string& body : looks) {
    const Appearance appearance = test::appearance_of(body);
    for (const fs::path& clip : clips) {
      const test::ClipTrial trial = test::try_clip(clip, appearance);
      if (std::max(trial.elbows_deg.worst, trial.knees_deg.worst) > 8) {
        fmt::print(stderr, "{} on {}: elbow {:.1f}, knee {:.1f}\n", clip.filename().string(), body,
                   trial.elbows_deg.worst, trial.knees_deg.worst);
      }
      all.elbows_deg.add(trial.elbows_deg);
      all.knees_deg.add(trial.knees_deg);
      all.slips_m.add(trial.slips_m);
    }
  }
  row(fmt::format("{} CMU and ACCAD clips on {} {}: error of elbows; of knees", clips.size(),
                  looks.size(), bodies),
      fmt::format("{:.2f}° RMS, {:.1f}° at worst; {:.2f}° RMS, {:.1f}° at worst",
                  all.elbows_deg.rms(), all.elbows_deg.worst, all.knees_deg.rms(),
                  all.knees_deg.worst));
  row("The slip of a foot while the recording's is at rest",
      fmt::format("{:.0f} mm RMS, {:.0f} mm at worst, in {} stands", 1000 * all.slips_m.rms(),
                  1000 * all.slips_m.worst, all.slips_m.count));
}

}  // namespace

void measure_clips(const std::optional<fs::path>& data) {
  if (!data) return;
  const std::vector<fs::path> clips = files_in(*data / "people/mocap", {".bvh"});
  measure_on("built-in bodies", {"height: 1.45", "height: 1.7", "height: 1.95, figure: man"},
             clips);
  std::vector<std::string> avatars;
  for (const fs::path& file : files_in(*data / "people/avatars", {".glb", ".vrm", ".fbx"})) {
    avatars.push_back(fmt::format("avatar: '{}'", file.string()));
  }
  measure_on("avatars", avatars, clips);
}

}  // namespace umwelt::bench
