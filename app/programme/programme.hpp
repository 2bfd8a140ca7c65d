#pragma once
#include <future>

#include "app/programme/file_watch.hpp"
#include "app/programme/playbill.hpp"
#include "app/programme/settings_file.hpp"
#include "app/programme/suiting.hpp"
#include "core/error.hpp"
#include "sim/simulation.hpp"

namespace umwelt {

/// What a live user is playing, and what comes next: another scene, or the same one afresh, with
/// other settings or as it has just been saved. Each is loaded on another thread.
class Programme {
 public:
  /// `first` is the playbill's named scene as the command line has it, and `files` are what it was
  /// read from. It is ready at once. Throws InputError.
  Programme(Playbill playbill, Scene first, FileWatch files, SettingsFile settings, int threads);

  [[nodiscard]] const std::vector<PlaybillEntry>& scenes() const { return playbill_.entries; }
  [[nodiscard]] std::size_t playing() const { return playing_; }
  void play(std::size_t scene);

  [[nodiscard]] const Settings& settings() const { return settings_.settings(); }
  void change(const Settings& settings);
  /// Whether the scene must start again for the settings to hold.
  [[nodiscard]] bool lags_settings() const;
  [[nodiscard]] bool has_games() const { return !games_.empty(); }
  [[nodiscard]] bool has_fixed_height() const;

  /// Once a frame, by any clock. It never waits.
  void poll(double clock_s);
  /// The scene that `play` has asked for, until it is taken or has failed.
  [[nodiscard]] std::optional<std::size_t> awaited() const { return awaited_; }
  /// Why the last load failed, until the next begins.
  [[nodiscard]] const std::optional<InputError>& trouble() const { return trouble_; }
  void dismiss_trouble() { trouble_.reset(); }

  [[nodiscard]] bool is_ready() const { return ready_.has_value(); }
  /// Once it is ready. That scene is then the one that is playing.
  Simulation take();

 private:
  struct Load {
    std::size_t scene = 0;
    FileWatch files;
    std::vector<GameWithUser> games;
    std::vector<std::string> overrides;  ///< Those that the settings gave.
    std::optional<Simulation> simulation;
    std::optional<InputError> error;
  };

  static void stage(Scene plain, const PlaybillEntry& entry, const Settings& settings, int threads,
                    Load& load);
  void start_loading(std::size_t scene);
  void finish_loading(Load load);
  void print_warnings();

  Playbill playbill_;
  SettingsFile settings_;
  int threads_;

  std::size_t playing_;
  FileWatch files_;
  std::vector<GameWithUser> games_;
  std::vector<std::string> overrides_;
  double watched_at_s_ = 0;

  std::optional<std::size_t> awaited_;
  bool is_superseded_ = false;  ///< What is loading was begun before `awaited_` was asked for.
  std::future<Load> loading_;
  std::optional<Load> ready_;
  std::optional<InputError> trouble_;
};

}  // namespace umwelt
