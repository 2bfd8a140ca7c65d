#include "app/headset/in_headset.hpp"

#include <fmt/format.h>

#include "app/headset/guide.hpp"
#include "app/headset/worn_card.hpp"
#include "app/headset/worn_run.hpp"
#include "xr/room/realignment.hpp"

namespace umwelt {
namespace {

class InHeadset : public FrontEnd, public Booth {
 public:
  InHeadset(Runtime runtime, const Scene& scene, const Options& options)
      : options_(options),
        first_scene_(scene),
        wearer_(std::move(runtime), scene.user.value_or(UserSetup{}), options, timings()) {
    const bool shows_real_room =
        scene.room && Realignment::is_possible(*scene.room) && wearer_.view.sees_room();
    wearer_.wants_realigning =
        options.realign || (shows_real_room && !wearer_.view.headset().has_stage());
    if (options.ar && !wearer_.view.sees_room()) {
      wearer_.notice = "There is no passthrough, so you see stand-ins and not your real room.";
    } else if (shows_real_room && scene.room->marks.empty() && !wearer_.wants_realigning) {
      wearer_.notice =
          "This room has no marks, so it may not lie on yours. Choose Realign on your palm, or "
          "trace your own with 'umwelt room --trace'.";
      fmt::print("{}\n", wearer_.notice);
    }
  }

  [[nodiscard]] Mode mode() const override { return Mode::headset; }
  void offer(Programme& programme) override {
    wearer_.usher.emplace(programme, wearer_.mind, timings());
  }
  Booth* booth() override { return this; }

  Ending present(Show& show) override { return present_trial(show, {}); }

  Ending present_trial(Show& show, const FrameWatcher& watcher) override {
    // A participant must see no stand-in. Anyone else is never left without frames.
    if (watcher || !has_begun_)
      wearer_.view.warm_up(show.snapshot(), watcher ? Wait::for_all : Wait::for_things);
    if (!std::exchange(has_begun_, true))
      fmt::print("Waiting for the headset to be put on. Ctrl-C ends the run.\n");
    const Scene& scene = show.simulation() != nullptr ? show.simulation()->scene() : first_scene_;
    try {
      const Ending ending = play_in_headset(show, scene, wearer_, options_, watcher);
      wearer_.view.mark_saved();
      return ending;
    } catch (const RuntimeLost& lost) {
      return report(lost);
    }
  }

  std::optional<Ending> ask(Card& card) override {
    try {
      return ask_wearer(card, wearer_.view);
    } catch (const RuntimeLost& lost) {
      return report(lost);
    }
  }

 private:
  Options options_;
  Scene first_scene_;  ///< For a show that is not simulated.
  Wearer wearer_;
  bool has_begun_ = false;
};

}  // namespace

std::unique_ptr<FrontEnd> open_headset(const Options& options, const Scene& scene) {
  if (options.realign) check_realignable(scene.room.get(), "--realign");
  Runtime runtime;
  fmt::print("Headset: {}.\n", runtime.description());
  return std::make_unique<InHeadset>(std::move(runtime), scene, options);
}

}  // namespace umwelt
