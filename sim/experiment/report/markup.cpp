#include "sim/experiment/report/markup.hpp"

#include <fmt/format.h>

#include <cmath>

#include "assets/user_file.hpp"

namespace umwelt {

std::string escaped(std::string_view text) {
  std::string safe;
  for (const char letter : printable(text)) {
    if (std::string_view("&<>\"").find(letter) == std::string_view::npos) {
      safe += letter;
    } else {
      safe += letter == '&' ? "&amp;" : letter == '<' ? "&lt;" : letter == '>' ? "&gt;" : "&quot;";
    }
  }
  return safe;
}

std::string shortened(std::string_view text, std::size_t most) {
  std::size_t characters = 0;
  std::size_t cut = 0;
  for (std::size_t i = 0; i < text.size(); ++i) {
    const bool continues_one = (static_cast<unsigned char>(text[i]) & 0xc0U) == 0x80U;
    if (continues_one) continue;
    if (++characters == most) cut = i;
    if (characters > most) return std::string(text.substr(0, cut)) + "…";
  }
  return std::string(text);
}

std::string figure_text(double value) {
  const double size = std::abs(value);
  const int decimals = size >= 100 ? 0 : size >= 10 ? 1 : size >= 1 ? 2 : 3;
  if (size < 0.0005) return "0";
  return fmt::format("{}{:.{}f}", value < 0 ? "−" : "", size, decimals);
}

std::string open_svg(double width, double height, std::string_view label) {
  return fmt::format(
      R"(<svg viewBox="0 0 {:.0f} {:.0f}" role="img" aria-label="{}" font-size="13" )"
      R"(font-family="system-ui, sans-serif" fill="#3d4450">)",
      width, height, escaped(label));
}

std::string svg_text(double x, double y, std::string_view text, std::string_view style) {
  return fmt::format(R"(<text x="{:.1f}" y="{:.1f}" {}>{}</text>)", x, y, style, escaped(text));
}

}  // namespace umwelt
