#include "bench/gestures/footage.hpp"

#include "assets/user_file.hpp"
#include "bench/gestures/hindsight.hpp"
#include "sim/records/csv.hpp"
#include "sim/records/glimpse_file.hpp"
#include "tests/support/mime.hpp"

namespace umwelt::bench {
namespace {

namespace fs = std::filesystem;

/// Spoils the names of all other columns.
std::vector<Glimpse> kinect_head_and_hands(const fs::path& file) {
  std::string text = read_user_text(file);
  const std::size_t header = text.find('\n');
  for (std::size_t at = text.find(','); at < header; at = text.find(',', at + 1)) {
    if (text.compare(at, 5, ",Head") != 0 && text.compare(at, 5, ",Hand") != 0) text[at + 1] = '0';
  }
  return *parse_joint_csv(text, file.string(), {});
}

void read_labels(const fs::path& file, Footage& footage) {
  enum Column : std::uint8_t { name, subject, first_frame, last_frame, label_id, label };
  for (const std::vector<std::string>& row : read_table(file)) {
    if (row[name] != footage.name) continue;
    const auto says = [&](const char* word) { return row[label].find(word) != std::string::npos; };
    const Stretch stretch{{says("left") ? left : right, says("kick")},
                          footage.glimpses[std::stoul(row[first_frame])].time_s,
                          footage.glimpses[std::stoul(row[last_frame])].time_s};
    (says("punch") || says("kick") ? footage.labelled : footage.exempt).push_back(stretch);
  }
}

void perform_anything(test::Mime& mime, Random& random) {
  const auto any = [&](int count) { return static_cast<int>(random.next() % count); };
  if (any(2) == 0) {
    mime.guard();
    for (int blow = 0; blow < 4; ++blow) {
      mime.hold(random.uniform(0, 0.5f));
      if (any(6) == 0) mime.duck();
      mime.strike(static_cast<Strike>(std::max(any(6) - 2, 0)), sides[any(2)]);
    }
  } else {
    using test::Mime;
    constexpr std::array signals{&Mime::wave,  &Mime::beckon, &Mime::stop,
                                 &Mime::offer, &Mime::point,  &Mime::point};
    if (any(4) == 0) mime.guard();
    const Side side = sides[any(2)];
    (mime.*signals[any(signals.size())])(side);
  }
  mime.rest();
}

}  // namespace

std::vector<Footage> read_footage(const fs::path& mocap) {
  enum Column : std::uint8_t { file, subject, description, seconds, unit, hz, kind };
  std::vector<Footage> all;
  for (const std::string collection : {"precog", "accad", "cmu"}) {
    for (const std::vector<std::string>& row : read_table(mocap / collection / "index.csv")) {
      const fs::path path = mocap / collection / row[file];
      Footage& footage = all.emplace_back(
          Footage{collection, row[file], row[subject], row[description],
                  row.size() > kind ? row[kind] : "", read_glimpses(path, {std::stof(row[unit])})});
      if (collection == "precog") {
        footage.head_and_hands = kinect_head_and_hands(path);
        read_labels(mocap / collection / "labels.csv", footage);
      } else {
        for (const Glimpse& glimpse : footage.glimpses)
          footage.head_and_hands.push_back(head_and_hands_of(glimpse));
      }
      find_landings(footage);
    }
  }
  return all;
}

std::vector<Footage> mimed_footage() {
  std::vector<Footage> all(40);
  Random random(1, "mimes");
  for (Footage& footage : all) {
    test::Mime mime(Random(random.next()), {random.uniform() < 0.5f ? Figure::man : Figure::woman});
    while (mime.time_s() < 10) perform_anything(mime, random);
    footage.kind = "mime";
    footage.glimpses = mime.glimpses();
    for (const Glimpse& glimpse : footage.glimpses)
      footage.head_and_hands.push_back(head_and_hands_of(glimpse));
    for (const auto& [strike, side, launched_s, landed_s] : mime.blows()) {
      const StrikingLimb limb{side, strike == Strike::kick};
      footage.landings.push_back({limb, strike, landed_s, 0.7 * (landed_s - launched_s)});
      footage.doubtful.push_back({limb, launched_s - 0.12, landed_s + 0.08});
    }
  }
  return all;
}

Glimpse head_and_hands_of(const Glimpse& glimpse) {
  Glimpse few = glimpse;
  for (int i = 0; i < head_mark; ++i) {
    if (i != mark_of(left, Landmark::wrist) && i != mark_of(right, Landmark::wrist))
      few.marks[i].reset();
  }
  return few;
}

Glimpse with_noise(Glimpse glimpse, float sigma_m, Random& random) {
  for (std::optional<Vec3>& mark : glimpse.marks) {
    if (mark && sigma_m > 0) *mark += random.normal_vector() * sigma_m;
  }
  return glimpse;
}

std::vector<std::vector<std::string>> read_table(const fs::path& file) {
  const std::string text = read_user_text(file);
  Lines lines(text);
  std::vector<std::vector<std::string>> rows;
  lines.next();
  while (const auto line = lines.next()) {
    const std::vector<std::string_view> fields = split_fields(*line, ',');
    if (!line->empty()) rows.emplace_back(fields.begin(), fields.end());
  }
  return rows;
}

}  // namespace umwelt::bench
