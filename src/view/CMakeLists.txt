snake_layer(view app formats replay content rules board)
