#include "render/cost_meter.hpp"

namespace umwelt {

CostMeter::CostMeter() {
  for (Stamps& stamps : frames_) glCreateQueries(GL_TIMESTAMP, mark_count, stamps.queries.data());
}

CostMeter::~CostMeter() {
  for (const Stamps& stamps : frames_) glDeleteQueries(mark_count, stamps.queries.data());
}

void CostMeter::begin_preparing() {
  began_ = Clock::now();
  cost_ = {.gpu = cost_.gpu};
  before_ = gl::tally();
  frame_ = (frame_ + 1) % frames_.size();
  for (std::size_t i = 0; i < frames_.size(); ++i) read(frames_[(frame_ + i) % frames_.size()]);
  frames_[frame_].is_awaited = false;
  glQueryCounter(frames_[frame_].queries[begun], GL_TIMESTAMP);
}

void CostMeter::end_preparing() { cost_.processor.preparing_s = end_work(prepared); }

void CostMeter::end_drawing() {
  cost_.processor.drawing_s += end_work(drawn);
  frames_[frame_].is_awaited = cost_.processor.preparing_s > 0;
}

double CostMeter::end_work(Mark mark) {
  glQueryCounter(frames_[frame_].queries[mark], GL_TIMESTAMP);
  const gl::Tally& now = gl::tally();
  cost_.draw_calls = now.draw_calls - before_.draw_calls;
  cost_.triangles = now.triangles - before_.triangles;
  cost_.posed_vertices = now.posed_vertices - before_.posed_vertices;
  return std::chrono::duration<double>(Clock::now() - began_).count();
}

void CostMeter::read(Stamps& stamps) {
  GLint is_there = GL_FALSE;
  if (stamps.is_awaited)
    glGetQueryObjectiv(stamps.queries[drawn], GL_QUERY_RESULT_AVAILABLE, &is_there);
  if (is_there == GL_FALSE) return;
  stamps.is_awaited = false;
  std::array<GLint64, mark_count> ns{};
  for (std::size_t mark = 0; mark < ns.size(); ++mark)
    glGetQueryObjecti64v(stamps.queries[mark], GL_QUERY_RESULT, &ns[mark]);
  cost_.gpu = {1e-9 * static_cast<double>(ns[prepared] - ns[begun]),
               1e-9 * static_cast<double>(ns[drawn] - ns[prepared])};
}

}  // namespace umwelt
