"""What is kept between runs: the player's settings, results and games in progress."""
