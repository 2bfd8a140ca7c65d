#include "render/diagram/layout.hpp"

namespace umwelt {
namespace {

constexpr float panel_margin_pt = 12;
constexpr float row_gap_pt = 3;
constexpr float widest_label_pt = 250;
constexpr float caption_pt = 11;

Ink night(float opacity) { return {{0.006f, 0.009f, 0.02f}, 0.965f * opacity}; }
Ink paper(float opacity) { return {{0.72f, 0.76f, 0.84f}, opacity}; }

Rect grown(const Rect& rect, float by) {
  return {Vec2(rect.min().array() - by), Vec2(rect.max().array() + by)};
}

/// Where a point appears, in points. In a headset it goes by bearing in the room, so that turning
/// the head rearranges nothing.
std::optional<Vec2> apparent(const Reader& reader, const Vec3& point) {
  const Vec3 seen = reader.head.inverse() * point;
  if (seen.z() > -0.1f) return std::nullopt;
  if (reader.screen) return Vec2(seen.x(), -seen.y()) / (-seen.z() * reader.point_tan);
  const Vec3 way = point - reader.head.position;
  const float turn_rad = wrap_angle(yaw_of(reader.head.rotation * forward()) - yaw_of(way));
  return Vec2(turn_rad * std::cos(pitch_of(way)), -pitch_of(way)) / reader.point_tan;
}

bool is_on_screen(const Reader& reader, const Rect& rect) {
  if (!reader.screen) return true;
  const FieldOfView& field = *reader.screen;
  return Rect(Vec2(Vec2(field.left, -field.up) / reader.point_tan),
              Vec2(Vec2(field.right, -field.down) / reader.point_tan))
      .contains(rect);
}

float clearance_pt(const Reader& reader, const Sphere& sphere) {
  return std::clamp(sphere.radius_m / sheet_facing(reader, sphere.centre).point_m, 3.0f, 120.0f);
}

/// Where a plate may stand round its anchor, the best first.
std::vector<Rect> spots_for(const Vec2& size, float clear_pt) {
  const std::array<Vec2, 8> ways{
      {{0, -1}, {0.8f, -1}, {-0.8f, -1}, {0, 1}, {1, 0}, {-1, 0}, {0.8f, 1}, {-0.8f, 1}}};
  std::vector<Rect> spots;
  for (const float gap_pt : {14.0f, 36.0f, 64.0f, 100.0f}) {
    for (const Vec2& way : ways) {
      const Vec2 centre = way.cwiseProduct(size / 2 + Vec2::Constant(clear_pt + gap_pt));
      spots.emplace_back(Vec2(centre - size / 2), Vec2(centre + size / 2));
    }
  }
  return spots;
}

}  // namespace

Page Layout::lay_out(const Diagram& diagram) {
  const Reader& reader = diagram.reader;
  taken_.clear();
  earlier_spots_ = std::exchange(spots_, {});
  Page page;
  for (const Panel& panel : diagram.panels) {
    const Sheet sheet{panel.frame.position, panel.frame.rotation, panel.point_m};
    const Rect rect = add_panel(page, panel);
    const auto first = apparent(reader, sheet.at(rect.min()));
    const auto last = apparent(reader, sheet.at(rect.max()));
    if (first && last) taken_.push_back(Rect(*first).extend(*last));
  }
  const auto keep_clear = [&](const Sphere& sphere) {
    if (const auto centre = apparent(reader, sphere.centre)) {
      taken_.push_back(grown(Rect(*centre), clearance_pt(reader, sphere)));
    }
  };
  for (const Label& label : diagram.labels) keep_clear({label.anchor, label.clear_m});
  for (const Sphere& sphere : diagram.kept_clear) keep_clear(sphere);
  Flats leaders;
  Flats labels;
  for (const Label& label : diagram.labels) add_label(leaders, labels, reader, label);
  for (const Flats* under : {&labels, &leaders}) {
    page.words.insert(page.words.begin(), under->begin(), under->end());
  }
  for (const Slate& slate : diagram.slates) add_slate(page.words, slate);
  return page;
}

Rect Layout::add_panel(Page& page, const Panel& panel) {
  const Sheet sheet{panel.frame.position, panel.frame.rotation, panel.point_m};
  const auto first_word = std::ssize(page.words);
  float y = panel_margin_pt - row_gap_pt;
  for (const Panel::Row& row : panel.rows) {
    const Rect room(Vec2(panel_margin_pt, y), Vec2(panel.width_pt - panel_margin_pt, y));
    y += std::visit([&](const auto& one) { return add_row(page, sheet, room, one); }, row);
    y += row_gap_pt;
  }
  const Rect rect(Vec2(0, 0), Vec2(panel.width_pt, y + panel_margin_pt - 2 * row_gap_pt));
  Flats plate;
  add_plate(plate, sheet, rect, night(1.02f), 10);
  page.words.insert(page.words.begin() + first_word, plate.begin(), plate.end());
  return rect;
}

float Layout::add_row(Page& page, const Sheet& sheet, const Rect& room, const Panel::Text& text) {
  const float indent_pt = text.swatch ? 1.4f * text.size_pt : 0;
  const Paragraph words =
      lettering_.set(text.words, text.size_pt, text.bold, room.sizes().x() - indent_pt);
  if (text.swatch) {
    const Vec2 centre = room.min() + Vec2(0.4f, 0.68f) * text.size_pt;
    add_plate(page.words, sheet, grown(Rect(centre), 0.38f * text.size_pt), *text.swatch, 100);
  }
  lettering_.write(page.words, sheet, room.min() + Vec2(indent_pt, 0), words, text.ink);
  return std::max(words.height_pt(), words.line_pt() * static_cast<float>(text.least_lines));
}

float Layout::add_row(Page& page, const Sheet& sheet, const Rect& room,
                      const std::vector<Panel::Picture>& pictures) {
  constexpr float gap_pt = 4;
  const auto aspect_of = [](const Panel::Picture& picture) {
    return static_cast<float>(picture.image->width) / static_cast<float>(picture.image->height);
  };
  float aspect = 0;
  for (const Panel::Picture& picture : pictures) aspect += aspect_of(picture);
  const float width_pt = room.sizes().x() - gap_pt * static_cast<float>(pictures.size() - 1);
  const float height_pt = std::round(std::min(width_pt / aspect, 0.75f * room.sizes().x()));

  Vec2 corner = room.min() + Vec2(0, row_gap_pt);
  for (const Panel::Picture& picture : pictures) {
    const Vec2 size(height_pt * aspect_of(picture), height_pt);
    add_textured(page.pictures, sheet, {corner, Vec2(corner + size)}, {Vec2(0, 0), Vec2(1, 1)}, {},
                 Fill::picture);
    page.images.push_back(picture.image);
    lettering_.write(page.words, sheet, corner + Vec2(0, height_pt + 2),
                     lettering_.set(picture.caption, caption_pt, false, room.sizes().x()),
                     paper(0.7f));
    corner.x() += size.x() + gap_pt;
  }
  return height_pt + 2 * caption_pt;
}

float Layout::add_row(Page& page, const Sheet& sheet, const Rect& room, const Panel::Gauge& gauge) {
  constexpr float size_pt = 12;
  constexpr float column_pt = 62;
  const float width_pt = room.sizes().x();
  const Paragraph name = lettering_.set(gauge.name, size_pt, gauge.bold, width_pt);
  const auto add_bar = [&](float from_pt, float to_pt, float opacity) {
    const Rect bar(Vec2(from_pt, 0), Vec2(to_pt, name.line_pt()));
    if (to_pt > 1)
      add_plate(page.words, sheet, bar.translated(room.min()), gauge.ink.faded(opacity), 1);
  };
  const float mark_pt = saturate(gauge.shares[1]) * width_pt;
  add_bar(0, saturate(gauge.shares[0]) * width_pt, 0.09f);
  add_bar(mark_pt - 1.5f, mark_pt, 0.3f);
  lettering_.write(page.words, sheet, room.min() + Vec2(3, 0), name, gauge.ink);
  float right_pt = width_pt - column_pt - 5;
  for (const std::string& words : gauge.figures) {
    const Paragraph figure = lettering_.set(words, size_pt, gauge.bold, width_pt);
    lettering_.write(page.words, sheet, room.min() + Vec2(right_pt - figure.width_pt, 0), figure,
                     gauge.ink);
    right_pt += column_pt;
  }
  return name.line_pt() - 2;
}

void Layout::add_slate(Flats& flats, const Slate& slate) {
  const Sheet sheet{slate.frame.position, slate.frame.rotation, slate.point_m};
  for (const Slate::Tile& tile : slate.tiles) {
    if (tile.plate.opacity > 0)
      add_plate(flats, sheet, tile.rect, tile.plate, tile.corner_pt, tile.ring_pt);
    const Paragraph words =
        lettering_.set(tile.words, tile.size_pt, tile.bold, tile.rect.sizes().x());
    Vec2 corner = tile.rect.center() - Vec2(words.width_pt, words.height_pt()) / 2;
    if (tile.flush_left) corner.x() = tile.rect.min().x();
    lettering_.write(flats, sheet, corner, words, tile.ink);
  }
}

void Layout::add_label(Flats& leaders, Flats& flats, const Reader& reader, const Label& label) {
  const std::optional<Vec2> anchor = apparent(reader, label.anchor);
  if (!anchor || !is_on_screen(reader, Rect(*anchor))) return;
  const Paragraph title = lettering_.set(label.title, label.loud ? 16 : 13, true, widest_label_pt);
  const Paragraph note = lettering_.set(label.note, label.loud ? 13 : 12, false, widest_label_pt);
  const Vec2 padding = label.loud ? Vec2(11, 6) : Vec2(8, 4);
  const Vec2 size = 2 * padding + Vec2(std::max(title.width_pt, note.width_pt),
                                       title.height_pt() + note.height_pt());

  const float clear_pt = clearance_pt(reader, {label.anchor, label.clear_m});
  const std::vector<Rect> spots = spots_for(size, clear_pt);
  const auto earlier = earlier_spots_.find(label.title);
  const auto spot = std::ranges::find_if(spots, [&](const Rect& one) {
    // It takes more room to move to a spot than to stay there.
    const bool stays = earlier != earlier_spots_.end() && &one == &spots[earlier->second];
    const Rect wanted = grown(one.translated(*anchor), stays ? 1 : 8);
    return is_on_screen(reader, wanted) &&
           std::ranges::none_of(taken_, [&](const Rect& rect) { return rect.intersects(wanted); });
  });
  if (spot == spots.end()) return;
  spots_[label.title] = static_cast<std::size_t>(spot - spots.begin());
  taken_.push_back(spot->translated(*anchor));

  const Sheet sheet = sheet_facing(reader, label.anchor);
  // Words that are half faded are hard to read, so they stay longer than their line.
  const float opacity = saturate(4 * label.ink.opacity);
  const Rect inner = grown(*spot, -4);
  const Vec2 foot = Vec2::Zero().cwiseMax(inner.min()).cwiseMin(inner.max());
  add(leaders, reader,
      DrawnLine{sheet.at(foot.normalized() * clear_pt), sheet.at(foot), label.ink, 1.4f});
  add_plate(flats, sheet, *spot,
            label.loud ? Ink{label.ink.colour * 0.55f, opacity} : night(opacity), 7);
  const Vec2 corner = spot->min() + padding;
  const Ink white{Vec3::Ones(), opacity};
  lettering_.write(flats, sheet, corner, title,
                   label.loud ? white : Ink{label.ink.colour, opacity});
  lettering_.write(flats, sheet, corner + Vec2(0, title.height_pt()), note,
                   label.loud ? white : paper(opacity));
}

}  // namespace umwelt
