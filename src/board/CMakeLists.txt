snake_layer(board)
