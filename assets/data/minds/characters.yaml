# Each says how it differs from the usual character.
temperaments:
  even: {}
  timid:
    thresholds: {fear: 0.05, distress: 0.1, anger: 0.7, reproach: 0.4}
    half_lives: {fear: 14, distress: 25}
    flees_above: 0.3
    confronts_above: 1
    sociable: 0.3
    trusting: 0.9
  bold:
    thresholds: {fear: 0.87, distress: 0.6, disappointment: 0.5}
    half_lives: {fear: 3}
    flees_above: 1
    confronts_above: 0.35
    sociable: 0.7
    helpful: 0.8
  irritable:
    thresholds: {anger: 0.05, reproach: 0.05, joy: 0.55, attraction: 0.5, fear: 0.5}
    half_lives: {anger: 30, reproach: 40}
    confronts_above: 0.4
    standards: {manners: 0.9, property: 0.9, honesty: 0.9}
    sociable: 0.35
    helpful: 0.3
    trusting: 0.6
  cheerful:
    thresholds: {joy: 0.05, hope: 0.1, satisfaction: 0.1, attraction: 0.1, distress: 0.5, anger: 0.65, reproach: 0.5}
    half_lives: {joy: 25, anger: 6, reproach: 8}
    confronts_above: 1
    sociable: 0.9
    helpful: 0.85
    trusting: 0.9

# Whoever hears a line may go on with the next.
small_talk:
  - ["What a lovely day it is.", "It is, but they say it will rain tonight.", "The roses could do with it."]
  - ["Have you been away this summer?", "Only a week, by the sea.", "Was the water warm?", "No, it was freezing!"]
  - ["I have started baking my own bread.", "Is it any good?", "The first loaf was a brick, but the second was fine."]
  - ["Did you watch the match last night?", "Only the first half.", "Then you missed both goals."]
  - ["My train was late again this morning.", "Mine too. I may take up cycling.", "Not up that hill, surely."]
  - ["I am reading a very long novel.", "What is it about?", "A whale, mostly."]
  - ["My sister has moved to the country.", "Does she like it there?", "She loves the quiet, but she misses the shops."]
  - ["We have a new puppy at home.", "A big one or a small one?", "Small for now, with enormous feet."]
  - ["I slept badly last night.", "Too much coffee, perhaps?", "Or too little."]
  - ["They are digging up our street again.", "That is the third time this year.", "I think they lost something down there."]
  - ["I tried to fix the tap myself.", "How did it go?", "The plumber comes on Friday."]
  - ["There is a concert in the park on Sunday.", "Shall we all go?", "Yes, if it stays dry."]
  - ["I am learning to play the piano.", "Do the neighbours mind?", "They have gone away for a month."]
  - ["Is it me, or are the evenings getting shorter?", "It happens every year.", "And every year it surprises me."]
