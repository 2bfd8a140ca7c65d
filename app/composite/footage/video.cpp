#include <fmt/format.h>

#include "app/composite/footage/decoder.hpp"
#include "app/composite/footage/table.hpp"
#include "app/news.hpp"

namespace umwelt {
namespace {

using Facts = std::map<std::string, std::string>;

/// ffprobe's `entries` for the first stream of a kind. Empty if there is none.
Facts probe(const std::filesystem::path& file, const char* stream, const char* entries) {
  ChildProcess ffprobe({require_program("ffprobe", "a video"), "-loglevel", "error",
                        "-protocol_whitelist", "file", "-select_streams", stream, "-show_entries",
                        entries, "-of", "default=noprint_wrappers=1", absolute(file).string()},
                       ChildProcess::Pipe::from_its_output);
  Facts facts;
  while (const std::optional<std::string> line = ffprobe.read_line()) {
    const std::size_t equals = line->find('=');
    if (!line->ends_with("N/A")) facts.emplace(line->substr(0, equals), line->substr(equals + 1));
  }
  if (!ffprobe.finish())
    FramePlace{file}.fail("this is no video, or a broken one: " + complaint_of(ffprobe, file));
  return facts;
}

/// Of a number or a fraction; 0 for anything else.
double value_of(const std::string& text) {
  const std::vector<double> parts = numbers_in(text, "/");
  if (parts.size() == 2) return parts[1] > 0 ? parts[0] / parts[1] : 0;
  return parts.empty() ? 0 : parts[0];
}

class Video : public Footage {
 public:
  Video(const std::filesystem::path& file, const About& about, int most_frames)
      : Footage(about),
        place_{file},
        most_frames_(most_frames),
        // A phone's uneven rate is made even, so that its sound stays in step.
        decoder_(file, {"-xerror"},
                 {"-vf", fmt::format("setpts=PTS-STARTPTS,fps={},scale=round(iw*sar):ih",
                                     about.rate_hz)}) {}

  std::optional<FootageFrame> next() override {
    if (place_.number == most_frames_) return std::nullopt;
    if (place_.number == most_footage_frames)
      place_.fail(fmt::format("the limit is {} frames", most_footage_frames));
    FootageFrame frame{place_, place_.number / about().rate_hz, {}, decoder_.next(place_)};
    if (frame.colour.empty()) {
      check_end();
      return std::nullopt;
    }
    ++place_.number;
    return frame;
  }

 private:
  void check_end() {
    const bool succeeded = decoder_.process().finish();
    const std::string complaint = complaint_of(decoder_.process(), place_.file);
    const bool ended_early = place_.number + 2 < about().frames && !complaint.empty();
    most_frames_ = place_.number;
    if (succeeded && !ended_early && place_.number > 0) {
      if (!complaint.empty())
        warn(fmt::format("{}: the video ends with a fault: {}", place_.text(), complaint));
      return;
    }
    if (place_.number == 0) place_.fail("the video is broken: " + complaint);
    place_.fail(
        fmt::format("the video is broken here: {}. `--seconds {:.2f}` takes the part before",
                    complaint, std::floor(100 * place_.number / about().rate_hz) / 100));
  }

  FramePlace place_;
  int most_frames_;
  Decoder decoder_;
};

}  // namespace

std::unique_ptr<Footage> open_video(const FootageOptions& options) {
  Facts facts = probe(options.path, "V:0",
                      "stream=avg_frame_rate,r_frame_rate,start_time,duration:format=duration");
  if (!facts.contains("r_frame_rate")) FramePlace{options.path}.fail("this file has no pictures");
  Footage::About about{options.rate_hz};
  const double nominal_hz = value_of(facts["r_frame_rate"]);
  const double mean_hz = value_of(facts["avg_frame_rate"]);
  const double rate_hz =
      mean_hz > 0 && std::abs(mean_hz / nominal_hz - 1) > 0.03 ? mean_hz : nominal_hz;
  if (rate_hz > 0 && rate_hz <= 1000) about.rate_hz = rate_hz;
  const auto frames_in = [&](double seconds) {
    return static_cast<int>(std::clamp(std::round(seconds * about.rate_hz), 0.0, 1e9));
  };
  const int most_frames = std::max(frames_in(options.seconds.value_or(1e9)), 1);
  about.frames = checked_frame_count(std::min(frames_in(value_of(facts["duration"])), most_frames),
                                     options.path);
  if (Facts sound = probe(options.path, "a:0", "stream=index,start_time"); !sound.empty())
    about.sound_from_s = value_of(sound["start_time"]) - value_of(facts["start_time"]);
  return std::make_unique<Video>(options.path, about, most_frames);
}

}  // namespace umwelt
