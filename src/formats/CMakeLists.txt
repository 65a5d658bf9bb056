snake_layer(formats replay content rules board)
