snake_layer(rules board)
