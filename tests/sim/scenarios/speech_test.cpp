#include <thread>

#include "actors/motion/speech/accents.hpp"
#include "assets/sound_file.hpp"
#include "audio/speech/spelling.hpp"
#include "perception/memory/belief.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/refusal.hpp"
#include "tests/support/request_trial.hpp"
#include "tests/support/scratch.hpp"
#include "tests/support/speech_trial.hpp"

using namespace umwelt;
using namespace umwelt::test;

namespace {

constexpr std::string_view news = "The ball is in the box.";

/// Ada tells the news at the origin. Bob only listens, so far behind her.
std::string telling(float bob_m, std::string_view more = "", std::string_view others = "") {
  return fmt::format(R"(
floor: [200, 200]
{}
actors:
  - {{name: ada, at: [0, 0, 0], senses: {{vision: false}}, do: [{{say: "{}"}}, {{wait: 0.6}}]}}
  - {{name: bob, at: [0, 0, {}], senses: {{vision: false}}, attention: false}}
{})",
                     more, news, bob_m, others);
}

std::vector<Heard> speech_heard(const Scenario& run, std::size_t actor) {
  std::vector<Heard> speech;
  std::ranges::copy_if(run.simulation().belief(actor).sounds(), std::back_inserter(speech),
                       [](const Heard& heard) { return heard.what == "speech"; });
  return speech;
}

std::string words_for_bob(const std::string& scene) {
  Scenario run(scene);
  run.run_for(3);
  std::string words;
  for (const Heard& heard : speech_heard(run, 1)) words += heard.words;
  return words;
}

std::vector<std::pair<std::string, AccentKind>> accents_of(const Line& line, Discourse& discourse) {
  const auto utterance = utter(line.text, {});
  std::vector<std::pair<std::string, AccentKind>> accents;
  for (const Accent& accent : discourse.emphasise(line, *utterance).accents)
    accents.emplace_back(utterance->words[accent.word].text, accent.kind);
  return accents;
}

}  // namespace

TEST_CASE("Words reach a hearer as their end does, and the speaker has no news of them",
          "[speech]") {
  Scenario run(telling(2));
  run.run();
  const Event* said = run.event("ada", "said", "speech");
  REQUIRE(said != nullptr);
  const std::vector<Heard> heard = speech_heard(run, 1);
  REQUIRE(heard.size() == 2);
  CHECK(heard[0].words.empty());
  CHECK(seconds_in(heard[0].tick - said->tick) == Approx(breath_before_s).margin(0.04));
  CHECK(heard[1].words == news);
  CHECK(std::abs(heard[1].tick - run.outcome().ended) <= 3);
  CHECK(std::abs(heard[1].tick - heard[1].lasted - heard[0].tick) <= 3);
  CHECK(heard[1].level_db == Approx(62 - 6).margin(1.5));
  CHECK(heard[1].direction.z() < -0.8f);
  CHECK(speech_heard(run, 0).empty());
}

TEST_CASE("Distance, noise, a wall and a nearer talker each take the words away", "[speech]") {
  CHECK(words_for_bob(telling(12)) == news);
  CHECK(words_for_bob(telling(30)).empty());
  CHECK(words_for_bob(telling(2, "background_noise: 50")) == news);
  CHECK(words_for_bob(telling(6, "background_noise: 75")).empty());
  const std::string wall = "things: [{name: wall, box: [40, 20, 0.1], at: [0, 10, 0.4]}]";
  CHECK(words_for_bob(telling(0.8f, wall)).empty());
  Scenario murmur(telling(0.8f, wall + "\nbackground_noise: 10"));
  murmur.run();
  REQUIRE(speech_heard(murmur, 1).size() == 2);
  CHECK(speech_heard(murmur, 1).back().words.empty());

  const std::string both = words_for_bob(
      telling(8, "", "  - {name: cy, at: [1, 0, 8], do: [{say: {text: Nonsense., db: 70}}]}"));
  CHECK(both.starts_with("Nonsense.... ..."));
  CHECK(both.ends_with(" box."));
}

TEST_CASE("She raises her voice over noise", "[speech]") {
  CHECK(words_for_bob(telling(1.5f, "background_noise: 66")) == news);
}

TEST_CASE("The user's new words cut the old short, and only what was said is heard", "[speech]") {
  Scenario run("actors: [{name: ada, at: [0, 0, 2]}]\nuser: {at: [0, 0, 0]}");
  run.step({.said = "One two three four five six seven eight nine ten"});
  float widest = 0;
  for (Tick tick = 0; tick < ticks_in(1.3); ++tick) {
    run.step();
    widest = std::max(widest, run.world().user()->face[viseme_ou]);
  }
  run.step({.said = "Stop!"});
  run.run_for(2);
  CHECK(widest > 0.5f);
  std::vector<std::string> words;
  for (const Heard& heard : speech_heard(run, 0)) {
    if (heard.lasted > 0) words.push_back(heard.words);
  }
  REQUIRE(words.size() == 2);
  CHECK(words[0].starts_with("One two"));
  CHECK(words[0].find("five") == std::string::npos);
  CHECK(words[1] == "Stop!");
}

