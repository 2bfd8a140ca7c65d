#include "actors/mind/talk/meaning.hpp"

#include <fmt/format.h>

#include "core/random.hpp"
#include "tests/support/catch.hpp"

namespace umwelt {
namespace {

struct Nouns : Lexicon {
  Nouns() {
    for (const char* name : {"tennis_ball", "mug", "cup.1", "cup.2", "café"})
      add({name, {}, Kind::movable});
    for (const char* name :
         {"west_table", "east_table", "house/KitchenCounter", "crate", "box_left", "box_b"})
      add({name});
    for (const char* name : {"ada", "ben", "user"}) add({name, {}, Kind::person});
  }
};

std::string names_of(const Reference& reference) {
  std::string names = reference.pronoun == Reference::Pronoun::it   ? " it"
                      : reference.pronoun == Reference::Pronoun::me ? " me"
                                                                    : "";
  for (const Noun* noun : reference.nouns) names += (names.empty() ? " " : "|") + noun->name;
  return names;
}

std::string gloss(std::string_view text) {
  static const Nouns nouns;
  const Sense sense = make_sense_of(text, nouns);
  std::string result = sense.addressee != nullptr ? sense.addressee->name + ": " : "";
  for (const Meaning& meaning : sense.meanings) {
    const std::string place = names_of(meaning.place);
    result += fmt::format(
        "{}{}{}{}{};", name_of(meaning.act), names_of(meaning.thing), place.empty() ? "" : " ",
        place.empty() ? "" : relation_words[static_cast<std::size_t>(meaning.relation)], place);
  }
  return result;
}

TEST_CASE("She understands requests as people type them") {
  CHECK(gloss("bring me the mug") == "bring mug;");
  CHECK(gloss("Ada, could you pass me that big blue MUG, please?") == "ada: bring mug;");
  CHECK(gloss("ada follow me") == "ada: follow;");
  CHECK(gloss("Follow me, Ben!") == "ben: follow;");
  CHECK(gloss("A cup, please.") == "bring cup.1|cup.2;");
  CHECK(gloss("Bring me cup.2") == "bring cup.2;");
  CHECK(gloss("bring me the café") == "bring café;");
  CHECK(gloss("bring me the banana") == "bring;");
  CHECK(gloss("Put it on the kitchen counter and come here.") ==
        "put it on house/KitchenCounter;come;");
  CHECK(gloss("Where’s the ball?") == "ask_where tennis_ball;");
  CHECK(gloss("Where is Ben?") == "ask_where ben;");
  CHECK(gloss("Why?") == "ask_why;");
  CHECK(gloss("Don't follow me.") == "stop;");
}

TEST_CASE("She tells a statement from a memory, a denial and a question") {
  CHECK(gloss("The ball is in the crate.") == "tell tennis_ball in crate;");
  CHECK(gloss("I think the ball's under the east table") == "tell tennis_ball under east_table;");
  CHECK(gloss("The mug is on the table.") == "tell mug on west_table|east_table;");
  CHECK(gloss("Ben is behind the crate.") == "tell ben behind crate;");
  CHECK(gloss("I last saw it on the west table.") == "recall it on west_table;");
  CHECK(gloss("Ben told me the mug is next to the crate.") == "recall mug by crate;");
  CHECK(gloss("The mug isn't in the crate.") == "deny mug in crate;");
  CHECK(gloss("Is the mug in the crate?") == "ask_where mug in crate;");
  CHECK(gloss("I wonder if the mug is in the crate.").empty());
  CHECK(gloss("I never left the mug in the crate.").empty());
  CHECK(gloss("I don't think the mug is in the crate.").empty());
  CHECK(gloss("The ... is in the crate.").empty());
}

TEST_CASE("There are many ways to say where a thing is") {
  for (const char* words :
       {"By the way the mug is behind the crate", "I know that the mug's hidden behind the crate.",
        "The mug you are looking for is over there behind the big crate!",
        "The mug is lying on the floor just behind the crate.",
        "I've put the mug behind the crate.",
        "You can find your mug on the other side of the crate.", "... mug is behind the crate.",
        "Look for the mug behind the crate.", "Someone hid the mug behind the crate."}) {
    CAPTURE(words);
    CHECK(gloss(words) == "tell mug behind crate;");
  }
  CHECK(gloss("Look under the crate.") == "tell it under crate;");
  CHECK(gloss("The mug was on the crate.") == "recall mug on crate;");
  CHECK(gloss("The mug is in the left box.") == "tell mug in box_left;");
  CHECK(gloss("The mug is in box B.") == "tell mug in box_b;");
  CHECK(gloss("The mug is in a box.") == "tell mug in box_left|box_b;");
}

TEST_CASE("A remark asks nothing of her") {
  for (const char* remark : {"Nice weather today.", "Stop at nothing.", "Ben likes his mug.",
                             "Sit tight and hope.", "Help is on its way.", "", "?!", "..."}) {
    CAPTURE(remark);
    CHECK(gloss(remark).empty());
  }
  CHECK(gloss("Hello there.") == "greet;");
  CHECK(gloss("What nonsense. You are a fool.") == "insult;insult;");
}

TEST_CASE("Words that make no request do not spoil the one that follows") {
  const std::vector<std::string> jumble{"the", "is",   "on",    "...", "mug", "it",  "a",  "'",
                                        "’",   "\xff", "table", "to",  "me",  "not", "and"};
  Random random(1);
  for (int trial = 0; trial < 2000; ++trial) {
    std::string text;
    for (std::uint64_t left = random.next() % 9; left > 0; --left)
      text += jumble[random.next() % jumble.size()] + ' ';
    CAPTURE(text);
    REQUIRE(gloss(text + "! Follow me.").ends_with("follow;"));
  }
}

}  // namespace
}  // namespace umwelt
