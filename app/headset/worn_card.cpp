#include "app/headset/worn_card.hpp"

#include "app/headset/panel_rack.hpp"
#include "app/mind/palette.hpp"
#include "app/participant/card_stand.hpp"

namespace umwelt {
namespace {

void show_card(CardStand& stand, const HeadsetFrame& frame, HeadsetView& view) {
  std::vector<Vec3> tips;
  if (frame.focused && frame.input.tracking.head_tracked) {
    stand.follow({frame.input.tracking.head, headset_point_tan});
    for (const std::optional<Pointer>& pointer : frame.pointers) {
      if (pointer) tips.push_back(pointer->tip);
    }
    if (stand.touch(tips)) {
      for (const Side side : sides) view.headset().vibrate(side, {0.4f, 0.03f});
    }
  }
  view.show({}, EntityId::none, [&] {
    Diagram diagram = stand.draw();
    for (const Vec3& tip : tips) diagram.dots.push_back({tip, palette::truth(), 0.006f, 3});
    return diagram;
  });
}

}  // namespace

std::optional<Ending> ask_wearer(Card& card, HeadsetView& view) {
  CardStand stand(card, "Touch a button with a fingertip or a controller.");
  while (!stand.is_answered()) {
    const WindowInput input = view.poll();
    if (const std::optional<Ending> ending = view.ending(input)) return ending;
    stand.heed(input);
    if (const std::optional<HeadsetFrame> frame = view.headset().begin_frame())
      show_card(stand, *frame, view);
  }
  return std::nullopt;
}

}  // namespace umwelt
