#include "app/menu/usher.hpp"

#include <fmt/format.h>

#include <utility>

#include "app/menu/colours.hpp"

namespace umwelt {
namespace {

constexpr Tick card_lasts = Tick{7} * ticks_per_second;

Panel card_of(const std::string& title, const Ink& ink, const std::string& words,
              const std::string& aside = {}) {
  Panel panel{.width_pt = 400};
  panel.rows = {Panel::Text{title, ink, 20, true}, Panel::Text{words, palette::truth(), 16}};
  if (!aside.empty()) panel.rows.emplace_back(Panel::Text{aside, palette::aside(), 13});
  return panel;
}

Panel card_of(const InputError& error) {
  const Origin& origin = error.origin();
  std::string where = std::filesystem::path(origin.file).filename().string();
  if (origin.line > 0) where += fmt::format(", line {}", origin.line);
  Panel panel =
      card_of(where, palette::notice(), error.cause(), "It was not loaded, so this scene goes on.");
  panel.width_pt = 460;
  return panel;
}

Slate loading_card(const PlaybillEntry& scene, double clock_s) {
  const auto band = [](float half_pt, float top_pt, float foot_pt) {
    return Eigen::AlignedBox2f(Vec2(-half_pt, top_pt), Vec2(half_pt, foot_pt));
  };
  Slate slate{
      .tiles = {{band(250, -100, 100), palette::key(), 22},
                {.rect = band(220, -84, -36), .words = scene.title, .size_pt = 26, .bold = true},
                {.rect = band(220, -32, 40),
                 .words = scene.description.empty() ? "Loading…" : scene.description,
                 .ink = palette::text(),
                 .size_pt = 15}}};
  const auto phase_rad = static_cast<float>(std::fmod(clock_s, 1.2) / 1.2) * 2 * pi;
  for (const float place : {-1.0f, 0.0f, 1.0f}) {
    slate.tiles.push_back({band(6, 58, 70).translate(Vec2(24 * place, 0)),
                           palette::accent().faded(0.55f + 0.45f * std::sin(phase_rad - place)),
                           6});
  }
  return slate;
}

}  // namespace

void Usher::enter(const Scene& scene, bool is_worn, bool can_travel) {
  is_arriving_ = ++runs_ > 1;
  tick_ = farewell_until_ = 0;
  tour_.enter(scene, can_travel);
  menu_.situation() = {is_worn, can_travel, !scene.actors.empty(),
                       scene.user.value_or(UserSetup{}).appearance.height_m};
}

std::optional<Ending> Usher::follow(const Snapshot& world, double clock_s) {
  tick_ = world.tick;
  clock_s_ = clock_s;
  follow_tour(world);
  programme_.poll(clock_s);
  if (menu_.wants_quit()) return Ending::quit;
  if (!programme_.is_ready()) return std::nullopt;
  was_asked_for_ = programme_.awaited().has_value();
  return Ending::replaced;
}

void Usher::follow_tour(const Snapshot& world) {
  if (!std::exchange(is_touring_, settings().tour) && is_touring_) {
    tour_.start_again();
    farewell_until_ = 0;
  }
  if (!is_touring_) return;
  tour_.watch(world);
  if (mind_.is_on()) tour_.note(Deed::open_mind);
  if (menu_.is_open()) tour_.note(Deed::open_menu);
  if (menu_.situation().can_travel && settings().snap_turn_deg == 0) tour_.note(Deed::turn);
  if (!tour_.is_over()) return;
  Settings done = settings();
  done.tour = is_touring_ = false;
  programme_.change(done);
  farewell_until_ = tick_ + card_lasts;
}

Slate Usher::slate() {
  if (!is_loading()) return menu_.draw();
  const std::optional<std::size_t> awaited = programme_.awaited();
  if (!awaited && !was_asked_for_) return {};
  return loading_card(programme_.scenes()[awaited.value_or(programme_.playing())], clock_s_);
}

std::optional<Panel> Usher::card(Means means) const {
  if (const std::optional<InputError>& trouble = programme_.trouble()) return card_of(*trouble);
  if (tick_ < farewell_until_) {
    return card_of("That was the tour", palette::accent(),
                   "Each actor knows only what she has seen, heard and felt. Try to fool one.",
                   "The menu’s settings can show the tour again.");
  }
  const PlaybillEntry& scene = programme_.scenes()[programme_.playing()];
  if (tick_ < card_lasts && !scene.description.empty() && (runs_ > 1 || !is_touring_))
    return card_of(scene.title, palette::accent(), scene.description);
  const std::optional<Tour::Step> step = tour_.step(means, settings().main_hand());
  if (!is_touring_ || !step) return std::nullopt;
  std::string aside = fmt::format("Step {} of {}", step->number, step->count);
  if (step->number < step->count)
    aside += fmt::format(". For the menu, {}.", how_to_open_menu(means, settings().main_hand()));
  return card_of(step->title, palette::accent(), step->words, aside);
}

}  // namespace umwelt
