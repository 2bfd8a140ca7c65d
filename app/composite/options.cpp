#include "app/composite/options.hpp"

#include "app/composite/footage/table.hpp"
#include "core/error.hpp"
#include "sim/records/csv.hpp"

namespace umwelt {

Up parse_up(const std::string& text) {
  if (text == "y" || text == "Y") return Up::y;
  if (text == "z" || text == "Z") return Up::z;
  if (text == "auto") return Up::automatic;
  throw InputError({"--up"}, "'" + text + "' is none of y, z and auto");
}

Vec2 parse_rectangle(const std::string& text) {
  const std::vector<double> lengths = numbers_in(text, "xX");
  if (lengths.size() != 2 || std::ranges::min(lengths) < 0.01 || std::ranges::max(lengths) > 200)
    throw InputError({"--floor"}, "give two sides of 0.01 to 200 metres, as in 2x1.4");
  return {lengths[0], lengths[1]};
}

std::vector<Vec2> parse_corners(const std::string& text) {
  const std::vector<double> numbers = numbers_in(text, " ,;()");
  if (numbers.size() != 8) {
    throw InputError({"--corners"}, "give four pixels, as in \"120,400 520,410 460,250 190,245\"");
  }
  std::vector<Vec2> corners;
  for (std::size_t i = 0; i < numbers.size(); i += 2)
    corners.emplace_back(numbers[i], numbers[i + 1]);
  return corners;
}

std::optional<float> parse_exposure(const std::string& text) {
  if (text == "off") return std::nullopt;
  const std::optional<double> stops = parse_number(text);
  if (!stops || std::abs(*stops) > 8)
    throw InputError({"--exposure"}, "'" + text + "' is neither off nor a number from -8 to 8");
  return static_cast<float>(*stops);
}

}  // namespace umwelt
