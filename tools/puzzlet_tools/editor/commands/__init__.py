"""Everything in the menus, with its shortcut."""
