#include "app/menu/menu.hpp"

#include <GLFW/glfw3.h>
#include <fmt/format.h>

#include <utility>

#include "app/menu/colours.hpp"

namespace umwelt {
namespace {

using PlaceRect = Eigen::AlignedBox2f;

/// A press in the gap between two keys is meant for one of them.
bool is_at(const Menu::Item& item, const std::optional<Vec2>& place_pt) {
  constexpr float slack_pt = 4;
  return place_pt && item.look != Menu::Item::Look::caption &&
         item.rect.exteriorDistance(*place_pt) < slack_pt;
}

void add_tiles(const Menu::Item& item, bool is_pointed_at, std::vector<Slate::Tile>& tiles) {
  using enum Menu::Item::Look;
  Slate::Tile tile{.rect = item.rect, .corner_pt = 9, .words = item.words, .size_pt = 14.5f};
  if (item.look == caption) {
    tile.ink = palette::aside();
    tile.bold = tile.flush_left = true;
  } else if (item.look == figure) {
    tile.bold = true;
  } else if (item.look == tab) {
    tile.size_pt = 19;
    tile.bold = true;
    if (!item.is_chosen) tile.ink = palette::aside();
    const Vec2 foot(item.rect.center().x(), item.rect.max().y() + 10);
    if (item.is_chosen)
      tiles.push_back({{Vec2(foot - Vec2(46, 3)), Vec2(foot + Vec2(46, 1))}, palette::accent(), 2});
  } else if (!item.act) {
    tile.plate = palette::key().faded(0.25f);
    tile.ink = palette::aside().faded(0.35f);
  } else if (item.is_chosen) {
    tile.plate = palette::key_chosen();
    tile.bold = item.words.size() < 10;  // A longer one would not fit.
  } else {
    tile.plate = is_pointed_at ? palette::key_pointed_at() : palette::key();
  }
  tiles.push_back(tile);
  if (is_pointed_at && item.act) tiles.push_back({item.rect, palette::truth(), 9, 2});
}

}  // namespace

void Menu::open() {
  if (programme_.awaited() || std::exchange(is_open_, true)) return;
  pointed_at_.reset();
  asks_quit_ = false;
  programme_.dismiss_trouble();
  fmt::print("The menu is open, and the run is paused.\n");
}

void Menu::close() {
  if (!std::exchange(is_open_, false)) return;
  fmt::print("The menu is closed.\n");
  if (!programme_.awaited() && programme_.lags_settings()) programme_.play(programme_.playing());
}

void Menu::play(std::size_t scene) {
  programme_.play(scene);
  close();
}

void Menu::point_at(const std::optional<Vec2>& place_pt) { pointed_at_ = place_pt; }

bool Menu::press() {
  if (!is_open_) return false;
  const std::vector<Item> shown = items();
  const auto item = std::ranges::find_if(
      shown, [&](const Item& one) { return one.act && is_at(one, pointed_at_); });
  if (item == shown.end()) return false;
  asks_quit_ = false;
  item->act();
  return true;
}

void Menu::heed(WindowInput& input) {
  const auto takes = [&](int key) {
    if (key == GLFW_KEY_P) {
      is_open_ ? close() : open();
      return true;
    }
    if (!is_open_) return false;
    if (key == GLFW_KEY_ESCAPE) {
      close();
    } else if (key == GLFW_KEY_ENTER || key == GLFW_KEY_KP_ENTER || key == GLFW_KEY_SPACE) {
      press();
    } else if (key == GLFW_KEY_LEFT || key == GLFW_KEY_RIGHT) {
      step_toward({key == GLFW_KEY_LEFT ? -1 : 1, 0});
    } else if (key == GLFW_KEY_UP || key == GLFW_KEY_DOWN) {
      step_toward({0, key == GLFW_KEY_UP ? -1 : 1});
    } else {
      return false;
    }
    return true;
  };
  for (const int key : std::exchange(input.pressed, {})) {
    if (!takes(key)) input.pressed.push_back(key);
  }
}

void Menu::step_toward(const Vec2& way) {
  const std::vector<Item> shown = items();
  const auto from =
      std::ranges::find_if(shown, [&](const Item& item) { return is_at(item, pointed_at_); });
  if (from == shown.end()) {
    pointed_at_ = shown.front().rect.center();
    return;
  }
  float least_cost = std::numeric_limits<float>::max();
  for (const Item& item : shown) {
    const Vec2 step = item.rect.center() - from->rect.center();
    const float ahead_pt = step.dot(way);
    const float aside_pt = (step - way * ahead_pt).norm();
    // Up and down go to the next row, and left and right stay in theirs.
    const float cost = way.x() == 0 ? 100 * ahead_pt + aside_pt : ahead_pt + 100 * aside_pt;
    if (!item.act || ahead_pt < 1 || cost >= least_cost) continue;
    least_cost = cost;
    pointed_at_ = item.rect.center();
  }
}

Slate Menu::draw() {
  const Vec2 half(width_pt / 2, height_pt / 2);
  const PlaceRect whole(Vec2(-half), half);
  const PlaceRect rule(Vec2(20 - half.x(), 73 - half.y()), Vec2(half.x() - 20, 75 - half.y()));
  Slate slate{.tiles = {{whole, palette::slate(), 22},
                        {whole, palette::key(), 22, 2},
                        {rule, palette::key()}}};
  Slate::Tile foot{.rect = {Vec2(24 - half.x(), half.y() - 66), Vec2(half.x() - 24, half.y() - 8)},
                   .words = situation_.is_worn
                                ? "Touch a key, or point at it and pinch or pull the trigger."
                                : "Click, or use the arrow keys and Enter. P or Esc goes back.",
                   .ink = palette::aside(),
                   .flush_left = true};
  if (programme_.settings().tour) foot.words += " To skip the tour, switch it off under Settings.";
  if (programme_.lags_settings()) {
    foot.words = "With these settings, the scene starts again when you resume.";
    foot.ink = palette::notice();
  }
  for (const Item& item : items()) {
    const bool is_pointed_at = is_at(item, pointed_at_);
    add_tiles(item, is_pointed_at, slate.tiles);
    if (!is_pointed_at || item.hint.empty()) continue;
    foot.words = item.hint;
    foot.ink = palette::text();
  }
  slate.tiles.push_back(foot);
  return slate;
}

}  // namespace umwelt
