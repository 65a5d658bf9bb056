snake_layer(replay content rules board)
