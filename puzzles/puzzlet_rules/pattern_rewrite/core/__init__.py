"""The kernel that runs rules, and the tables that it reads."""
