#pragma once
#include <string>
#include <string_view>

// What the report's HTML and SVG share.
namespace umwelt {

/// Safe as an element's text, and between an attribute's double quotes.
std::string escaped(std::string_view text);
/// At most so many characters, the last of them … if it was cut.
std::string shortened(std::string_view text, std::size_t most);
/// To about three figures.
std::string figure_text(double value);

/// The start of a picture that scales to its place. `label` is for those who cannot see it.
std::string open_svg(double width, double height, std::string_view label);
/// `style` is further attributes.
std::string svg_text(double x, double y, std::string_view text, std::string_view style = "");

}  // namespace umwelt
