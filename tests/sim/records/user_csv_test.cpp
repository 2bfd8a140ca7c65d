#include "sim/records/user_csv.hpp"

#include <fmt/format.h>

#include "core/error.hpp"
#include "core/random.hpp"
#include "sim/records/csv.hpp"
#include "tests/support/catch.hpp"

using namespace umwelt;

namespace {

Transform any_pose(Random& random) {
  return {random.normal_vector() * std::pow(10.0f, random.uniform(-8, 2)),
          from_rotation_vector(random.normal_vector())};
}

std::uint64_t bits_of(const Tracking& tracking) {
  Hash hash;
  hash.add(std::uint64_t{tracking.head_tracked}).add(tracking.head);
  for (const TrackedHand& hand : tracking.hands) {
    hash.add(std::uint64_t{hand.tracked}).add(hand.wrist);
    for (const FingerShape& finger : hand.shape) {
      hash.add(finger.spread_rad).add(Vec3(finger.bend_rad.data()));
    }
  }
  for (const std::optional<Transform>& spot : tracking.body)
    hash.add(std::uint64_t{spot.has_value()}).add(spot.value_or(Transform{}));
  return hash.value();
}

std::string complaint(const std::string& text) {
  try {
    parse_user_csv(text, "walk.csv");
  } catch (const InputError& error) {
    return error.what();
  }
  return "none";
}

std::string under_header(std::string_view rows) {
  return fmt::format("t,head_x,head_y,head_z,head_qx,head_qy,head_qz,head_qw\n{}", rows);
}

}  // namespace

TEST_CASE("user.csv gives back every bit") {
  Random random(3);
  std::vector<std::uint64_t> written;
  std::string text = user_csv_header();
  for (int row = 0; row < 500; ++row) {
    Tracking tracking{row % 7 != 0, any_pose(random)};
    for (TrackedHand& hand : tracking.hands) {
      hand = {random.uniform() < 0.8f, any_pose(random)};
      for (FingerShape& finger : hand.shape) {
        finger = {random.normal(), {random.normal() * 1e-6f, -0.0f, random.normal()}};
      }
    }
    for (std::optional<Transform>& spot : tracking.body) {
      if (random.uniform() < 0.5f) spot = any_pose(random);
    }
    written.push_back(bits_of(tracking));
    text += user_csv_row({row / 90.0, tracking});
  }
  const std::vector<TrackingSample> read = parse_user_csv(text, "user.csv");
  REQUIRE(read.size() == written.size());
  for (std::size_t row = 0; row < read.size(); ++row)
    CHECK(bits_of(read[row].tracking) == written[row]);
}

TEST_CASE("user.csv reads the same as people and spreadsheets save it") {
  const std::string text = GENERATE(
      under_header("0,0,1.5,0,0,0,0,1\n0.5,0.25,1.5,0,0,0,0,1"),
      under_header("0,0,1.5,0,0,0,0,1\n0.5,0.25,1.5,0,0,0,0,1\n1,0.5,1."),
      "\xef\xbb\xbf" +
          under_header("0,0,1.5,0,0,0,0,1\r\n\r\n0.5, +0.25, \"1.5\",0,0,0,0,1\r\n,,,\r\n"),
      std::string("A walk\nT;Head Y;Head X;head_z;head_qx;head_qy;head_qz;head_qw;note\n"
                  "0;1,5;0;0;0;0;0;1;\"a;b\"\n0,5;1,5;0,25;0;0;0;0;1;\n"));
  const std::vector<TrackingSample> samples = parse_user_csv(decode_text(text), "walk.csv");
  REQUIRE(samples.size() == 2);
  CHECK(samples[1].time_s == 0.5);
  CHECK(samples[1].tracking.head_tracked);
  CHECK(samples[1].tracking.head.position == Vec3(0.25f, 1.5f, 0));
  CHECK_FALSE(samples[1].tracking.hands[left].tracked);
  CHECK_FALSE(samples[1].tracking.body[hips_spot]);
}

TEST_CASE("A part of the body that has columns is tracked") {
  const std::vector<TrackingSample> samples = parse_user_csv(
      "Left Foot X,left_foot_y,left_foot_z,left_foot_qx,left_foot_qy,left_foot_qz,left_foot_qw," +
          under_header("1,2,3,0,0,0,1,0,0,1.5,0,0,0,0,1\n"),
      "kick.csv");
  const auto& body = samples.at(0).tracking.body;
  CHECK(body[left_foot_spot].value_or(Transform{}).position == Vec3(1, 2, 3));
  CHECK_FALSE(body[right_foot_spot]);
}

TEST_CASE("A bad user.csv is refused with its line and the cause") {
  const std::string start = under_header("1,0,1.5,0,0,0,0,1\n");
  CHECK(complaint(start + "2,0,tall,0,0,0,0,1\n") == "walk.csv:3: head_y is 'tall', not a number");
  CHECK(complaint(start + "2,nan,1,0,0,0,0,1\n") == "walk.csv:3: head_x is 'nan', not a number");
  CHECK(complaint(start + "2,0,1\n") == "walk.csv:3: head_z has no value");
  CHECK(complaint(start + "2,0,1,5,0,0,0,0,1\n") == "walk.csv:3: 9 values under 8 columns");
  CHECK(complaint(start + "0,0,1,0,0,0,0,1\n") == "walk.csv:3: t goes back from 1 to 0");
  CHECK(
      complaint(start + "2,0,1,0,0,0,0,0\n").starts_with("walk.csv:3: head_qx to head_qw are no"));
  CHECK(complaint("t,head_x,head_y\n") == "walk.csv:1: no column is named head_z");
  CHECK(complaint("left_x," + start) == "walk.csv:1: no column is named left_y");
  CHECK(complaint("hips_x," + start) == "walk.csv:1: no column is named hips_y");
  CHECK(complaint("").starts_with("walk.csv:1: not a user.csv"));
}

TEST_CASE("A name stays text in a table") {
  CHECK(csv_field("mug") == "mug");
  CHECK(csv_field("a,\"b\"") == "\"a,\"\"b\"\"\"");
  CHECK(csv_field("=1+1") == "\"'=1+1\"");
}
