#include "app/participant/session.hpp"

#include <fmt/format.h>

#include "app/news.hpp"
#include "app/participant/enrolment.hpp"
#include "app/participant/frame_log.hpp"
#include "app/participant/protocol.hpp"
#include "app/posix/folder_lock.hpp"
#include "app/posix/signals.hpp"
#include "app/wrapped_show.hpp"
#include "sim/experiment/meter.hpp"
#include "sim/experiment/results.hpp"
#include "sim/records/run.hpp"

namespace umwelt {
namespace {

namespace fs = std::filesystem;

constexpr double usual_trial_s = 120;
/// After the last task, so that a trial does not end on the very moment.
constexpr Tick lingering = ticks_per_second;

/// A run that is measured, and that keeps nobody waiting once the actors are done.
class MeteredRun : public WrappedShow {
 public:
  MeteredRun(Run& run, const Focus& focus) : WrappedShow(run), meter_(focus, *run.simulation()) {}

  [[nodiscard]] bool is_over() const override {
    const std::span<const TaskOutcome> tasks = simulation()->outcomes();
    return WrappedShow::is_over() ||
           (!tasks.empty() && std::ranges::all_of(tasks, [&](const TaskOutcome& task) {
             return task.state != TaskState::unfinished &&
                    snapshot().tick >= task.ended + lingering;
           }));
  }
  void step(const Input& live) override {
    WrappedShow::step(live);
    meter_.observe(*simulation());
  }
  [[nodiscard]] const Meter& meter() const { return meter_; }

 private:
  Meter meter_;
};

/// Counting from 1, as the Unity Experiment Framework does.
struct Place {
  std::size_t trial = 0;
  std::size_t block = 0;
  std::size_t in_block = 0;
};

/// Thrown from wherever in a session its person ends it.
struct Stopped {
  Ending ending;
};

Scene scene_with_user(const Experiment& experiment, Trial trial) {
  trial.options.add_user = true;
  return load_trial_scene(experiment, trial);
}

/// A person cannot be simulated again, so what they did is kept. Gives the next attempt's number.
int set_aside_earlier_attempt(const fs::path& folder) {
  const auto aside = [&](int attempt) {
    return fs::path(folder).concat(fmt::format("_attempt_{}", attempt));
  };
  int attempt = 1;
  while (exists(aside(attempt))) ++attempt;
  if (exists(folder)) fs::rename(folder, aside(attempt++));
  return attempt;
}

class Session {
 public:
  Session(const Experiment& experiment, Protocol protocol, FrontEnd& front_end, Enrolment enrolment)
      : experiment_(experiment),
        protocol_(std::move(protocol)),
        front_end_(front_end),
        booth_(front_end.booth()),
        enrolment_(std::move(enrolment)),
        blocks_(blocks_for(experiment, protocol_, enrolment_.order)) {}

  void run() {
    Place place;
    for (const std::vector<Trial>& block : blocks_) {
      place = {place.trial, place.block + 1, 0};
      for (const Trial& trial : block) {
        ++place.trial;
        ++place.in_block;
        const fs::path folder = enrolment_.folder / fmt::format("trial_{:04}", place.trial);
        if (!saved_result(folder)) {
          introduce(trial, place);
          play(trial, place, folder);
        }
        ask_about(folder, place, place.in_block == block.size());
        if (introduced_block_ > 0) update_table();
      }
    }
    if (introduced_block_ > 0) show({"The end", protocol_.farewell});
  }

 private:
  /// So that even a killed session leaves one.
  void update_table() const {
    const fs::path folder = enrolment_.folder.parent_path();
    replace_file(folder / experiment_file::results, to_csv(saved_results(folder)));
  }

  std::optional<int> show(Card card) {
    fmt::print("{}: {}\n", card.title, card.words);
    if (booth_ == nullptr) return std::nullopt;
    if (const std::optional<Ending> ending = booth_->ask(card)) throw Stopped{*ending};
    return card.rating;
  }

  [[nodiscard]] std::string title_of(const Place& place) const {
    return fmt::format("Trial {} of {}", place.trial, count_trials(experiment_));
  }

  void introduce(const Trial& trial, const Place& place) {
    if (introduced_block_ == 0) {
      for (const std::string& words : protocol_.instructions) show({"Instructions", words});
    }
    if (std::exchange(introduced_block_, place.block) != place.block) {
      for (const std::size_t factor : protocol_.blocked) {
        const auto found = protocol_.block_instructions.find(trial.factors[factor].text);
        if (found != protocol_.block_instructions.end())
          show({fmt::format("Part {} of {}", place.block, blocks_.size()), found->second});
      }
    }
    show({title_of(place), front_end_.mode() == Mode::headset
                               ? "Stand where you began, and go on when you are ready."
                               : "Go on when you are ready."});
  }

