#include <cstdlib>

#include "assets/sound_file.hpp"
#include "audio/speech/spelling.hpp"
#include "bench/measure.hpp"
#include "tests/support/request_trial.hpp"
#include "tests/support/scratch.hpp"
#include "tests/support/speech_trial.hpp"

namespace umwelt::bench {
namespace {

using namespace test;

constexpr std::array voices{"slt", "rms", "awb"};

std::string spread(std::vector<float> errors_s, float most_s) {
  std::ranges::sort(errors_s);
  return fmt::format("{:.1f} % of {} within {:.0f} ms; median {:.0f} ms, worst {:.0f} ms",
                     100 * share_within(errors_s, most_s), errors_s.size(), 1000 * most_s,
                     1000 * errors_s[errors_s.size() / 2], 1000 * errors_s.back());
}

Waveform in_an_espeak_voice(const std::string& text, Random& random) {
  const Scratch folder;
  const std::string file = (folder.path() / "said.wav").string();
  constexpr std::array accents{"en-us", "en-us+f3", "en-gb"};
  const std::string command =
      fmt::format("espeak-ng -s 150 -v {} -w '{}' '{}'", accents[random.next() % 3], file, text);
  // NOLINTNEXTLINE(bugprone-command-processor): the texts are our own, and have no quotes.
  if (std::system(command.c_str()) != 0) throw std::runtime_error("espeak-ng failed");
  SoundFile sound = read_sound_file(file);
  sound.samples.insert(sound.samples.begin(), static_cast<std::size_t>(0.3f * sound.rate_hz), 0);
  return {"speech", std::move(sound.samples), sound.rate_hz};
}

Pronouncer in_white_noise(float below_db) {
  return [below_db](const std::string& text, Random& random) {
    Waveform sound = in_a_flite_voice(text, random);
    for (float& sample : sound.samples) sample += std::sqrt(power_of(-below_db)) * random.normal();
    return sound;
  };
}

void report(std::string_view what, const RequestTrials& trials) {
  const auto mistaken = std::ranges::count_if(
      trials.requests, [](const auto& one) { return one.heard.is_accepted() && !one.is_right(); });
  row(fmt::format("Spoken requests, {}", what),
      fmt::format("{} of {} right and {} taken for another; {} of {} unrelated sentences rejected",
                  trials.right(), trials.requests.size(), mistaken, trials.rejected(),
                  trials.unrelated.size()));
}

/// The ten recordings of people in Debian's pocketsphinx-testdata. None is a request, so each is
/// tried without its sentence among the phrases, and with it.
void report_people(Phrasebook phrasebook) {
  const std::filesystem::path data = "/usr/share/pocketsphinx/test/data";
  std::vector<std::pair<std::string, SoundFile>> recordings;
  for (const std::filesystem::path& list :
       {data / "cards/cards.transcription", data / "librivox/transcription"}) {
    std::ifstream stream(list);
    // A line is "<s> words </s> (file)".
    for (std::string line; std::getline(stream, line);) {
      const std::size_t name = line.find('(') + 1;
      recordings.emplace_back(spell(line.substr(4, line.find("</s>") - 4)).written(),
                              read_sound_file(list.parent_path() /
                                              (line.substr(name, line.find(')') - name) + ".wav")));
    }
  }
  if (recordings.empty()) return;
  Transcriber without(phrasebook);
  for (const auto& [text, sound] : recordings) phrasebook.patterns.push_back(text);
  Transcriber with(phrasebook);
  RequestTrials trials;
  for (const auto& [text, sound] : recordings) {
    trials.requests.push_back({text, with.transcribe(sound.samples, sound.rate_hz)});
    trials.unrelated.push_back({text, without.transcribe(sound.samples, sound.rate_hz)});
  }
  report("sentences added to the grammar, in people's voices", trials);
}

}  // namespace

void measure_speech(const std::optional<std::filesystem::path>& /*data*/) {
  constexpr std::array sentences{
      "Five purple boats moved slowly past the famous bridge.",
      "We bought fresh bread, some cheese and a jar of olives for the picnic.",
      "My mother thinks the weather will change before the weekend.",
      "Somebody left the window open, so the papers blew across the room.",
      "The children built a wooden raft and sailed it down the stream.",
      "After supper we walked to the village and watched the fireworks."};
  std::array<SpeechTake::LipErrors, 2> lips;
  std::vector<float> boundaries_s;
  std::array<std::vector<float>, 3> beats_s;
  for (const char* voice : voices) {
    for (const char* sentence : sentences) {
      const SpeechTake take = take_speech(sentence, voice);
      const Utterance heard = take.as_heard();
      take.add_lip_errors(*take.utterance, lips[0]);
      take.add_lip_errors(heard, lips[1]);
      for (std::size_t i = 0; i < heard.phonemes.size(); ++i)
        boundaries_s.push_back(
            std::abs(heard.phonemes[i].begin_s - take.utterance->phonemes[i].begin_s));
      for (const float time_s : take.beats_s())
        beats_s[0].push_back(from_nearest_stress_s(time_s, heard));
      const SpeechTake walking =
          take_speech(sentence, voice, {3, 0.3f, -2}, "{walk_to: [0, 0, -12]}");
      for (const float time_s : walking.beats_s())
        beats_s[1].push_back(from_nearest_stress_s(time_s, heard));
      for (Tick tick = ticks_in(breath_before_s); tick < ticks_in(heard.seconds()); ++tick)
        beats_s[2].push_back(from_nearest_stress_s(seconds_in(tick), heard));
    }
  }
  for (const int by : {0, 1}) {
    const char* whose = by == 0 ? "the synthesiser" : "a recogniser in the samples";
    row(fmt::format("Peak of a lip shape to its phoneme, as timed by {}", whose),
        spread(lips[by].peaks_s, 0.04f));
    row("Its onset to the phoneme's start", spread(lips[by].onsets_s, 0.04f));
  }
  row("A recording's phonemes, as aligned, to the synthesiser's", spread(boundaries_s, 0.04f));
  row("End of a beat's stroke to a stressed vowel, standing", spread(beats_s[0], 0.1f));
  row("The same, walking", spread(beats_s[1], 0.1f));
  row("Any moment to a stressed vowel, for chance", spread(beats_s[2], 0.1f));

  std::vector<float> points_s;
  Random random(1);
  for (const char* voice : voices) {
    for (const char* sentence :
         {"Look at the crate.", "I left it behind the crate last night.",
          "The crate belongs to my uncle.", "Would you carry the crate for me?"}) {
      const Vec3 toward = heading(radians(random.uniform(-90, 90)));
      const SpeechTake take =
          take_speech(sentence, voice, toward * random.uniform(2, 6) + up() * 0.3f);
      const Utterance heard = take.as_heard();
      const auto word = std::ranges::find_if(
          heard.words, [](const Word& one) { return one.text.starts_with("crate"); });
      points_s.push_back(std::abs(take.farthest_s(toward) - word->stress_s));
    }
  }
  row("Farthest reach toward a thing to the vowel of its name", spread(points_s, 0.1f));
}

void measure_requests(const std::optional<std::filesystem::path>& /*data*/) {
  const RequestSet set = requests_for_scoring();
  report("flite's voices", try_requests(set, in_a_flite_voice, 3));
  report("with white noise 20 dB down", try_requests(set, in_white_noise(20), 1));
  report("with white noise 10 dB down", try_requests(set, in_white_noise(10), 1));
  if (std::filesystem::exists("/usr/bin/espeak-ng"))
    report("espeak-ng's voices", try_requests(set, in_an_espeak_voice, 1));
  report_people(set.phrasebook());
  report("on the sentences that set the threshold",
         try_requests(requests_for_tuning(), in_a_flite_voice, 1));
}

}  // namespace umwelt::bench
