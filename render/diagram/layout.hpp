#pragma once
#include "render/diagram/lettering.hpp"

namespace umwelt {

/// Labels and panels, ready to draw: first the words, then the pictures.
struct Page {
  Flats words;
  Flats pictures;  ///< Six vertices for each of `images`.
  std::vector<std::shared_ptr<const Image>> images;
};

/// Sets out a diagram's labels and panels so that none covers another.
class Layout {
 public:
  Page lay_out(const Diagram& diagram);

  [[nodiscard]] GLuint letters() const { return lettering_.texture(); }

 private:
  // A panel or a row gives the room that it took, or how far down it came.
  Rect add_panel(Page& page, const Panel& panel);
  float add_row(Page& page, const Sheet& sheet, const Rect& room, const Panel::Text& text);
  float add_row(Page& page, const Sheet& sheet, const Rect& room,
                const std::vector<Panel::Picture>& pictures);
  float add_row(Page& page, const Sheet& sheet, const Rect& room, const Panel::Gauge& gauge);
  void add_slate(Flats& flats, const Slate& slate);
  void add_label(Flats& leaders, Flats& flats, const Reader& reader, const Label& label);

  Lettering lettering_;
  std::vector<Rect> taken_;  ///< As the reader sees them.
  /// Which spot each label had, by title, so that it does not hop about from frame to frame.
  std::map<std::string, std::size_t> spots_;
  std::map<std::string, std::size_t> earlier_spots_;
};

}  // namespace umwelt
