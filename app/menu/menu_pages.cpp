// What the menu offers, and where.
#include <fmt/format.h>

#include "app/menu/menu.hpp"

namespace umwelt {
namespace {

using Look = Menu::Item::Look;

constexpr float inset_pt = 20;
constexpr float key_gap_pt = 8;
constexpr float key_height_pt = 44;
constexpr float inner_left_pt = inset_pt - Menu::width_pt / 2;
constexpr float inner_right_pt = -inner_left_pt;
constexpr float bar_top_pt = inset_pt - Menu::height_pt / 2;
constexpr float page_top_pt = bar_top_pt + key_height_pt + 26;

/// Shares the width evenly among `places`, of which the row's items fill the first.
void add_row(std::vector<Menu::Item> row, std::size_t places, const Vec2& top_left, float right_pt,
             float height_pt, std::vector<Menu::Item>& items) {
  const float pitch_pt = (right_pt + key_gap_pt - top_left.x()) / static_cast<float>(places);
  Vec2 corner = top_left;
  for (Menu::Item& item : row) {
    item.rect = {corner, Vec2(corner + Vec2(pitch_pt - key_gap_pt, height_pt))};
    corner.x() += pitch_pt;
    items.push_back(std::move(item));
  }
}

}  // namespace

std::vector<Menu::Item> Menu::items() {
  std::vector<Item> shown;
  add_bar(shown);
  page_ == Page::scenes ? add_scenes(shown) : add_settings(shown);
  return shown;
}

void Menu::add_bar(std::vector<Item>& items) {
  const auto tab = [&](const char* words, Page page) {
    return Item{words, "", [this, page] { page_ = page; }, page_ == page, Look::tab};
  };
  add_row({tab("Scenes", Page::scenes), tab("Settings", Page::settings)}, 2,
          {inner_left_pt, bar_top_pt}, -71, key_height_pt, items);
  const Item quit =
      asks_quit_ ? Item{"Sure?", "Press it again to quit.", [this] { wants_quit_ = true; }, true}
                 : Item{"Quit", "Ends the run, and closes Umwelt.", [this] { asks_quit_ = true; }};
  add_row({quit,
           {"Restart", "Starts this scene again.", [this] { play(programme_.playing()); }},
           {"Resume", "", [this] { close(); }}},
          3, {inner_right_pt - 330, bar_top_pt}, inner_right_pt, key_height_pt, items);
}

void Menu::add_scenes(std::vector<Item>& items) {
  constexpr std::size_t columns = 5;
  constexpr std::size_t places = 25;
  constexpr float height_of_key_pt = 56;
  const std::vector<PlaybillEntry>& scenes = programme_.scenes();
  const std::size_t on_a_page = scenes.size() > places ? places - 1 : places;
  const std::size_t end = std::min(first_scene_ + on_a_page, scenes.size());
  std::vector<Item> keys;
  for (std::size_t i = first_scene_; i < end; ++i) {
    const PlaybillEntry& scene = scenes[i];
    keys.push_back({scene.title,
                    scene.description.empty()
                        ? "Your file. It is loaded again whenever you save it."
                        : scene.description,
                    [this, i] { play(i); }, i == programme_.playing()});
  }
  if (scenes.size() > places)
    keys.push_back({"More…", "", [this, next = end % scenes.size()] { first_scene_ = next; }});
  Vec2 corner(inner_left_pt, page_top_pt);
  for (std::span rest(keys); !rest.empty(); corner.y() += height_of_key_pt + key_gap_pt) {
    const std::span row = rest.first(std::min(columns, rest.size()));
    add_row({row.begin(), row.end()}, columns, corner, inner_right_pt, height_of_key_pt, items);
    rest = rest.subspan(row.size());
  }
}

template <class Value>
Menu::Item Menu::choice(std::string words, std::string hint, Value Settings::* setting,
                        std::type_identity_t<Value> value) {
  const auto act = [this, setting, value] {
    Settings settings = programme_.settings();
    settings.*setting = value;
    programme_.change(settings);
  };
  return {std::move(words), std::move(hint), act, programme_.settings().*setting == value};
}

void Menu::add_settings(std::vector<Item>& items) {
  constexpr float keys_left_pt = inner_left_pt + 106;
  Vec2 corner(keys_left_pt, page_top_pt);
  const auto add = [&](const char* caption, const std::vector<Item>& keys) {
    add_row({{.words = caption, .look = Look::caption}}, 1, {inner_left_pt + 4, corner.y()},
            keys_left_pt - key_gap_pt, key_height_pt, items);
    add_row(keys, keys.size(), corner, inner_right_pt, key_height_pt, items);
    corner.y() += key_height_pt + key_gap_pt + 1.5f;
  };

  const auto level = [&](const char* words, const char* hint, Difficulty difficulty) {
    return choice(
        words,
        fmt::format("{}{}", hint, programme_.has_games() ? "" : " Nobody in this scene plays you."),
        &Settings::difficulty, difficulty);
  };
  add("Difficulty",
      {level("Easy", "Boxers and seekers are slow, and tennis balls come to your forehand.",
             Difficulty::easy),
       level("Normal", "Each scene is as it was written.", Difficulty::normal),
       level("Hard", "Boxers and seekers are quick, and tennis balls make you run.",
             Difficulty::hard)});
  add("Height", height_keys());
  const auto hand = [&](const char* words, Side side) {
    constexpr std::array names{"left", "right"};
    return choice(words,
                  situation_.is_worn
                      ? fmt::format("The {} stick teleports, and a click of the {} one opens this "
                                    "menu. Tennis balls come to that forehand.",
                                    names[side], names[other(side)])
                      : fmt::format("You pick things up with your {} hand.", names[side]),
                  &Settings::left_handed, side == left);
  };
  add("Main hand", {hand("Left", left), hand("Right", right)});
  if (situation_.can_travel) {
    add("Posture",
        {choice("Standing", "The floor is where your real one is.", &Settings::seated, false),
         choice("Seated", "Your eyes are lifted to where they would be if you stood.",
                &Settings::seated, true)});
    std::vector turns{
        choice("Off", "You turn only as you really do.", &Settings::snap_turn_deg, 0)};
    for (const int step_deg : {30, 45, 90}) {
      turns.push_back(choice(fmt::format("{}°", step_deg), "How far a flick of a stick turns you.",
                             &Settings::snap_turn_deg, step_deg));
    }
    add("Snap turn", turns);
  }
  add("Show", showing_keys());
}

std::vector<Menu::Item> Menu::height_keys() {
  const std::optional<int>& chosen_cm = programme_.settings().height_cm;
  const auto in_cm = [](float height_m) { return static_cast<int>(std::lround(100 * height_m)); };
  const bool is_fixed = programme_.has_fixed_height();
  const int now_cm = chosen_cm && !is_fixed ? *chosen_cm : in_cm(situation_.height_m);
  const auto key = [&](std::string words, const char* hint, std::optional<int> height_cm) {
    if (height_cm)
      height_cm = std::clamp(*height_cm, Settings::least_height_cm, Settings::most_height_cm);
    Item item = choice(std::move(words), hint, &Settings::height_cm, height_cm);
    item.is_chosen = false;
    if (is_fixed) item = {item.words, "The command line has set your height."};
    return item;
  };
  const char* in_steps = "In centimetres. Your figure and its hands take this size.";
  std::vector keys{key("−5", in_steps, now_cm - 5),
                   key("−1", in_steps, now_cm - 1),
                   Item{.words = fmt::format("{:.2f} m", now_cm / 100.0), .look = Look::figure},
                   key("+1", in_steps, now_cm + 1),
                   key("+5", in_steps, now_cm + 5),
                   key("Reset", "Each scene says how tall you are.", std::nullopt)};
  if (situation_.measured_m) {
    keys.push_back(
        key("Measure", "Stand straight, and press this.", in_cm(*situation_.measured_m)));
  }
  return keys;
}

std::vector<Menu::Item> Menu::showing_keys() {
  std::vector<Item> keys;
  const auto add = [&](const char* words, const char* hint, MindCommand command, bool is_on) {
    keys.push_back({words, hint, [this, command] { mind_.obey(command); }, is_on});
    if (!situation_.has_actors) keys.back() = {words, "This scene has no actor."};
  };
  add("Mind’s eye", "What an actor senses and believes, drawn over the world.", MindCommand::toggle,
      mind_.is_on());
  add("Step inside", "Only what she remembers, in place of the world.", MindCommand::step_inside,
      mind_.is_inside());
  add("Next actor", "Whose mind it is that you see.", MindCommand::next_actor, false);
  const bool is_touring = programme_.settings().tour;
  keys.push_back(choice("Tour",
                        is_touring ? "Ends the tour." : "Shows you what to try, step by step.",
                        &Settings::tour, !is_touring));
  keys.back().is_chosen = is_touring;
  keys.push_back({"Timings", "How long each stage of a frame takes, once you resume.",
                  [this] { timings_.show(!timings_.is_shown()); }, timings_.is_shown()});
  return keys;
}

}  // namespace umwelt
