#include "audio/speech/sphinx.hpp"

#include <pocketsphinx.h>
#include <sphinxbase/err.h>
#include <sphinxbase/jsgf.h>

#include <algorithm>
#include <fstream>
#include <mutex>
#include <set>
#include <sstream>
#include <stdexcept>

#include "audio/speech/utterance.hpp"
#include "core/random.hpp"

namespace umwelt {
namespace {

constexpr const char* model_folder = UMWELT_SPHINX_MODELS "/en-us/en-us";
constexpr const char* dictionary_file = UMWELT_SPHINX_MODELS "/en-us/cmudict-en-us.dict";

/// Its log and its parser of grammars are global.
std::mutex& setting_up() {
  static std::mutex mutex;
  return mutex;
}

std::string in_its_alphabet(const std::string& phonemes) {
  std::istringstream stream(phonemes);
  std::string result;
  for (std::string name; stream >> name;) {
    if (name == "ax") name = "ah";
    if (name == "axr") name = "er";
    for (char& letter : name)
      letter = letter >= 'a' ? static_cast<char>(letter - 'a' + 'A') : letter;
    result += (result.empty() ? "" : " ") + name;
  }
  return result;
}

/// By a sinc in a Hann window.
float sample_between(std::span<const float> samples, double place, double cutoff) {
  const double reach = 8 / cutoff;
  const auto first = static_cast<std::size_t>(std::max(std::ceil(place - reach), 0.0));
  const auto end = std::min(static_cast<std::size_t>(place + reach) + 1, samples.size());
  double sum = 0;
  for (std::size_t i = first; i < end; ++i) {
    const double x = std::numbers::pi * (static_cast<double>(i) - place) * cutoff;
    sum += samples[i] * (std::abs(x) < 1e-9 ? 1 : std::sin(x) / x) * (0.5 + 0.5 * std::cos(x / 8));
  }
  return static_cast<float>(sum * cutoff);
}

}  // namespace

Sphinx::Sphinx(Pauses pauses) {
  const std::scoped_lock lock(setting_up());
  err_set_logfp(nullptr);
  // Every state is scored in every frame, so that the scores of two searches can be compared.
  // clang-format off
  cmd_ln_t* settings = cmd_ln_init(
      nullptr, ps_args(), TRUE, "-hmm", model_folder, "-compallsen", "yes", "-bestpath", "no",
      "-remove_silence", "no", "-allphone_ci", "yes", "-beam", "1e-80", "-pbeam", "1e-80",
      "-wbeam", "1e-60", "-fsgusefiller", pauses == Pauses::anywhere ? "yes" : "no", nullptr);
  // clang-format on
  ps_decoder_t* decoder = ps_init(settings);
  cmd_ln_free_r(settings);
  if (decoder == nullptr) {
    throw std::runtime_error(std::string("there is no speech model in ") + model_folder +
                             "; install the package pocketsphinx-en-us");
  }
  decoder_.reset(decoder, ps_free);
  ps_set_allphone(decoder, "phonemes", nullptr);
}

void Sphinx::learn(const std::string& word, const std::string& phonemes) {
  ps_add_word(decoder_.get(), word.c_str(), in_its_alphabet(phonemes).c_str(), FALSE);
}

void Sphinx::learn(std::vector<std::string> words) {
  const std::set<std::string, std::less<>> wanted(words.begin(), words.end());
  auto unknown = wanted;
  // A line is "word PHONEMES", or "word(2) PHONEMES" for another way to say it.
  std::ifstream dictionary(dictionary_file);
  for (std::string line; std::getline(dictionary, line);) {
    const auto word = wanted.find(std::string_view(line).substr(0, line.find_first_of("( ")));
    const std::size_t space = line.find(' ');
    if (word == wanted.end() || space == std::string::npos) continue;
    learn(line.substr(0, space), line.substr(space));
    unknown.erase(*word);
  }
  for (const std::string& word : unknown) {
    std::string phonemes;
    if (const auto said = utter(word, {})) {
      for (const Phoneme& phoneme : said->phonemes) phonemes += " " + phoneme.name;
    }
    learn(word, phonemes.empty() ? "m" : phonemes);
  }
}

void Sphinx::expect(const std::string& grammar) {
  const std::scoped_lock lock(setting_up());
  const std::string whole = "#JSGF V1.0;\ngrammar umwelt;\n" + grammar;
  // ps_set_jsgf_string would do all this, but never frees the parsed grammar.
  ps_decoder_t* decoder = decoder_.get();
  const std::unique_ptr<jsgf_t, decltype(&jsgf_grammar_free)> parsed(
      jsgf_parse_string(whole.c_str(), nullptr), jsgf_grammar_free);
  jsgf_rule_t* rule = parsed ? jsgf_get_public_rule(parsed.get()) : nullptr;
  const auto weight = static_cast<float>(cmd_ln_float_r(ps_get_config(decoder), "-lw"));
  const std::unique_ptr<fsg_model_t, decltype(&fsg_model_free)> model(
      rule != nullptr ? jsgf_build_fsg(parsed.get(), rule, ps_get_logmath(decoder), weight)
                      : nullptr,
      fsg_model_free);
  if (!model || ps_set_fsg(decoder, "words", model.get()) != 0)
    throw std::runtime_error("pocketsphinx refused its grammar");
}

std::vector<Sphinx::Stretch> Sphinx::find_words(std::span<const std::int16_t> samples) {
  return search("words", samples);
}

std::vector<Sphinx::Stretch> Sphinx::find_phonemes(std::span<const std::int16_t> samples) {
  return search("phonemes", samples);
}

std::vector<Sphinx::Stretch> Sphinx::search(const char* name,
                                            std::span<const std::int16_t> samples) {
  ps_decoder_t* decoder = decoder_.get();
  ps_set_search(decoder, name);
  ps_start_stream(decoder);
  ps_start_utt(decoder);
  ps_process_raw(decoder, samples.data(), samples.size(), FALSE, TRUE);
  ps_end_utt(decoder);
  std::vector<Stretch> stretches;
  for (ps_seg_t* found = ps_seg_iter(decoder); found != nullptr; found = ps_seg_next(found)) {
    const std::string_view word = ps_seg_word(found);
    Stretch stretch{std::string(word.substr(0, word.find('(')))};
    ps_seg_frames(found, &stretch.begin, &stretch.end);
    ++stretch.end;
    int32 score = 0;
    int32 unused = 0;
    ps_seg_prob(found, &score, &unused, &unused);
    stretch.score = static_cast<float>(score);
    // An empty step through the grammar is called "(NULL)".
    if (!stretch.name.empty()) stretches.push_back(std::move(stretch));
  }
  return stretches;
}

std::vector<std::int16_t> for_sphinx(std::span<const float> samples, float rate_hz) {
  constexpr float peak = 16'000;
  // The model never met utter silence, so there is a hiss under everything.
  constexpr float hiss = 12;
  float loudest = 1e-4f;
  for (const float sample : samples) loudest = std::max(loudest, std::abs(sample));
  const double step = rate_hz / double{Sphinx::rate_hz};
  std::vector<std::int16_t> result(
      static_cast<std::size_t>(static_cast<double>(samples.size()) / step));
  Random random(0);
  for (std::size_t i = 0; i < result.size(); ++i) {
    const float sample =
        step == 1 ? samples[i]
                  : sample_between(samples, static_cast<double>(i) * step, std::min(1 / step, 1.0));
    result[i] = static_cast<std::int16_t>(sample * peak / loudest + random.uniform(-hiss, hiss));
  }
  return result;
}

}  // namespace umwelt
