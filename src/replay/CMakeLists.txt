snake_layer(replay core)
