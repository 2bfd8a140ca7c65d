#include "app/headset/worn_mind.hpp"

#include "app/mind/palette.hpp"
#include "sim/simulation.hpp"
#include "world/crowd_view.hpp"

namespace umwelt {
namespace {

constexpr std::size_t mind_buttons = 3;
constexpr Tick hint_lasts = Tick{8} * ticks_per_second;

Panel help() {
  Panel panel{.width_pt = 190};
  for (const char* words : {"A, X: mind’s eye", "B, Y: step inside, or out",
                            "Stick: speak, or next actor", "Or turn a palm to your face"}) {
    panel.rows.emplace_back(Panel::Text{words, palette::text(), 12});
  }
  return panel;
}

/// A column as tall as a screen's would stand in the way, so its pictures go in a panel of their
/// own.
std::vector<Panel> spread_out(const Panel& column) {
  Panel words{.width_pt = column.width_pt};
  std::vector<Panel::Picture> pictures;
  for (const Panel::Row& row : column.rows) {
    if (const auto* more = std::get_if<std::vector<Panel::Picture>>(&row)) {
      pictures.insert(pictures.end(), more->begin(), more->end());
    } else {
      words.rows.push_back(row);
    }
  }
  if (pictures.empty()) return {words, help()};
  return {words, {.width_pt = 460, .rows = {pictures}}, help()};
}

}  // namespace

WornMind::WornMind(const Options& options, const Skeleton& user, bool can_realign, bool has_crowds)
    : mind_(options),
      extras_(extras_for(can_realign, has_crowds)),
      menu_(user, mind_buttons + extras_.size()) {}

std::vector<WornMind::Extra> WornMind::extras_for(bool can_realign, bool has_crowds) {
  std::vector<Extra> extras;
  if (can_realign) extras.push_back(Extra::realign);
  if (has_crowds) extras.insert(extras.end(), {Extra::draw, Extra::wipe});
  return extras;
}

bool WornMind::heed(const HeadsetFrame& frame, const Snapshot& world) {
  constexpr std::array<MindCommand, button_count> commands{
      MindCommand::toggle, MindCommand::step_inside, MindCommand::next_actor};
  for (const Button button : frame.pressed) {
    if (button != Button::stick || is_on()) obey(commands[static_cast<std::size_t>(button)]);
  }
  const std::optional<std::size_t> button = menu_.follow(frame.input.tracking);
  if (world.crowd) pen_.heed(frame, world.crowd->floor_y, menu_.is_open());
  if (!button) return false;
  if (*button < mind_buttons) {
    obey(static_cast<MindCommand>(*button));
    return false;
  }
  const Extra extra = extras_[*button - mind_buttons];
  if (extra == Extra::draw) pen_.toggle();
  if (extra == Extra::wipe) pen_.pen().wipe();
  return extra == Extra::realign;
}

Diagram WornMind::draw(const Simulation* simulation, const Snapshot& world,
                       const Tracking& tracking, EntityId wearer) {
  if (!tracking.head_tracked) return {};
  const Reader reader{tracking.head, headset_point_tan, std::nullopt, wearer};
  const bool has_minds = simulation != nullptr && !simulation->scene().actors.empty();
  Diagram diagram = has_minds ? mind_.draw(simulation, world, reader) : Diagram{reader};
  if (menu_.is_open()) {
    diagram.panels.clear();
  } else if (has_minds && mind_.is_on()) {
    diagram.panels = spread_out(diagram.panels.front());
  } else if (world.tick < hint_lasts) {
    if (!notice_.empty())
      diagram.panels.push_back({.rows = {Panel::Text{notice_, palette::sound()}}});
    if (has_minds) diagram.panels.push_back(help());
    if (world.crowd) {
      diagram.panels.push_back(
          {.rows = {Panel::Text{"To draw a route for the crowd, turn a palm to your face.",
                                palette::text(), 12}}});
    }
  }
  rack_.place(diagram.panels, diagram.reader);

  std::vector<PalmMenu::Title> titles(mind_buttons);
  if (has_minds) {
    titles = {{"Mind’s eye", mind_.is_on()},
              {"Next actor"},
              {mind_.is_inside() ? "Step out" : "Step inside", mind_.is_inside()}};
  }
  for (const Extra extra : extras_) {
    constexpr std::array words{"Realign", "Draw a route", "Wipe routes"};
    titles.push_back(
        {words[static_cast<std::size_t>(extra)], extra == Extra::draw && pen_.is_out()});
  }
  pen_.pen().draw(diagram);
  menu_.draw(titles, diagram);
  return diagram;
}

}  // namespace umwelt
