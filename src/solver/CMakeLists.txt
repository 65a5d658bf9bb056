# Unlike the players, it is given the whole game, and tries its moves with the game's own step.
snake_layer(solver rules board)
