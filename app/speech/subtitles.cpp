#include "app/speech/subtitles.hpp"

#include "app/mind/palette.hpp"
#include "audio/acoustics/soundscape.hpp"
#include "audio/speech/utterance.hpp"
#include "perception/hearing/word_catcher.hpp"
#include "world/speaking.hpp"

namespace umwelt {
namespace {

constexpr Tick listen_every = ticks_per_second / 10;
constexpr Tick lingers = ticks_per_second * 6 / 5;
constexpr std::size_t most_captions = 3;
constexpr float size_pt = 17;
/// Generous for the typeface, since a line that does not fit its panel is broken.
constexpr float letter_pt = 0.55f * size_pt;
constexpr float margins_pt = 30;
constexpr float row_pt = 26;

/// Between words, into lines of about so many letters at most.
std::vector<std::string> broken(std::string_view text, std::size_t letters) {
  const std::size_t even = text.size() / (text.size() / letters + 1) + 6;
  std::vector<std::string> lines;
  while (!text.empty()) {
    std::size_t end =
        text.size() <= letters ? text.size() : text.rfind(' ', std::min(even, letters));
    if (end == std::string_view::npos || end == 0) end = std::min(text.find(' ', 1), text.size());
    lines.emplace_back(text.substr(0, end));
    text.remove_prefix(std::min(end + 1, text.size()));
  }
  return lines;
}

/// The two lines that have been reached, at an even pace.
std::vector<std::string> page_of(std::vector<std::string> lines, const Speaking& speaking,
                                 Tick now) {
  const float done = seconds_in(now - speaking.began) /
                     seconds_in(std::max<Tick>(speaking.ends - speaking.began, 1));
  const auto reached =
      std::min(static_cast<std::size_t>(saturate(done) * static_cast<float>(lines.size())),
               lines.size() - 1);
  lines.erase(lines.begin(), lines.begin() + static_cast<std::ptrdiff_t>(reached / 2 * 2));
  lines.resize(std::min<std::size_t>(lines.size(), 2));
  return lines;
}

Panel panel_of(const std::vector<std::string>& lines, const Ink& ink) {
  Panel panel{.width_pt = 0};
  for (const std::string& line : lines) {
    const auto capitals = std::ranges::count_if(line, [](char c) { return c >= 'A' && c <= 'Z'; });
    const float letters = static_cast<float>(line.size()) + 0.35f * static_cast<float>(capitals);
    panel.width_pt = std::max(panel.width_pt, margins_pt + letter_pt * letters);
    panel.rows.emplace_back(Panel::Text{line, ink, size_pt});
  }
  return panel;
}

}  // namespace

Subtitles::Subtitles(const Options& options) : is_on_(options.subtitles) {}
Subtitles::~Subtitles() = default;

void Subtitles::draw(const Show& show, const Vec3& ear, const Reader& reader, Diagram& diagram,
                     const std::string& prompt) {
  if (is_on_) listen(show, ear);
  const auto [foot, point_m] = place(reader);
  if (captions_.empty() && prompt.empty()) return;
  const std::size_t letters = reader.screen ? 56 : 36;
  std::vector<const Caption*> loudest;
  loudest.reserve(captions_.size());
  for (const auto& [id, caption] : captions_) loudest.push_back(&caption);
  std::ranges::sort(loudest, std::greater(), &Caption::power);
  loudest.resize(std::min(loudest.size(), most_captions));
  std::ranges::sort(loudest, std::greater(),
                    [](const Caption* one) { return one->speaking->began; });

  std::vector<Panel> panels;  // From the lowest.
  if (!prompt.empty()) panels.push_back(panel_of(broken(prompt, letters), palette::sound()));
  for (const Caption* caption : loudest) {
    const auto lines = broken(caption->name + ": " + caption->speaking->text, letters);
    panels.push_back(
        panel_of(page_of(lines, *caption->speaking, show.snapshot().tick), palette::text()));
  }
  diagram.reader = reader;
  float top_pt = 0;
  for (Panel& panel : panels) {
    top_pt += row_pt * static_cast<float>(panel.rows.size()) + 22;
    panel.point_m = point_m;
    panel.frame = foot * Transform{Vec3(-panel.width_pt / 2, top_pt, 0) * point_m};
    diagram.panels.push_back(std::move(panel));
  }
}

void Subtitles::listen(const Show& show, const Vec3& ear) {
  const Snapshot& world = show.snapshot();
  std::erase_if(captions_, [&](const auto& entry) {
    return world.tick < entry.second.last_clear || world.tick > entry.second.last_clear + lingers;
  });
  if (listened_at_ && world.tick >= *listened_at_ && world.tick < *listened_at_ + listen_every)
    return;
  listened_at_ = world.tick;

  std::vector<std::pair<const PersonState*, Bands>> voices;
  const Soundscape* soundscape = nullptr;
  for (const PersonState& person : world.people) {
    if (!person.speaking ||
        seconds_in(world.tick - person.speaking->began) < breath_before_s - 0.15f)
      continue;
    if (soundscape == nullptr) soundscape = &soundscape_of(show);
    const Emission voice{.power = power_of(person.speaking->level_db),
                         .trail = {between_eyes(person.pose).position}};
    voices.emplace_back(&person, voice.power * soundscape->passage(voice, 0, ear, 1).gain());
  }
  const auto distance_m = [&](const PersonState* person) {
    return (between_eyes(person->pose).position - ear).norm();
  };
  for (const auto& [person, powers] : voices) {
    float noise = power_of(soundscape->background_db());
    for (const auto& [other, its_powers] : voices) {
      if (other != person && distance_m(other) > own_voice_m)
        noise += masking_share * its_powers.mean();
    }
    if (!is_intelligible(powers, noise)) continue;
    std::string name = person->person->is_user ? "you" : person->person->name;
    if (name[0] >= 'a' && name[0] <= 'z') name[0] = static_cast<char>(name[0] - 'a' + 'A');
    captions_[person->person->id] = {person->speaking, std::move(name), world.tick, powers.mean(),
                                     distance_m(person)};
  }
}

const Soundscape& Subtitles::soundscape_of(const Show& show) {
  if (const Simulation* simulation = show.simulation()) return simulation->soundscape();
  if (!own_soundscape_) own_soundscape_ = std::make_unique<Soundscape>(show.snapshot());
  own_soundscape_->update(show.snapshot());
  return *own_soundscape_;
}

std::pair<Transform, float> Subtitles::place(const Reader& reader) {
  if (const auto& field = reader.screen) {
    const Vec3 foot((field->left + field->right) / 2, mix(field->down, field->up, 0.03f), -1);
    return {reader.head * Transform{foot}, reader.point_tan};
  }
  // They hold still through small turns of the head, and stay in front of whoever speaks, since
  // words that are drawn over something nearer than themselves strain the eyes.
  const Vec3 ahead = reader.head.rotation * forward();
  const float aside_rad = wrap_angle(yaw_rad_ - yaw_of(ahead));
  yaw_rad_ = yaw_of(ahead) + std::clamp(0.99f * aside_rad, radians(-12), radians(12));
  float wanted_m = 1.2f;
  for (const auto& [id, caption] : captions_) {
    if (caption.distance_m > own_voice_m)
      wanted_m = std::clamp(caption.distance_m - 0.35f, 0.5f, wanted_m);
  }
  away_m_ = mix(away_m_, wanted_m, 0.05f);
  const Transform toward{reader.head.position,
                         about_y(yaw_rad_) * about_x(0.7f * pitch_of(ahead) - radians(32))};
  return {toward * Transform{forward() * away_m_}, reader.point_tan * away_m_};
}

}  // namespace umwelt
