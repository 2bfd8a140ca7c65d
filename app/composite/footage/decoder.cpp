#include "app/composite/footage/decoder.hpp"

#include <fmt/format.h>

#include "app/composite/footage/pictures.hpp"
#include "app/composite/footage/table.hpp"
#include "assets/user_file.hpp"

namespace umwelt {
namespace {

std::vector<std::string> command(const std::filesystem::path& file,
                                 const std::vector<std::string>& before,
                                 const std::vector<std::string>& after) {
  std::vector<std::string> words{require_program("ffmpeg", "a video"),
                                 "-loglevel",
                                 "error",
                                 "-nostdin",
                                 "-protocol_whitelist",
                                 "file"};
  words.insert(words.end(), before.begin(), before.end());
  // A device takes no prefix, and its absolute path can be nothing but a path.
  words.insert(words.end(), {"-i", absolute(file).string(), "-map", "0:V:0"});
  words.insert(words.end(), after.begin(), after.end());
  // As PPM, each picture comes with its size.
  words.insert(words.end(), {"-f", "image2pipe", "-codec:v", "ppm", "-pix_fmt", "rgb24", "pipe:1"});
  return words;
}

}  // namespace

Decoder::Decoder(const std::filesystem::path& file, const std::vector<std::string>& before,
                 const std::vector<std::string>& after)
    : ffmpeg_(command(file, before, after), ChildProcess::Pipe::from_its_output) {}

cv::Mat3b Decoder::next(const FramePlace& place) {
  if (ffmpeg_.read_line() != "P6") return {};
  const std::vector<double> size = numbers_in(ffmpeg_.read_line().value_or(""), " ");
  if (size.size() != 2 || !ffmpeg_.read_line()) return {};
  if (std::ranges::max(size) > longest_footage_side_px) {
    place.fail(fmt::format("it is {} by {} pixels; the limit is {} a side", size[0], size[1],
                           longest_footage_side_px));
  }
  const cv::Mat3b picture(static_cast<int>(size[1]), static_cast<int>(size[0]));
  return ffmpeg_.read({picture.data, picture.total() * picture.elemSize()}) ? picture : cv::Mat3b();
}

std::string complaint_of(const ChildProcess& program, const std::filesystem::path& file) {
  std::string text = program.complaint();
  if (const std::size_t end = text.find("] "); text.starts_with('[') && end != std::string::npos)
    text.erase(0, end + 2);
  if (const std::string name = absolute(file).string() + ": "; text.starts_with(name))
    text.erase(0, name.size());
  if (text.ends_with('.')) text.pop_back();
  return printable(text);
}

}  // namespace umwelt
