id: the-comet
title: The Comet
description: An escape room. Three locked rooms, and one hour until the comet passes.
theme: themes/manor.yaml
backdrop: night
chapters:
  - title: The professor's house
    description: Look at everything. Most things have something to say.
    order: sequence
    intro:
      - {image: night, text: "The comet comes once in ninety years, and it comes tonight."}
      - speaker: Professor
        image: professor
        text: I have locked every door against burglars, and now I cannot recall how. Get me to my telescope!
    outro:
      - {image: night, text: "For a quarter of an hour, nobody says a word. Even the cat looks up."}
      - {speaker: Professor, image: professor, text: "Thank you. Now, do you remember how we get out?"}
    levels: [study.yaml, cellar.yaml, observatory.yaml]
