"""One mechanic to a file: `read`, which checks its settings and fills in its part of the layout, and its rules."""
