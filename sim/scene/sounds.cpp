#include "sim/scene/sounds.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <map>

#include "assets/sound_file.hpp"
#include "assets/text.hpp"
#include "assets/user_file.hpp"
#include "audio/acoustics/soundscape.hpp"
#include "audio/acoustics/synthesis.hpp"
#include "sim/scene/timeline.hpp"

namespace umwelt {
namespace {

constexpr Range any_level_db{0, 160};
constexpr float usual_level_db = 70;
constexpr float day_s = 86'400;

SoundKind kind_of(const Field& name) {
  const auto* const found = std::ranges::find(built_in_sounds, lower_case(name.text()));
  return found == built_in_sounds.end() ? SoundKind::file
                                        : static_cast<SoundKind>(found - built_in_sounds.begin());
}

class CueReader {
 public:
  CueReader(const Roster& roster, Sources& sources) : roster_(roster), sources_(sources) {}

  SoundCue read(const Field& entry) {
    entry.allow({"time", "on", "delay", "sound", "at", "db", "loop", "seconds"});
    SoundCue cue;
    Sound& sound = cue.sound;
    sound.kind = kind_of(entry["sound"]);
    if (sound.kind == SoundKind::file) sound.waveform = waveform_in(entry["sound"]);
    sound.level_db = entry.number_or("db", usual_level_db, any_level_db);
    sound.seconds = entry.number_or("seconds", 0, {0.001f, day_s});
    sound.loops = entry.boolean_or("loop", sound.kind == SoundKind::alarm && sound.seconds > 0);
    const Field& at = entry["at"];
    sound.follows = at.kind == Field::Kind::scalar;
    if (sound.follows) {
      cue.on = roster_.find(at, a_thing | a_person).chief;
    } else {
      sound.position = at.triple();
    }
    return cue;
  }

 private:
  std::shared_ptr<const Waveform> waveform_in(const Field& name) {
    std::error_code ignored;
    if (name.text().find_first_of("./") == std::string::npos &&
        !std::filesystem::is_regular_file(locate(sources_.folder, name.text()), ignored)) {
      name.fail(
          fmt::format("`{}` is neither a file nor a built-in sound{}", name.text(),
                      suggestion(name.text(), {built_in_sounds.begin(), built_in_sounds.end()})));
    }
    const std::filesystem::path file = sources_.resolve(name);
    std::shared_ptr<const Waveform>& waveform = files_[file];
    if (!waveform) {
      SoundFile sound = read_sound_file(file);
      waveform = std::make_shared<Waveform>(make_waveform(printable(file.filename().string()),
                                                          std::move(sound.samples), sound.rate_hz));
    }
    return waveform;
  }

  const Roster& roster_;
  Sources& sources_;
  std::map<std::filesystem::path, std::shared_ptr<const Waveform>> files_;
};

Tick length_of(const Sound& sound) {
  if (sound.loops) return ticks_in(sound.seconds);
  const double whole_s = (sound.waveform ? sound.waveform : synthesised(sound.kind))->seconds();
  return ticks_in(sound.seconds > 0 ? std::min<double>(sound.seconds, whole_s) : whole_s);
}

}  // namespace

std::shared_ptr<const SoundSetup> read_sounds(const Field& root, const Roster& roster,
                                              const Scene& scene, Sources& sources) {
  SoundSetup setup{root.number_or("background_noise", usual_background_db, any_level_db)};
  CueReader reader(roster, sources);
  for (const Field& entry : root.items_of("timeline")) {
    if (entry.find("sound") == nullptr) continue;
    SoundCue cue = reader.read(entry);
    const auto [tick, button] = read_cue(entry, roster, scene);
    cue.tick = tick;
    if (button != EntityId::none) {
      setup.responses.emplace(button, std::move(cue));
      continue;
    }
    setup.over_at = std::max(setup.over_at, tick + length_of(cue.sound));
    setup.cues.push_back(std::move(cue));
  }
  std::ranges::stable_sort(setup.cues, {}, &SoundCue::tick);
  return std::make_shared<SoundSetup>(std::move(setup));
}

void make_sound_paths_absolute(Field& root, Sources& sources) {
  if (root.find("timeline") == nullptr) return;
  for (Field& entry : root.entry("timeline").children) {
    const Field* name = entry.find("sound");
    if (name == nullptr || kind_of(*name) != SoundKind::file) continue;
    entry.entry("sound").assign(sources.resolve(*name).string());
  }
}

std::optional<HearingParams> read_hearing(const Field& field) {
  const HearingParams usual;
  if (field.kind == Field::Kind::scalar) {
    return field.boolean() ? std::optional(usual) : std::nullopt;
  }
  field.allow({"threshold", "bearing_error"});
  return HearingParams{field.number_or("threshold", usual.threshold_db, any_level_db),
                       field.number_or("bearing_error", usual.bearing_error, {0, 10})};
}

}  // namespace umwelt
