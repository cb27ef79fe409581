colors:
  background: "#120d12"
  panel: "#241a20"
  text: "#fbeedd"
  muted: "#bca79c"
  accent: "#f08a3c"
  board: "#1a1216"
  cell: "#3a2a2a"
  outline: "#66493f"
