id: emberdeep
title: Emberdeep
description: A dungeon. Five floors, and a dragon at the bottom.
theme: themes/torchlight.yaml
backdrop: dungeon
chapters:
  - title: The way down
    description: Every match strikes. The monsters strike back.
    order: sequence
    intro:
      - {speaker: Wizard, image: wizard, text: "The dragon has taken the ember that warms our town. Winter is three days off."}
      - {speaker: Knight, image: knight, text: "Then I shall be back in two. Which way is down?"}
    outro:
      - {speaker: Wizard, image: wizard, text: "Every hearth in town is lit. You are late, by the way. It took three days."}
    levels: ["*.yaml"]
