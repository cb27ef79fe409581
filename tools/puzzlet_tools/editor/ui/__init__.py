"""Dear ImGui in an arcade window: input, theme, widgets and dialogs."""
