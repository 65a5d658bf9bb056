snake_layer(app formats players solver replay content rules board)
