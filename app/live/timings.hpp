#pragma once
#include <string>

#include "core/time.hpp"
#include "render/diagram/diagram.hpp"
#include "render/drawing_cost.hpp"
#include "sim/records/show.hpp"

namespace umwelt {

/// How long each stage of a frame takes. It always measures, and is drawn only when it is shown.
class Timings {
 public:
  Timings();

  void show(bool shown) { is_shown_ = shown; }
  [[nodiscard]] bool is_shown() const { return is_shown_; }

  // Each adds to the frame that is under way.
  void step(Show& show, const Input& live);
  void add_mixing(double seconds);
  /// They end with `draw`.
  void begin_overlays();
  void add_drawing(const DrawingCost& cost);
  /// `budget_s` is the time from one frame to the next.
  void end_frame(double budget_s);

  /// Adds a panel of the last second, laid out for the diagram's reader.
  void draw(Diagram& diagram);
  /// Of every frame so far, as lines of text.
  [[nodiscard]] std::string table() const;

 private:
  /// What is measured. The tick's own stages come between `input` and `recording`.
  enum Row : std::uint8_t {
    input,
    recording = 1 + tick_stage_names.size(),
    mixing,
    overlays,
    preparing,
    drawing,
    processor,
    gpu_preparing,
    gpu_drawing,
    gpu,
    draw_calls,
    triangles,
    row_count
  };
  /// Over the frames that had any of it.
  struct Figure {
    double sum = 0;
    double worst = 0;
    std::int64_t count = 0;

    [[nodiscard]] double mean() const { return sum / static_cast<double>(count); }
  };
  struct Span {
    std::array<Figure, row_count> rows;
    std::int64_t frames = 0;
    std::int64_t late = 0;
  };

  static std::string_view name_of(std::size_t row);
  static std::string written(std::size_t row, double value);
  [[nodiscard]] std::string verdict(const Span& span) const;
  /// Gives the time since the last turn to the row that was under way.
  void turn_to(std::size_t row);
  void add_panel(Diagram& diagram);
  void place(Panel& panel, const Reader& reader);

  bool is_shown_ = false;
  std::array<double, row_count> frame_{};
  std::size_t row_ = input;
  double turned_s_ = 0;
  double budget_s_ = tick_s;
  Span whole_;
  Span this_second_;
  Span last_second_;
  double second_began_s_;
  std::optional<float> yaw_rad_;
};

}  // namespace umwelt
