#include "app/live/timings.hpp"

#include <fmt/format.h>

#include <numeric>
#include <utility>

#include "app/live/clock.hpp"
#include "app/mind/palette.hpp"

namespace umwelt {

Timings::Timings() : second_began_s_(steady_clock_s()) {}

void Timings::step(Show& show, const Input& live) {
  turned_s_ = steady_clock_s();
  row_ = input;
  show.observe_stages([this](TickStage stage) { turn_to(1 + static_cast<std::size_t>(stage)); });
  show.step(live);
  show.observe_stages({});
  turn_to(input);
}

void Timings::turn_to(std::size_t row) {
  const double now_s = steady_clock_s();
  frame_[std::exchange(row_, row)] += now_s - std::exchange(turned_s_, now_s);
}

void Timings::add_mixing(double seconds) { frame_[mixing] += seconds; }

void Timings::begin_overlays() {
  turned_s_ = steady_clock_s();
  row_ = overlays;
}

void Timings::add_drawing(const DrawingCost& cost) {
  frame_[preparing] += cost.processor.preparing_s;
  frame_[drawing] += cost.processor.drawing_s;
  frame_[gpu_preparing] += cost.gpu.preparing_s;
  frame_[gpu_drawing] += cost.gpu.drawing_s;
  frame_[draw_calls] += static_cast<double>(cost.draw_calls);
  frame_[triangles] += static_cast<double>(cost.triangles);
}

void Timings::end_frame(double budget_s) {
  budget_s_ = budget_s;
  frame_[processor] = std::accumulate(frame_.begin(), frame_.begin() + processor, 0.0);
  frame_[gpu] = frame_[gpu_preparing] + frame_[gpu_drawing];
  for (Span* span : {&whole_, &this_second_}) {
    ++span->frames;
    if (std::max(frame_[processor], frame_[gpu]) > budget_s) ++span->late;
    for (std::size_t row = 0; row < row_count; ++row) {
      Figure& figure = span->rows[row];
      if (frame_[row] > 0)
        figure = {figure.sum + frame_[row], std::max(figure.worst, frame_[row]), figure.count + 1};
    }
  }
  frame_ = {};
  if (const double now_s = steady_clock_s(); now_s > second_began_s_ + 1) {
    last_second_ = std::exchange(this_second_, {});
    second_began_s_ = now_s;
  }
}

void Timings::draw(Diagram& diagram) {
  if (is_shown_) {
    add_panel(diagram);
  } else {
    yaw_rad_.reset();
  }
  if (row_ == overlays) turn_to(input);
}

void Timings::add_panel(Diagram& diagram) {
  const Span& span = last_second_.frames > 0 ? last_second_ : this_second_;
  Panel panel{.width_pt = 264};
  panel.rows.emplace_back(Panel::Gauge{"Timings, ms", {"mean", "worst"}, palette::truth(), true});
  for (std::size_t row = 0; row < row_count; ++row) {
    const Figure& figure = span.rows[row];
    if (figure.count == 0) continue;
    const bool is_time = row < draw_calls;
    Panel::Gauge gauge{std::string(name_of(row)),
                       {written(row, figure.mean()), written(row, figure.worst)},
                       is_time && figure.worst > budget_s_ ? palette::sound() : palette::text(),
                       row == processor || row == gpu};
    if (is_time) {
      gauge.shares = {static_cast<float>(figure.mean() / budget_s_),
                      static_cast<float>(figure.worst / budget_s_)};
    }
    panel.rows.emplace_back(std::move(gauge));
  }
  panel.rows.emplace_back(
      Panel::Text{verdict(span), span.late > 0 ? palette::sound() : palette::touch(), 12});
  place(panel, diagram.reader);
  diagram.panels.push_back(std::move(panel));
}

void Timings::place(Panel& panel, const Reader& reader) {
  if (reader.screen) {
    // At the top left, under the line of advice.
    panel.point_m = reader.point_tan;
    const Vec3 corner(reader.screen->left + 14 * reader.point_tan,
                      reader.screen->up - 56 * reader.point_tan, -1);
    panel.frame = reader.head * Transform{corner};
    return;
  }
  // Low on the left, where it hides no face. It is drawn along only when the head turns well away.
  constexpr float away_m = 1.1f;
  const float wanted_rad = yaw_of(reader.head.rotation * forward()) + radians(24);
  const float aside_rad = wrap_angle(yaw_rad_.value_or(wanted_rad) - wanted_rad);
  yaw_rad_ = wanted_rad + std::clamp(aside_rad, radians(-40), radians(10));
  panel.point_m = reader.point_tan * away_m;
  panel.frame = Transform{reader.head.position, about_y(*yaw_rad_) * about_x(radians(-12))} *
                Transform{Vec3(-panel.width_pt / 2 * panel.point_m, 180 * panel.point_m, -away_m)};
}

std::string Timings::table() const {
  constexpr auto columns = "{:<16}{:>12}{:>12}\n";
  std::string lines = fmt::format(columns, "Timings, ms", "mean", "worst");
  for (std::size_t row = 0; row < row_count; ++row) {
    if (const Figure& figure = whole_.rows[row]; figure.count > 0) {
      lines += fmt::format(columns, name_of(row), written(row, figure.mean()),
                           written(row, figure.worst));
    }
  }
  return lines + verdict(whole_) + ".\n";
}

std::string_view Timings::name_of(std::size_t row) {
  constexpr std::array<std::string_view, row_count - recording> later{
      "recording",     "mixing",      "overlays",   "preparing",  "drawing",  "processor in all",
      "GPU preparing", "GPU drawing", "GPU in all", "draw calls", "triangles"};
  if (row == input) return "input";
  return row < recording ? tick_stage_names[row - 1] : later[row - recording];
}

std::string Timings::written(std::size_t row, double value) {
  return row < draw_calls ? fmt::format("{:.2f}", 1000 * value) : fmt::format("{:.0f}", value);
}

std::string Timings::verdict(const Span& span) const {
  return fmt::format("{} of {} frames took over {:.1f} ms", span.late, span.frames,
                     1000 * budget_s_);
}

}  // namespace umwelt
