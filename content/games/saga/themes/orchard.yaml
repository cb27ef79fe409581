extends: light
colors:
  background: "#fff3e6"
  panel: "#fffaf2"
  text: "#4a2838"
  muted: "#86606c"
  accent: "#e8468a"
  board: "#6b4a78"
  cell: "#f7e6f2"
  outline: "#e0bcc8"
images:
  kind-R: strawberry
  kind-B: blueberry
  kind-G: pear
  kind-L: lemon
  kind-D: grapes
  kind-H: doughnut
