snake_layer(content rules board)
