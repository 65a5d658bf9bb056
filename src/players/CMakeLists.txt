# The seed is in rules/, so no computer player can see what is coming.
snake_layer(players board)
