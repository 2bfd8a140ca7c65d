# What `umwelt schema experiment` makes experiment.schema.json of. scene.yaml gives the short forms.
title: Umwelt experiment
about: A scene that is run over factors and seeds.
required: [scene]
keys:
  format: {const: 1, about: The version of this kind of file.}
  title: {type: string, about: For the report.}
  description: {type: string, about: For the report.}
  scene: {type: string, about: "A file, relative to this one, or a shipped scene's name."}
  seconds: {number: [0, 3600], about: "Of each trial; by default until its tasks have ended, or 120."}
  seeds:
    about: A count, for seeds from 0; or a list.
    anyOf: [{whole: [1, 100000]}, {list: {type: integer, minimum: 0}, size: [1, 100000]}]
  set: {ref: settings, about: "Keys of the scene, as in actors.ada.reaction, and their values in every trial."}
  factors:
    about: A key of the scene with a list of its values, or any name with a map of named levels.
    maxProperties: 16
    each: {anyOf: [{list: {}, size: [1, 1000]}, {each: {ref: settings}}]}
  focus:
    about: What is measured.
    keys:
      who: {ref: text, about: "An actor, or user; by default the first who has tasks."}
      task: {ref: text, about: One of their tasks; by default all of them.}
      target: {ref: text, about: A thing or person; by default what the task is about.}
  report:
    about: What report.html shows.
    keys:
      by: {list: {ref: text}, about: The factors to tell apart.}
      measures: {list: {ref: text}, about: The columns to plot.}
  participant: {ref: participant, about: For trials with people.}

definitions:
  text: {type: [string, number]}
  texts: {anyOf: [{ref: text}, {list: {ref: text}, maxItems: 100}]}
  settings: {each: {}}
  participant:
    keys:
      instructions: {ref: texts, about: "A card for each, as a session begins."}
      blocks: {ref: texts, about: The factors that stay the same within a block.}
      block_instructions: {each: {ref: text}, about: "By a level's label, a card for the start of its blocks."}
      farewell: {ref: text, about: The last card.}
      questions:
        about: Each is answered on a scale.
        maxItems: 50
        list:
          required: [name, ask]
          keys:
            name: {ref: text, about: Of its column.}
            ask: {ref: text, about: Its words.}
            scale: {whole: [2, 10], default: 7, about: How many points.}
            low: {ref: text, about: Words for the low end.}
            high: {ref: text, about: Words for the high end.}
            after: {enum: [trial, block], default: trial, about: When it is asked.}