  void play(const Trial& trial, const Place& place, const fs::path& folder) {
    const int attempt = set_aside_earlier_attempt(folder);
    Simulation simulation(booth_ != nullptr ? scene_with_user(experiment_, trial)
                                            : load_trial_scene(experiment_, trial));
    simulation.warm_up();
    const Focus focus = focus_in(simulation.scene(), experiment_.focus);
    auto user =
        booth_ != nullptr ? nullptr : scripted_user(simulation.scene(), simulation.snapshot());
    const std::string played_by(user ? user->name() : name_of(front_end_.mode()));
    Run run(std::move(simulation), std::move(user),
            {ticks_in(experiment_.seconds.value_or(usual_trial_s)), folder, played_by});
    MeteredRun metered(run, focus);
    FrameLog log(folder, enrolment_.began);

    const double asked_s = steady_clock_s();
    const auto watch = [&](const ShownFrame& frame) { log.add(frame, run.snapshot()); };
    const Ending ending =
        booth_ != nullptr ? booth_->present_trial(metered, watch) : front_end_.present(metered);
    run.end(name_of(ending));
    if (ending != Ending::finished) throw Stopped{ending};

    Row row =
        head_of(place, log.began_s().value_or(asked_s), log.ended_s().value_or(steady_clock_s()));
    row.set("played_by", played_by);
    row.set("attempt", std::to_string(attempt));
    for (const auto& [name, text] : describe(trial).cells)
      row.set(name == "trial" ? "design_trial" : name, text);
    metered.meter().fill(row, run.summary());
    const std::vector<ActorSetup>& actors = run.simulation()->scene().actors;
    log.finish(focus.who == "user" && !actors.empty() ? actors.front().name : focus.who, row);
    for (const Question& question : protocol_.questions) row.set(column_of(question), "");
    save_result(folder, row, metered.meter().plan());
    fmt::print("{} is saved.\n", title_of(place));
  }

  [[nodiscard]] Row head_of(const Place& place, double began_s, double ended_s) const {
    const ClockAnchor& anchor = enrolment_.began;
    Row row{{{"experiment", experiment_.name},
             {"ppid", enrolment_.id},
             {"session_num", std::to_string(enrolment_.session)},
             {"trial_num", std::to_string(place.trial)},
             {"block_num", std::to_string(place.block)},
             {"trial_num_in_block", std::to_string(place.in_block)}}};
    row.set_number("start_time", began_s - anchor.steady_s);
    row.set_number("end_time", ended_s - anchor.steady_s);
    row.set_number("start_unix_time", anchor.unix_s + began_s - anchor.steady_s);
    return row;
  }

  static std::string column_of(const Question& question) { return "rating_" + question.name; }

  /// Each answer is saved as it is given, and a resumed session asks for those that are lacking.
  void ask_about(const fs::path& folder, const Place& place, bool ends_block) {
    Row row = saved_result(folder).value_or(Row{});
    for (const Question& question : protocol_.questions) {
      if ((question.after_block && !ends_block) || !row.text(column_of(question)).empty()) continue;
      Card card = question.card;
      card.title = question.after_block ? fmt::format("About part {}", place.block)
                                        : fmt::format("About trial {}", place.trial);
      row.set_number(column_of(question), show(card), 0);
      save_result(folder, row, saved_plan(folder));
    }
  }

  const Experiment& experiment_;
  Protocol protocol_;
  FrontEnd& front_end_;
  Booth* booth_;
  Enrolment enrolment_;
  std::vector<std::vector<Trial>> blocks_;
  std::size_t introduced_block_ = 0;
};

}  // namespace

int run_session(const Experiment& experiment, const std::string& participant,
                const Options& options) {
  check_participant_id(participant);
  if (options.out.empty()) throw InputError({"--out"}, "name a folder");
  Protocol protocol = read_protocol(experiment);
  const std::unique_ptr<FrontEnd> front_end =
      open_front_end(options, scene_with_user(experiment, trial_at(experiment, 0)));
  const bool rehearsal = front_end->booth() == nullptr;
  if (rehearsal)
    warn("with no headset or window this is a rehearsal: the stand-in plays, and answers nothing");
  const TrialKind kind = rehearsal ? TrialKind::rehearsal : TrialKind::people;
  for (const std::string& warning : prepare_folder(experiment, options.out, kind)) warn(warning);
  const FolderLock lock(options.out);
  catch_stop_signals();

  Ending ending = Ending::finished;
  try {
    Session(experiment, std::move(protocol), *front_end, enrol(options.out, participant)).run();
  } catch (const Stopped& stopped) {
    ending = stopped.ending;
  }
  gather(experiment, options.out);
  fmt::print("{} The results are in {}\n",
             ending == Ending::finished ? "All trials are done."
                                        : "Stopped; the same command goes on from here.",
             (options.out / experiment_file::results).string());
  return ending == Ending::runtime_lost ? exit_code::fault : exit_code::ran;
}

}  // namespace umwelt
