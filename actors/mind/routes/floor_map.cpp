#include "actors/mind/routes/floor_map.hpp"

#include <algorithm>

#include "actors/mind/doors/obstacles.hpp"
#include "actors/mind/routes/furniture.hpp"

namespace umwelt {
namespace {

/// Over this much of each end of a walk, there may be less room than it needs.
constexpr float squeeze_m = 0.55f;

}  // namespace

FloorMap::FloorMap(const Me& me, std::span<const Sphere> shunned)
    : space_(&me.belief.space()),
      body_cells_(floor_of(me.height_m() / cell_m())),
      in_the_way_(shunned.begin(), shunned.end()) {
  const Belief& belief = me.belief;
  constexpr float bulky_m = 0.18f;
  for (const auto& [id, track] : belief.tracks()) {
    const bool bulky = track.kind == Kind::movable && track.source != Source::touch &&
                       track.freedom == nullptr && track.radius_m() > bulky_m &&
                       track.position.y() - track.radius_m() < belief.here().y() + 0.3f;
    if (bulky) in_the_way_.push_back({track.position, track.radius_m()});
    if (const auto seat = seat_of_chair(track, belief.here().y())) in_the_way_.push_back(*seat);
  }
  add_mounted_obstacles(me, in_the_way_);
}

Square FloorMap::square_at(const Vec3& point) const {
  return {floor_of(point.x() / cell_m()), floor_of(point.z() / cell_m())};
}

Tread FloorMap::tread_at(const Vec3& point) {
  return step_to(square_at(point), floor_of(point.y() / cell_m() - 0.1f));
}

Vec3 FloorMap::centre_of(const Tread& tread) const {
  return Vec3(static_cast<float>(tread.square.x) + 0.5f, static_cast<float>(tread.level + 1),
              static_cast<float>(tread.square.z) + 0.5f) *
         cell_m();
}

int FloorMap::sheet_at(Square tile, int level) {
  if (last_sheet_ >= 0 && sheets_[last_sheet_].tile == tile &&
      sheets_[last_sheet_].level == level) {
    return last_sheet_;
  }
  const Square block = tile_of(tile);
  const std::uint64_t key = std::uint64_t{static_cast<std::uint32_t>(block.x)} << 32U |
                            static_cast<std::uint32_t>(block.z);
  int& first = blocks_[key][std::countr_zero(bit_of(tile))];
  for (last_sheet_ = first - 1; last_sheet_ >= 0; last_sheet_ = sheets_[last_sheet_].next_level) {
    if (sheets_[last_sheet_].level == level) return last_sheet_;
  }
  Layer layer = read_layer(*space_, tile, level, body_cells_);
  layer.block(taken_in(tile, level));
  last_sheet_ = sheets_.add({tile, level, layer, std::nullopt, first - 1});
  first = last_sheet_ + 1;
  return last_sheet_;
}

Squares FloorMap::taken_in(Square tile, int level) const {
  const Vec3 middle = centre_of({square_in(tile, bit_of({4, 4})), level});
  Squares taken = 0;
  for (const auto& [centre, radius_m] : in_the_way_) {
    const Vec3 offset = (centre - middle).cwiseAbs();
    if (offset.y() > 1.5f || std::max(offset.x(), offset.z()) > radius_m + 5 * cell_m()) continue;
    for (Squares bit = 1; bit != 0; bit <<= 1U) {
      if (horizontal(centre_of({square_in(tile, bit)}) - centre).norm() < radius_m) taken |= bit;
    }
  }
  return taken;
}

Squares FloorMap::with_room(int sheet, Room room) {
  Sheet& middle = sheets_[sheet];
  if (!middle.room) {
    std::array<const Layer*, 9> layers{};
    for (int i = 0; i < 9; ++i) {
      layers[i] =
          &sheets_[sheet_at(middle.tile + Square{i % 3 - 1, i / 3 - 1}, middle.level)].layer;
    }
    middle.room = room_in(layers);
  }
  return room == Room::none ? ~Squares{0} : (*middle.room)[static_cast<std::size_t>(room) - 1];
}

Tread FloorMap::step_to(Square square, int from_level) {
  const Layer& layer = sheets_[sheet_at(tile_of(square), from_level)].layer;
  const Squares bit = bit_of(square);
  if ((layer.unknown & bit) != 0) return {square, from_level, Footing::unknown};
  for (const int rise : {0, 1, -1, 2, -2, highest_step, -highest_step}) {
    if ((layer.floor(rise) & bit) != 0) return {square, from_level + rise, Footing::firm};
  }
  return {square, from_level, Footing::blocked};
}

Room FloorMap::room(const Tread& tread) {
  const int index = sheet_at(tile_of(tread.square), tread.level);
  for (const Room room : {Room::ample, Room::enough, Room::cramped}) {
    if ((with_room(index, room) & bit_of(tread.square)) != 0) return room;
  }
  return Room::none;
}

bool FloorMap::is_clear(const Vec3& from, const Vec3& to, Room needed) {
  const Tread start = tread_at(from);
  const Tread end = tread_at(to);
  const auto [low, high] = std::minmax(start.level, end.level);
  Room most = room(start);
  int level = start.level;
  const bool arrives = walk(from, to, [&, low = low, high = high](const Tread& tread) {
    const auto is_by = [&](const Vec3& point) {
      return horizontal(centre_of(tread) - point).norm() < squeeze_m;
    };
    const Room has = room(tread);
    most = std::max(most, has);
    level = tread.level;
    const bool squeezes = has < needed && has > Room::none &&
                          ((has == most && is_by(from)) || (is_by(to) && has >= room(end)));
    return (has >= needed || squeezes) && level >= low - 1 && level <= high + 1;
  });
  return arrives && std::abs(level - end.level) <= 1;
}

bool FloorMap::seen_to_hold(const Tread& tread) {
  const auto firm = [&](int dx, int dz) {
    return step_to(tread.square + Square{dx, dz}, tread.level).footing == Footing::firm;
  };
  const auto between_firm = [&](int dx, int dz) { return firm(dx, dz) && firm(-dx, -dz); };
  return firm(0, 0) || between_firm(1, 0) || between_firm(0, 1) || between_firm(1, 1) ||
         between_firm(1, -1);
}

}  // namespace umwelt
