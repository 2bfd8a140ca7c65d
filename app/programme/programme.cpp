#include "app/programme/programme.hpp"

#include <fmt/format.h>

#include <utility>

#include "app/news.hpp"
#include "assets/file_log.hpp"
#include "audio/output/quiet_stderr.hpp"

namespace umwelt {
namespace {

constexpr double watch_every_s = 0.2;

}  // namespace

Programme::Programme(Playbill playbill, Scene first, FileWatch files, SettingsFile settings,
                     int threads)
    : playbill_(std::move(playbill)),
      settings_(std::move(settings)),
      threads_(threads),
      playing_(playbill_.named) {
  print_warnings();
  if (const std::string words = describe(settings_.settings()); !words.empty())
    fmt::print("Your settings: {}.\n", words);
  Load load{playing_, std::move(files)};
  stage(std::move(first), scenes()[playing_], settings_.settings(), threads_, load);
  ready_ = std::move(load);
}

void Programme::play(std::size_t scene) {
  awaited_ = scene;
  ready_.reset();
  is_superseded_ = loading_.valid();
  if (!is_superseded_) start_loading(scene);
}

void Programme::change(const Settings& settings) {
  const std::string before = describe(settings_.settings());
  settings_.change(settings);
  print_warnings();
  if (const std::string words = describe(settings); words != before)
    fmt::print("Your settings: {}.\n", words.empty() ? "the usual ones" : words);
}

bool Programme::lags_settings() const {
  return overrides_ != overrides_to_suit(settings(), games_, scenes()[playing_].options.overrides);
}

bool Programme::has_fixed_height() const {
  return sets_key(scenes()[playing_].options.overrides, "user.height");
}

void Programme::poll(double clock_s) {
  if (loading_.valid()) {
    if (loading_.wait_for(std::chrono::seconds(0)) == std::future_status::ready)
      finish_loading(loading_.get());
  } else if (!ready_ && clock_s >= watched_at_s_ + watch_every_s) {
    watched_at_s_ = clock_s;
    if (files_.were_saved()) start_loading(playing_);
  }
}

Simulation Programme::take() {
  Load load = std::exchange(ready_, std::nullopt).value();
  awaited_.reset();
  playing_ = load.scene;
  files_ = std::move(load.files);
  games_ = std::move(load.games);
  overrides_ = std::move(load.overrides);
  return std::move(load.simulation).value();
}

void Programme::stage(Scene plain, const PlaybillEntry& entry, const Settings& settings,
                      int threads, Load& load) {
  load.games = games_with_user(plain);
  load.overrides = overrides_to_suit(settings, load.games, entry.options.overrides);
  SceneOptions with_user = entry.options;
  with_user.add_user = true;
  SceneOptions suited = with_user;
  suited.overrides.insert(suited.overrides.end(), load.overrides.begin(), load.overrides.end());
  try {
    if (!load.overrides.empty() || !plain.user) plain = load_scene(entry.source, suited);
  } catch (const InputError& error) {
    // Or a setting would keep the user from the menu that undoes it.
    plain = load_scene(entry.source, with_user);
    warn(fmt::format("your settings do not fit this scene, and are left out: {}", error.cause()));
  }
  load.simulation.emplace(std::move(plain), threads).warm_up();
}

void Programme::start_loading(std::size_t scene) {
  fmt::print("Loading {}.\n", scenes()[scene].source);
  trouble_.reset();
  loading_ = std::async(std::launch::async, [scene, entry = scenes()[scene], chosen = settings(),
                                             threads = threads_] {
    const FileWatch::Time began = FileWatch::Time::clock::now();
    const FileLog log;
    Load load{scene};
    try {
      stage(load_scene(entry.source, entry.options), entry, chosen, threads, load);
    } catch (const InputError& error) {
      load.error = error;
    } catch (const std::exception& error) {
      load.error = InputError({entry.source}, error.what());
    }
    load.files.add(log.files(), began);
    return load;
  });
}

void Programme::finish_loading(Load load) {
  if (std::exchange(is_superseded_, false) && awaited_) {
    start_loading(*awaited_);
  } else if (load.simulation) {
    for (const std::string& warning : load.simulation->scene().warnings) warn(warning);
    ready_ = std::move(load);
  } else {
    trouble_ = load.error;
    awaited_.reset();
    // The fault may be mended in a file that the running scene does not use.
    if (load.scene == playing_) files_.add(load.files);
    if (trouble_) fmt::print(our_stderr(), "{}\nThe running scene goes on.\n", trouble_->what());
  }
}

void Programme::print_warnings() {
  for (const std::string& warning : settings_.take_warnings()) warn(warning);
}

}  // namespace umwelt
