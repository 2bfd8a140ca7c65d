#include "perception/gestures/recogniser.hpp"

#include <fmt/format.h>

#include "bench/gestures/hand_fit.hpp"
#include "bench/gestures/scores.hpp"
#include "perception/gestures/taught_file.hpp"
#include "sim/records/glimpse_file.hpp"
#include "tests/support/mime.hpp"
#include "tests/support/refusal.hpp"
#include "tests/support/scratch.hpp"
#include "tests/support/test_data.hpp"

namespace umwelt::test {
namespace {

using Words = std::vector<std::string>;

/// A child or a tall man, anywhere, facing any way. The networks were fitted on other mimes.
Mime any_mime(std::uint64_t seed) {
  Random random(seed, "test mime");
  // One by one, as compilers take a call's arguments in different orders.
  const Transform ground{horizontal(random.normal_vector()) * 5,
                         about_y(random.uniform(0, 2 * pi))};
  const float height_m = random.uniform(1.25f, 2);
  return Mime(Random(random.next()), {Figure::man, height_m}, ground);
}

std::vector<Glimpse> blurred(std::vector<Glimpse> glimpses, double rate_hz) {
  Random random(1);
  glimpses = thinned(std::move(glimpses), rate_hz);
  for (Glimpse& glimpse : glimpses) glimpse = bench::with_noise(glimpse, 0.01f, random);
  return glimpses;
}

/// Less the cues, and the shapes of the hand unless it is those that are asked for.
Words words_for(std::span<const Glimpse> glimpses, bool of_hands = false,
                const Recogniser& recogniser = Recogniser()) {
  Words words;
  for (const Gesture& gesture : recognise_all(glimpses, recogniser)) {
    if (gesture.sort != Gesture::Sort::cue && (gesture.sort == Gesture::Sort::hand) == of_hands)
      words.push_back(fmt::format("{} {}", gesture.side_name(), gesture.name));
  }
  return words;
}

constexpr int performers = 20;

/// Of how many performers exactly those words are said.
template <class Perform>
int count_right(const Words& expected, double rate_hz, bool head_and_hands,
                const Perform& perform) {
  int good = 0;
  for (int seed = 0; seed < performers; ++seed) {
    Mime mime = any_mime(seed);
    perform(mime);
    std::vector<Glimpse> glimpses = blurred(mime.glimpses(), rate_hz);
    for (Glimpse& glimpse : glimpses) {
      glimpse.floor_y = 0;
      if (head_and_hands) glimpse = bench::head_and_hands_of(glimpse);
    }
    const Words said = words_for(glimpses);
    if (said != expected) UNSCOPED_INFO(seed << ": " << Catch::Detail::stringify(said));
    good += said == expected ? 1 : 0;
  }
  return good;
}

TEST_CASE("Each strike is told in kind and side, at any size, heading and rate", "[gestures]") {
  const Strike strike = GENERATE(Strike::straight, Strike::hook, Strike::uppercut, Strike::kick);
  const auto [rate_hz, side] = GENERATE(table<double, Side>({{30, left}, {90, right}}));
  CAPTURE(name_of(strike), rate_hz);
  const Words expected{"both guard",
                       fmt::format("{} {}", side == left ? "left" : "right", name_of(strike))};
  CHECK(count_right(expected, rate_hz, false, [&, with = side](Mime& mime) {
          mime.guard();
          mime.hold(0.7f);
          mime.strike(strike, with);
          mime.hold(0.3f);
        }) >= 17);
}

TEST_CASE("Each signal is told from the others and from a strike", "[gestures]") {
  using Signal = std::function<void(Mime&)>;
  const auto [expected, signal] = GENERATE(table<Words, Signal>({
      {{"left wave"}, [](Mime& mime) { mime.wave(left); }},
      {{"right beckon"}, [](Mime& mime) { mime.beckon(right); }},
      {{"left stop"}, [](Mime& mime) { mime.stop(left); }},
      {{"right point"}, [](Mime& mime) { mime.point(right); }},
      {{"right offer"}, [](Mime& mime) { mime.offer(right); }},
      {{"both bow"}, [](Mime& mime) { mime.bow(); }},
      {{"both guard", "both duck"},
       [](Mime& mime) {
         mime.guard();
         mime.hold(0.6f);
         mime.duck();
       }},
      {Words(), [](Mime& mime) { mime.hold(8); }},
  }));
  const auto [rate_hz, head_and_hands] =
      GENERATE(table<double, bool>({{12, false}, {90, false}, {30, true}}));
  CAPTURE(expected, rate_hz, head_and_hands);
  CHECK(count_right(expected, rate_hz, head_and_hands, [perform = signal](Mime& mime) {
          perform(mime);
          mime.rest();
        }) >= 17);
}

TEST_CASE("Each shape of the hand is named once, and a relaxed hand is not", "[gestures]") {
  Mime mime = any_mime(1);
  Words expected;
  for (std::size_t i = 0; i < hand_sign_names.size(); ++i) {
    for (const Side side : sides) {
      mime.sign(side, static_cast<HandSign>(i));
      mime.rest();
      if (i > 0)
        expected.push_back(
            fmt::format("{} {}", side == left ? "left" : "right", hand_sign_names[i]));
    }
  }
  CHECK(words_for(thinned(mime.glimpses(), 15), true) == expected);
}

TEST_CASE("Joints that come and go, or jump, make no strike and hide none", "[gestures]") {
  Mime mime = any_mime(3);
  mime.guard();
  mime.hold(6);
  mime.strike(Strike::straight, right);
  std::vector<Glimpse> glimpses = blurred(mime.glimpses(), 45);
  Random random(1);
  for (Glimpse& glimpse : glimpses) {
    for (int i = 0; i < mark_count; ++i) {
      const bool of_leg = i < head_mark && i % 6 >= 3;
      if (of_leg || random.uniform() < 0.15f) glimpse.marks[i].reset();
    }
    std::optional<Vec3>& wrist = glimpse.marks[mark_of(left, Landmark::wrist)];
    if (glimpse.time_s > 2 && glimpse.time_s < 2.7) wrist.reset();
    if (wrist && glimpse.time_s > 4 && glimpse.time_s < 4.1) *wrist += Vec3(0.5f, 0, -0.5f);
  }
  CHECK(words_for(glimpses) == Words{"both guard", "right straight"});
}

TEST_CASE("A gesture taught by three examples is known in other people", "[gestures]") {
  const auto shown = [](std::uint64_t seed, Side side, bool backward = false) {
    const Vec3 high(0.1f, 0.5f, 0.35f);
    const Vec3 wide(0.85f, -0.1f, 0.2f);
    Mime mime = any_mime(seed);
    mime.trace(side, {backward ? wide : high, backward ? high : wide});
    mime.rest();
    mime.hold(0.5f);
    return blurred(mime.glimpses(), 30);
  };
  std::vector<GestureExample> examples{
      {shown(1, right)}, {shown(2, left)}, {shown(3, right), {"third"}}};
  Scratch folder;
  Recogniser recogniser;
  recogniser.learn(std::make_shared<TaughtGesture>(
      read_taught_gestures(folder.write("g.yaml", to_yaml(std::vector{teach("salute", examples)})))
          .at(0)));
  const auto salutes = [&](const std::vector<Glimpse>& glimpses, const char* word) {
    return std::ranges::count(words_for(glimpses, false, recogniser), word);
  };
  for (int seed = 10; seed < 10 + performers; ++seed) {
    CAPTURE(seed);
    CHECK(salutes(shown(seed, left), "left salute") == 1);
    CHECK(salutes(shown(seed, right, true), "right salute") == 0);
    Mime other = any_mime(seed);
    for (const auto signal : {&Mime::wave, &Mime::point, &Mime::stop}) {
      (other.*signal)(right);
      other.rest();
    }
    CHECK(salutes(other.glimpses(), "right salute") == 0);
  }

  examples[2].glimpses = shown(3, right, true);
  check_refused([&] { return teach("salute", examples); }, "third: this example is too unlike");
  examples[2].glimpses = any_mime(3).glimpses();
  check_refused([&] { return teach("salute", examples); }, "third: the hands hardly move");
  check_refused([&] { return read_taught_gestures(folder.write("new.yaml", "format: 2")); },
                "new.yaml:1: this program reads only `format: 1`");
}

TEST_CASE("A table of joints reads alike in Kinect's names and VRM's", "[gestures]") {
  Scratch folder;
  const std::vector<Glimpse> kinect =
      read_glimpses(folder.write("a.csv",
                                 "frame,Head_x,Head_y,Head_z,HandLeft_x,HandLeft_y,HandLeft_z\n"
                                 "0,0,1.6,2,0.25,1,2\n1,0,1.6,2,0,0,0\n"),
                    {.rate_hz = 20});
  const std::vector<Glimpse> vrm = read_glimpses(
      folder.write(
          "b.csv",
          "\xEF\xBB\xBFTake 3\r\nt;head.x;head.y;head.z;leftHand X;leftHand Y;leftHand Z\r\n"
          "0;0;160;200;25,0;100;200\r\n\r\n0,05;0;160;200;;;NaN\r\n"),
      {});
  for (const std::vector<Glimpse>& glimpses : {kinect, vrm}) {
    REQUIRE(glimpses.size() == 2);
    CHECK(glimpses[0].marks[mark_of(left, Landmark::wrist)]->isApprox(Vec3(0.25f, 1, 2)));
    CHECK_FALSE(glimpses[1].marks[mark_of(left, Landmark::wrist)]);
    CHECK(glimpses[1].time_s == Approx(0.05));
  }
  const auto refused = [&](std::string_view text, std::string_view cause) {
    check_refused([&] { return read_glimpses(folder.write("c.csv", text), {}); }, cause);
  };
  refused("a,b\n1,2\n", "c.csv:1: no header names a hand");
  refused("HandLeft_x,HandLeft_y\n1,2\n", "c.csv:1: HandLeft_x needs all of x, y and z");
  refused("HandLeft_x,HandLeft_y,HandLeft_z\n1,2,far\n", "c.csv:2: HandLeft_z is 'far'");
  refused("t,HandLeft_x,HandLeft_y,HandLeft_z\n1,1,1,1\n0,1,1,1\n", "c.csv:3: the time goes back");
  refused("HandLeft_x,HandLeft_y,HandLeft_z\n", "no rows");
}

// The built-in networks were fitted to these. `scripts/measure gestures` leaves people out.
TEST_CASE("The built-in networks read the recordings that they were fitted to", "[gestures]") {
  const auto people = data_file("people");
  if (!people) return;
  const std::vector<bench::Footage> all = bench::read_footage(*people / "mocap");
  const bench::NetworksFor fitted = [](const std::string&) -> auto& { return fitted_networks(); };
  for (const bool head_and_hands : {false, true}) {
    const auto [labelled, found, invented] = score_labels(all, {head_and_hands}, fitted);
    CHECK(found >= 0.9 * labelled);
    CHECK(invented < 0.1 * found);
    CHECK(score_quiet(all, {head_and_hands}, fitted).strikes <= 1);
  }
  CHECK(score_types(all, {}, fitted).right == 15);
  const auto named = [&](const char* name) -> auto& {
    return *std::ranges::find(all, name, &bench::Footage::name);
  };
  const std::vector<double> leads_s =
      leads_in(named("14_02.bvh"), {false, 60, 0.01f}, fitted).cued_s;
  CHECK(leads_s[leads_s.size() / 10] >= 0.049);
  CHECK(leads_s[leads_s.size() / 2] >= 0.08);

  CHECK(words_for(named("Male2_D7_WalkToBow.bvh").glimpses) == Words{"both bow"});
  CHECK(words_for(named("Male2_E21_DuckLeft.bvh").glimpses) == Words{"both guard", "both duck"});
  CHECK(words_for(named("141_16.bvh").glimpses) == Words{"right wave"});
  CHECK(words_for(named("Male2_A5_PickUpBox.bvh").glimpses).empty());

  // By way of the joint angles that a headset's hand is turned into.
  const Skeleton skeleton = make_skeleton({});
  for (const bench::HandPose& pose : bench::read_hand_poses(*people / "hands/quest_poses.csv")) {
    if (pose.is_lookalike) continue;
    CAPTURE(pose.label, pose.side);
    const HandShape shape = hand_from_joints(skeleton, pose.side, pose.joints).shape;
    CHECK(guess_sign(fitted_networks().hand, upright(pose.side, hand_points(pose.side, {}, shape)))
              .sign == pose.sign);
  }
}

}  // namespace
}  // namespace umwelt::test