TEST_CASE("Any bytes give well-ordered words, or none", "[speech]") {
  CHECK(spell("Zoë’s  café —\n12 €").plain() == "Zoe's cafe, 12");
  CHECK(utter("", {}) == nullptr);
  CHECK(utter(" ... ?! ", {}) == nullptr);
  CHECK(utter("Привет 世界", {})->words.size() == 2);
  Random random(1);
  for (int trial = 0; trial < 150; ++trial) {
    constexpr std::string_view awkward = "aeXYst019 .,'-$%/:?! \xc3\xa9\xe2\x80\n";
    std::string text;
    for (auto left = random.next() % (trial < 3 ? 900 : 40); left > 0; --left)
      text += trial % 4 == 0 ? static_cast<char>(random.next())
                             : awkward[random.next() % awkward.size()];
    CAPTURE(text);
    const auto utterance = utter(text, {static_cast<BaseVoice>(trial % 3)});
    if (!utterance) continue;
    CHECK(utterance->text.size() <= longest_text);
    float reached_s = breath_before_s - 1e-4f;
    for (const Word& word : utterance->words) {
      REQUIRE((word.begin_s >= reached_s && word.stress_s >= word.begin_s &&
               word.end_s >= word.stress_s));
      reached_s = word.end_s;
    }
    REQUIRE(outline_of(utterance)->seconds() < 200);
  }
}

TEST_CASE("The same words give the same times and samples, whatever other threads say",
          "[speech]") {
  const auto alone = utter(news, {});
  const std::vector<float> samples = sound_of(*alone).samples;
  std::array<bool, 4> agrees{};
  {
    std::vector<std::jthread> threads;
    threads.reserve(agrees.size());
    for (std::size_t i = 0; i < agrees.size(); ++i) {
      threads.emplace_back([&, i] {
        agrees[i] = i > 1 || sound_of(*alone).samples == samples;
        for (int round = 0; round < 20; ++round)
          agrees[i] = agrees[i] && utter(news, {})->seconds() == alone->seconds();
      });
    }
  }
  CHECK(std::ranges::count(agrees, true) == 4);
}

TEST_CASE("Lips keep within 40 ms of the sound's phonemes, and beats within 100 ms", "[speech]") {
  SpeechTake::LipErrors lips;
  std::vector<float> beats_s;
  for (const auto& [voice, then] : {std::pair("slt", ""),
                                    {"{name: awb, pace: 1.2}", ""},
                                    {"{name: rms, timbre: 1.1}", "{walk_to: [0, 0, -12]}"}}) {
    const SpeechTake take =
        take_speech("Many people prefer a warm bath before supper, said the farmer.", voice,
                    {3, 0.3f, -2}, then);
    const Utterance heard = take.as_heard();
    take.add_lip_errors(heard, lips);
    CHECK(take.beats_s().size() >= 2);
    for (const float time_s : take.beats_s())
      beats_s.push_back(from_nearest_stress_s(time_s, heard));
    for (const Phoneme& phoneme : take.utterance->phonemes) {
      if (viseme_of(phoneme.name) == viseme_p)
        CHECK(take.faces[ticks_in((phoneme.begin_s + phoneme.end_s) / 2)][viseme_p] > 0.8f);
    }
    // All comes back to rest, and nothing jumps on the way.
    for (int morph = viseme_p; morph <= viseme_ou; ++morph) CHECK(take.faces.back()[morph] == 0);
    for (const std::vector<Vec3>& wrist : take.wrists) {
      CHECK(wrist.back().y() < -0.4f);
      for (std::size_t i = 1; i < wrist.size(); ++i)
        REQUIRE((wrist[i] - wrist[i - 1]).norm() < 2.2f * tick_s);
    }
  }
  CHECK(share_within(lips.peaks_s, 0.04f) > 0.97f);
  CHECK(share_within(lips.onsets_s, 0.04f) > 0.85f);
  CHECK(share_within(beats_s, 0.1f) == 1);
}

TEST_CASE("She points at what she names, as she names it, with the hand on that side", "[speech]") {
  const Side side = GENERATE(left, right);
  const Vec3 toward = heading(-sign(side) * radians(50));
  const SpeechTake take =
      take_speech("I left it behind the crate last night.", "slt", toward * 4 + up() * 0.3f);
  const float time_s = take.farthest_s(toward);
  CHECK(time_s == Approx(take.as_heard().words[5].stress_s).margin(0.1));
  const Vec3 arm = horizontal(take.wrists[side][ticks_in(time_s)]);
  CHECK(arm.norm() > 0.3f);
  CHECK(arm.normalized().dot(toward) > std::cos(radians(15)));
}

