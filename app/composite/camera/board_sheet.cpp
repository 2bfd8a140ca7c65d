#include <fmt/format.h>

#include "app/composite/camera/board.hpp"
#include "app/composite/camera/markers.hpp"

namespace umwelt {
namespace {

constexpr float points_per_m = 72 / 0.0254f;
constexpr float marker_share = 0.7f;  ///< Of its square's side.

/// A4 if the board fits on it. A chessboard is found only with white all round it.
Vec2 page_for(const Board& board) {
  const Vec2 margin_m = board.has_markers
                            ? Vec2(0.004f, 0.008f)
                            : Vec2(Vec2::Constant(std::max(0.6f * board.square_m, 0.008f)));
  const Vec2 least_m = Vec2(board.columns, board.rows) * board.square_m + 2 * margin_m;
  const Vec2 a4_m = board.columns > board.rows ? Vec2(0.297f, 0.21f) : Vec2(0.21f, 0.297f);
  return (least_m.array() <= a4_m.array()).all() ? a4_m : least_m;
}

/// One path, in squares from the top left, so that no seams show between its cells.
std::string black_parts(const Board& board) {
  std::string path;
  for (int square = 0; square < board.columns * board.rows; ++square) {
    const int column = square % board.columns;
    const int row = square / board.columns;
    if ((column + row) % 2 == 0) path += fmt::format("{} {} 1 1 re\n", column, row);
  }
  for (int id = 0; id < board.markers(); ++id) {
    const cv::Mat1b cells = marker_cells(id);
    const float side = marker_share / static_cast<float>(cells.cols);
    const auto [column, row] = board.square_of(id);
    for (int i = 0; i < cells.rows * cells.cols; ++i) {
      const Eigen::Vector2i cell(i % cells.cols, i / cells.cols);
      if (cells(cell.y(), cell.x()) != 0) continue;
      const Vec2 at =
          Vec2(column, row) + Vec2::Constant((1 - marker_share) / 2) + cell.cast<float>() * side;
      path += fmt::format("{:.4f} {:.4f} {:.4f} {:.4f} re\n", at.x(), at.y(), side, side);
    }
  }
  return path;
}

std::string pdf_of(const Vec2& page, const std::string& content) {
  const std::array<std::string, 5> objects{
      "<< /Type /Catalog /Pages 2 0 R /ViewerPreferences << /PrintScaling /None >> >>",
      "<< /Type /Pages /Kids [3 0 R] /Count 1 >>",
      fmt::format("<< /Type /Page /Parent 2 0 R /MediaBox [0 0 {:.2f} {:.2f}] /Contents 4 0 R "
                  "/Resources << /Font << /Text 5 0 R >> >> >>",
                  page.x(), page.y()),
      fmt::format("<< /Length {} >>\nstream\n{}\nendstream", content.size(), content),
      "<< /Type /Font /Subtype /Type1 /BaseFont /Helvetica >>"};
  std::string file = "%PDF-1.6\n";
  std::string index = fmt::format("xref\n0 {}\n0000000000 65535 f \n", objects.size() + 1);
  for (std::size_t i = 0; i < objects.size(); ++i) {
    index += fmt::format("{:010} 00000 n \n", file.size());
    file += fmt::format("{} 0 obj\n{}\nendobj\n", i + 1, objects[i]);
  }
  return fmt::format("{}{}trailer\n<< /Size {} /Root 1 0 R >>\nstartxref\n{}\n%%EOF\n", file, index,
                     objects.size() + 1, file.size());
}

}  // namespace

std::string board_sheet(const Board& board) {
  const Vec2 page = page_for(board) * points_per_m;
  const float square = board.square_m * points_per_m;
  const Vec2 margin = (page - Vec2(board.columns, board.rows) * square) / 2;
  return pdf_of(page,
                fmt::format("q {:.4f} 0 0 {:.4f} {:.3f} {:.3f} cm\n{}f Q\n"
                            "0.4 g BT /Text 7 Tf {:.2f} 13 Td (--board {}    Print at full "
                            "size: a square is {:.4g} mm.) Tj ET",
                            square, -square, margin.x(), page.y() - margin.y(), black_parts(board),
                            margin.x(), board.name(), 1000 * board.square_m));
}

}  // namespace umwelt
