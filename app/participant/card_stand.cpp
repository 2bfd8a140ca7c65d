#include "app/participant/card_stand.hpp"

#include <GLFW/glfw3.h>

#include <utility>

#include "app/mind/palette.hpp"

namespace umwelt {
namespace {

constexpr float away_m = 0.5f;
constexpr float finger_reach_m = 0.025f;
constexpr float card_width_pt = 620;
constexpr std::size_t letters_in_line = 55;
constexpr float button_height_pt = 50;
constexpr float spacing_pt = 62;

float width_of(int button) { return button == 0 ? 124 : spacing_pt - 8; }

}  // namespace

void CardStand::follow(const Reader& reader) {
  reader_ = reader;
  const Transform& head = reader.head;
  if (frame_) {
    const Vec3 seen = head.inverse() * frame_->position;
    if (seen.norm() < 2 * away_m && -seen.z() > 0.4f * seen.norm()) return;
  }
  const Quat level =
      about_y(yaw_of(head.rotation * forward())) * about_x(reader.screen ? 0 : radians(-10));
  frame_ = Transform{head.position, level} * Transform{forward() * away_m};
  armed_ = false;
}

void CardStand::heed(const WindowInput& input) {
  for (const int key : input.pressed) {
    if (key == GLFW_KEY_ENTER || key == GLFW_KEY_KP_ENTER || key == GLFW_KEY_SPACE) press(0);
    for (const int zero : {GLFW_KEY_0, GLFW_KEY_KP_0}) {
      if (key >= zero && key <= zero + 9) press(key == zero ? 10 : key - zero);
    }
  }
}

void CardStand::click(const Vec3& direction) {
  if (!frame_) return;
  const Vec3 eye = frame_->inverse() * reader_.head.position;
  const Vec3 way = frame_->rotation.conjugate() * direction;
  if (const std::optional<int> button = button_at(eye - way * (eye.z() / way.z()))) press(*button);
}

bool CardStand::touch(std::span<const Vec3> tips) {
  std::optional<int> touched;
  for (const Vec3& tip : tips) {
    if (frame_ && !touched) touched = button_at(frame_->inverse() * tip);
  }
  if (!std::exchange(armed_, !touched) || !touched) return false;
  press(*touched);
  return true;
}

Vec2 CardStand::centre_of(int button) const {
  if (button == 0) return {0, card_.points > 0 ? -150 : -170};
  return {spacing_pt * (static_cast<float>(button) - static_cast<float>(card_.points + 1) / 2),
          -20};
}

std::optional<int> CardStand::button_at(const Vec3& on_card_m) const {
  if (std::abs(on_card_m.z()) > finger_reach_m) return std::nullopt;
  for (int button = 0; button <= card_.points; ++button) {
    const Vec2 off_pt =
        (on_card_m.head<2>() / (away_m * reader_.point_tan) - centre_of(button)).cwiseAbs();
    if (off_pt.x() < width_of(button) / 2 && off_pt.y() < 0.6f * button_height_pt) return button;
  }
  return std::nullopt;
}

void CardStand::press(int button) {
  if (button > 0 && button <= card_.points) card_.rating = button;
  answered_ |= button == 0 && (card_.points == 0 || card_.rating);
}

Diagram CardStand::draw() const {
  Diagram diagram{reader_, palette::ink(0x3d4a63).colour};
  if (!frame_) return diagram;
  const float point_m = away_m * reader_.point_tan;
  const auto add = [&](float middle_pt, float top_pt, float width_pt,
                       std::vector<Panel::Row> rows) {
    const Transform corner{Vec3(middle_pt - width_pt / 2, top_pt, 0) * point_m};
    diagram.panels.push_back({*frame_ * corner, point_m, width_pt, std::move(rows)});
  };
  using Text = Panel::Text;
  // It grows downward, so a long text starts higher.
  const auto lines = card_.words.size() / letters_in_line + std::ranges::count(card_.words, '\n');
  add(0, (card_.points > 0 ? 120.0f : 60.0f) + 18 * static_cast<float>(lines), card_width_pt,
      {Text{card_.title, palette::aside(), 15, true}, Text{card_.words, palette::truth(), 19}});
  for (int button = 0; button <= card_.points; ++button) {
    const bool lit = button == 0 ? card_.points == 0 || card_.rating : card_.rating == button;
    const std::string words =
        button == 0 ? "Continue" : (button < 10 ? "\u00a0" : "") + std::to_string(button);
    const Vec2 centre = centre_of(button);
    const Ink unlit = button == 0 ? palette::aside().faded(0.4f) : palette::text();
    add(centre.x(), centre.y() + button_height_pt / 2, width_of(button),
        {Text{words, lit ? palette::belief() : unlit, 19, true}});
    if (lit && button > 0)
      diagram.dots.push_back({*frame_ * Vec3(centre.x() * point_m, (centre.y() + 36) * point_m, 0),
                              palette::belief(), 5 * point_m});
  }
  constexpr float end_width_pt = 150;
  for (const auto& [words, way] : {std::pair(card_.low, -1.0f), {card_.high, 1.0f}}) {
    if (words.empty()) continue;
    const float outer_pt =
        std::max(centre_of(card_.points).x() + width_of(1) / 2, end_width_pt + 4);
    add(way * (outer_pt - end_width_pt / 2), -52, end_width_pt, {Text{words, palette::text(), 14}});
  }
  add(0, -215, 400, {Text{how_to_press_, palette::aside(), 13}});
  return diagram;
}

}  // namespace umwelt
