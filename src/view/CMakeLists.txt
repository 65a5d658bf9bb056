snake_layer(view app replay core)
