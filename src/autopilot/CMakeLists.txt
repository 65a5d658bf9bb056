snake_layer(autopilot core)
