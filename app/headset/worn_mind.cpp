#include "app/headset/worn_mind.hpp"

#include "app/mind/palette.hpp"
#include "sim/simulation.hpp"
#include "world/crowd_view.hpp"

namespace umwelt {
namespace {

constexpr std::size_t mind_buttons = 3;
constexpr Tick hint_lasts = Tick{8} * ticks_per_second;

Panel help() {
  Panel panel{.width_pt = 220};
  for (const char* words : {"A, X: mind’s eye", "B, Y: step inside, or out",
                            "Stick click: speak, or next actor", "Or turn a palm to your face"}) {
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

WornMind::WornMind(MindsEye& mind, const Skeleton& user, const Offers& offers)
    : mind_(mind),
      has_menu_(offers.menu),
      extras_(extras_for(offers)),
      menu_(user, mind_buttons + extras_.size(), has_menu_) {
  mind_.start_afresh();
}

std::vector<WornMind::Extra> WornMind::extras_for(const Offers& offers) {
  std::vector<Extra> extras;
  if (offers.realigning) extras.push_back(Extra::realign);
  if (offers.routes) extras.insert(extras.end(), {Extra::draw, Extra::wipe});
  return extras;
}

WornMind::Wish WornMind::heed(const HeadsetFrame& frame, const Snapshot& world) {
  for (const auto& [button, side] : frame.pressed) {
    if (button == Button::lower) mind_.obey(MindCommand::toggle);
    if (button == Button::upper) mind_.obey(MindCommand::step_inside);
    if (button == Button::stick && mind_.is_on()) mind_.obey(MindCommand::next_actor);
  }
  const std::optional<std::size_t> button = menu_.follow(frame.input.tracking);
  if (world.crowd) pen_.heed(frame, world.crowd->floor_y, menu_.is_open());
  if (!button) return Wish::none;
  if (*button < mind_buttons) {
    mind_.obey(static_cast<MindCommand>(*button));
    return Wish::none;
  }
  if (*button == mind_buttons + extras_.size()) return Wish::menu;
  const Extra extra = extras_[*button - mind_buttons];
  if (extra == Extra::draw) pen_.toggle();
  if (extra == Extra::wipe) pen_.pen().wipe();
  return extra == Extra::realign ? Wish::realign : Wish::none;
}

std::vector<Panel> WornMind::first_hints(bool has_minds, bool has_crowd) const {
  std::vector<Panel> panels;
  if (has_minds) panels.push_back(help());
  if (has_crowd) {
    panels.push_back(
        {.rows = {Panel::Text{"To draw a route for the crowd, turn a palm to your face.",
                              palette::text(), 12}}});
  }
  return panels;
}

Diagram WornMind::draw(const Simulation* simulation, const Snapshot& world, const Reader& reader,
                       const std::optional<Panel>& card, bool is_held) {
  const bool has_minds = simulation != nullptr && !simulation->scene().actors.empty();
  Diagram diagram = has_minds ? mind_.draw(simulation, world, reader) : Diagram{reader};
  std::vector<Panel>& panels = diagram.panels;
  if (is_held) {
    panels.clear();
    return diagram;
  }
  if (has_minds && mind_.is_on()) {
    panels = spread_out(panels.front());
    if (card) {
      panels.pop_back();
      panels.insert(panels.end() - 1, *card);
    }
  } else if (card) {
    panels = {*card};
  } else if (world.tick < hint_lasts) {
    panels = first_hints(has_minds, world.crowd != nullptr);
  }
  if (world.tick < hint_lasts && !notice_.empty())
    panels.insert(panels.begin(), {.rows = {Panel::Text{notice_, palette::sound()}}});
  if (menu_.is_open()) panels.clear();
  rack_.place(panels, diagram.reader, card && !mind_.is_on());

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
  if (has_menu_) titles.push_back({"Menu"});
  pen_.pen().draw(diagram);
  menu_.draw(titles, diagram);
  return diagram;
}

}  // namespace umwelt
