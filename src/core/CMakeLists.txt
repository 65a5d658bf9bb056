snake_layer(core)