TEST_CASE("Her gestures wait while she sits down, and go on once she is seated", "[speech]") {
  const SpeechTake take = take_speech(
      "It has been a very long day, and my poor feet have carried me all over this town since "
      "dawn, "
      "so I shall rest. Tomorrow brings another market, another mountain, another river.",
      "rms", {0, 0.15f, 0.7f}, "{sit: {on: crate, seconds: 30}}");
  int seated_beats = 0;
  for (const float time_s : take.beats_s()) {
    if (take.hips_m[ticks_in(time_s)] > 0.65f) continue;
    ++seated_beats;
    CHECK(from_nearest_stress_s(time_s, *take.utterance) < 0.1f);
  }
  CHECK(seated_beats >= 2);
}

TEST_CASE("A hearer does not take the gestures of talk for orders", "[speech]") {
  Scenario run(R"(
things: [{name: ball, sphere: 0.1, mass: 0.2, at: [2, 0.1, -1]}]
actors:
  - {name: ada, facing: [0, -2], knows: [ball], do: [{wait: 1}, {say: "What a nice ball. Good day to you."}, {wait: 2}]}
  - {name: bob, at: [0, -2], facing: [0, 0], knows: [ball]}
)");
  run.run();
  CHECK(run.event("bob", "recognised", "point") != nullptr);
  CHECK((run.world().person("bob")->ground.position - Vec3(0, 0, -2)).norm() < 0.2f);
}

TEST_CASE("News is stressed, contrasts are paired, and a liar shows only where she says it is",
          "[speech]") {
  using enum AccentKind;
  using Accents = std::vector<std::pair<std::string, AccentKind>>;
  Discourse discourse;
  CHECK(accents_of({"The soup is delicious."}, discourse) == Accents{{"delicious.", beat}});
  CHECK(accents_of({"The soup is delicious."}, discourse).empty());
  CHECK(accents_of({"Tea or coffee?"}, discourse) ==
        Accents{{"Tea", first_of_two}, {"coffee?", second_of_two}});
  const Line lie{.text = std::string(news),
                 .referents = {{"ball", {3, 0, 0}}, {"box", {-3, 0, 0}}}};
  CHECK(accents_of(lie, discourse) == Accents{{"box.", point}});
}

TEST_CASE("A recording moves the lips at its own times", "[speech]") {
  const auto slow =
      utter("Move the maps, and wipe the bar.", {.base = BaseVoice::rms, .pace = 0.7f});
  const Waveform sound = sound_of(*slow);
  Scratch folder;
  {
    std::vector<float> stereo(2 * 16'000);
    for (const float sample : sound.samples) stereo.insert(stereo.end(), 2, sample / 16);
    WavWriter(folder.path() / "line.wav", 16'000).append(stereo);
  }
  const auto scene = [&](std::string_view text) {
    return parse_scene(
        fmt::format("actors: [{{name: ada, do: [{{say: {{text: '{}', recording: line.wav}}}}]}}]",
                    text),
        folder.path());
  };
  CHECK(scene(slow->text).warnings.empty());
  CHECK(scene(slow->text).as_run.find((folder.path() / "line.wav").string()) != std::string::npos);
  CHECK(scene("Sixty geese chased his sister.").warnings.size() == 1);
  Scenario run(scene(slow->text));
  SpeechTake::LipErrors lips;
  take_speech(run).add_lip_errors(*slow, lips);
  CHECK(share_within(lips.peaks_s, 0.04f) > 0.9f);
}

TEST_CASE("A line that cannot be said is refused", "[speech]") {
  const auto refused = [](const std::string& keys, std::string_view cause) {
    check_refused([&] { return parse_scene("actors: [{name: ada, " + keys + "}]"); }, cause);
  };
  refused("do: [{say: '?!'}]", "no word to say");
  refused("do: [{say: " + std::string(401, 'a') + "}]", "at most 400");
  refused("do: [{say: {text: Hi, db: 200}}]", "`db`");
  refused("do: [{say: {text: Hi, recording: none.wav}}]", "none.wav");
  refused("voice: stl", "slt");
  refused("voice: {pace: 0}", "`pace`");
}

TEST_CASE("Spoken requests are understood, and other sentences rejected", "[speech]") {
  const RequestTrials trials = try_requests(requests_for_scoring(), in_a_flite_voice, 1);
  CHECK(static_cast<double>(trials.right()) >= 0.9 * static_cast<double>(trials.requests.size()));
  CHECK(static_cast<double>(trials.rejected()) >=
        0.8 * static_cast<double>(trials.unrelated.size()));

  Transcriber transcriber(RequestSet{{"Crème_brûlée", "a-1", "mug"}}.phrasebook());
  Waveform held_long = sound_of(*utter("where is the mug", {}));
  held_long.samples.resize(200'000);
  CHECK(transcriber.transcribe(held_long.samples, held_long.rate_hz).nearest == "where is the mug");
  CHECK_FALSE(transcriber.transcribe({}, 16'000).is_accepted());
  CHECK_FALSE(transcriber.transcribe(std::vector<float>(16'000), 16'000).is_accepted());
}
