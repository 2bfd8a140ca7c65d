#pragma once
#include <thread>

#include "app/programme/programme.hpp"
#include "assets/file_log.hpp"
#include "tests/support/scratch.hpp"

namespace umwelt::test {

/// A programme as `umwelt run FILE` begins it, with its files in a folder of its own.
struct LiveProgramme {
  explicit LiveProgramme(std::string_view text, const Options& options = {})
      : file(folder.write("mine.yaml", text)),
        programme(begin(options)),
        running(programme.take()) {}

  Programme begin(const Options& options) {
    const FileLog log;
    Scene scene = load_scene(file.string(), options.scene);
    FileWatch files;
    files.add(log.files(), FileWatch::Time::clock::now());
    Playbill playbill = playbill_for(file.string(), scene, options);
    return {std::move(playbill), std::move(scene), std::move(files),
            SettingsFile(folder.path() / "settings.yaml"), 1};
  }

  /// Polls until a load has ended. True if it gave a scene, which is then running.
  bool await_load() {
    programme.dismiss_trouble();
    for (int poll = 0; poll < 60'000 && !programme.is_ready() && !programme.trouble(); ++poll) {
      programme.poll(clock_s += 1);
      std::this_thread::sleep_for(std::chrono::milliseconds(1));
    }
    if (!programme.is_ready()) return false;
    running = programme.take();
    return true;
  }

  Scratch folder;
  std::filesystem::path file;
  Programme programme;
  Simulation running;
  double clock_s = 0;
};

constexpr std::string_view a_bout = R"(format: 1
actors:
  - {name: ada, at: [0, 0, -2], do: [wait: 1, spar: user]}
  - {name: ben, at: [3, 0, -2], do: [spar: ada]}
user: {}
)";

}  // namespace umwelt::test
