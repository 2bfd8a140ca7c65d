#include "audio/speech/transcriber.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <numeric>
#include <optional>
#include <ranges>
#include <sstream>

#include "audio/acoustics/bands.hpp"
#include "audio/speech/spelling.hpp"

namespace umwelt {
namespace {

/// Writes patterns as JSGF, and notes their words.
struct GrammarWriter {
  const Phrasebook& phrasebook;
  std::map<std::string, std::string>& written;

  /// Nothing if it has a slot that is empty.
  std::optional<std::string> rule(const std::string& pattern) {
    std::string text;
    std::istringstream stream(pattern);
    for (std::string word; stream >> word;) {
      const bool opens = word.starts_with('[');
      const bool closes = word.ends_with(']');
      word = word.substr(opens ? 1 : 0, word.size() - (opens ? 1 : 0) - (closes ? 1 : 0));
      if (word.starts_with('{')) {
        const auto slot = phrasebook.slots.find(word.substr(1, word.size() - 2));
        const bool is_empty = slot == phrasebook.slots.end() || slot->second.empty();
        if (is_empty && !(opens && closes)) return std::nullopt;
        if (is_empty) continue;
        word = "<" + slot->first + ">";
      } else {
        word = token_for(word);
      }
      text += fmt::format(" {}{}{}", opens ? "[" : "", word, closes ? "]" : "");
    }
    return text;
  }

  std::string choice(const std::vector<std::string>& patterns) {
    std::vector<std::string> rules;
    for (const std::string& pattern : patterns) {
      if (const auto one = rule(pattern); one && !one->empty()) rules.push_back(*one);
    }
    return fmt::format("{}", fmt::join(rules, " |"));
  }

  /// Names come from users' files, and must not be taken for JSGF.
  std::string token_for(const std::string& word) {
    std::string token = spell(word).plain();
    std::erase_if(token, [](char c) { return (c < 'a' || c > 'z') && (c < '0' || c > '9'); });
    if (token.empty()) token = "hm";
    written.try_emplace(token, word);
    return token;
  }
};

std::vector<float> scores_by_frame(const std::vector<Sphinx::Stretch>& stretches,
                                   std::size_t frames) {
  std::vector<float> scores(frames);
  for (const auto& [name, begin, end, score] : stretches) {
    for (int frame = std::max(begin, 0); frame < std::min(end, static_cast<int>(frames)); ++frame)
      scores[frame] = score / static_cast<float>(end - begin);
  }
  return scores;
}

/// A grammar makes one of its phrases out of any sound. But where it has to force a word, or pass
/// words off as silence, it falls behind a search that may take any phonemes. This is its mean
/// shortfall in the worst half second, so that one wrong word is enough.
float doubt_of(const std::vector<Sphinx::Stretch>& words,
               const std::vector<Sphinx::Stretch>& phonemes) {
  constexpr std::size_t window = 50;
  const std::size_t frames = std::max(static_cast<std::size_t>(words.back().end), window);
  std::vector<float> shortfall = scores_by_frame(phonemes, frames);
  std::ranges::transform(shortfall, scores_by_frame(words, frames), shortfall.begin(),
                         std::minus());
  float worst = -1e9f;
  for (auto first = shortfall.begin(); first + window <= shortfall.end(); ++first)
    worst = std::max(worst, std::accumulate(first, first + window, 0.0f) / window);
  return worst;
}

struct SpokenPart {
  std::span<const std::int16_t> samples;
  /// Up to 1. Noise makes all phonemes alike, and so narrows the gap between a right phrase and a
  /// wrong one by this factor.
  float clarity = 1;
};

/// Less the quiet at either end, which would skew the mean that the decoder takes off its features.
/// Of silence, hum or hiss nothing is left: they fit a phrase as well as anything else, so doubt
/// would miss them.
SpokenPart spoken_part(std::span<const std::int16_t> samples) {
  constexpr std::ptrdiff_t block = Sphinx::rate_hz / 20;
  constexpr std::ptrdiff_t margin = 6 * block;
  std::vector<double> energies;
  for (auto rest = samples; std::ssize(rest) >= block; rest = rest.subspan(block)) {
    double& energy = energies.emplace_back();
    for (const double sample : rest.first(block)) energy += sample * sample;
  }
  if (energies.empty()) return {};
  const double quiet = std::max(4 * std::ranges::min(energies), std::ranges::max(energies) / 300);
  const auto is_loud = [&](double energy) { return energy > quiet; };
  const auto first = std::ranges::find_if(energies, is_loud) - energies.begin();
  const auto backward = std::views::reverse(energies);
  const auto end = backward.end() - std::ranges::find_if(backward, is_loud);
  if (end == 0) return {};
  const float swing_db =
      decibels(static_cast<float>(std::ranges::max(energies) / (std::ranges::min(energies) + 1)));
  return {{samples.begin() + std::max<std::ptrdiff_t>(first * block - margin, 0),
           samples.begin() + std::min(end * block + margin, std::ssize(samples))},
          std::clamp((swing_db - 14) / 19, 0.05f, 1.0f)};
}

}  // namespace

Transcriber::Transcriber(const Phrasebook& phrasebook) {
  GrammarWriter writer{phrasebook, written_};
  std::string grammar = fmt::format("public <phrase> = {};\n", writer.choice(phrasebook.patterns));
  for (const auto& [slot, fillers] : phrasebook.slots) {
    if (!fillers.empty()) grammar += fmt::format("<{}> = {};\n", slot, writer.choice(fillers));
  }
  const auto tokens = std::views::keys(written_);
  sphinx_.learn({tokens.begin(), tokens.end()});
  sphinx_.expect(grammar);
}

Transcript Transcriber::transcribe(std::span<const float> samples, float rate_hz) {
  const std::vector<std::int16_t> whole = for_sphinx(
      samples.first(std::min(samples.size(), static_cast<std::size_t>(longest_s * rate_hz))),
      rate_hz);
  const auto [sound, clarity] = spoken_part(whole);
  if (sound.empty()) return {};
  const std::vector<Sphinx::Stretch> found = sphinx_.find_words(sound);
  std::vector<std::string_view> words;
  for (const Sphinx::Stretch& stretch : found) {
    if (const auto word = written_.find(stretch.name); word != written_.end())
      words.emplace_back(word->second);
  }
  if (words.empty()) return {};
  return {fmt::format("{}", fmt::join(words, " ")),
          doubt_of(found, sphinx_.find_phonemes(sound)) / clarity};
}

}  // namespace umwelt
