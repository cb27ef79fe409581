# Every setting's default is this theme's.
outlines: false
