colors:
  background: "#141022"
  panel: "#241c34"
  text: "#f7efdc"
  muted: "#b5a8c0"
  accent: "#e0aa48"
  board: "#1e2438"
  cell: "#2e3654"
  outline: "#57486c"
  piece: "#d9c49a"
images:
  background: night
