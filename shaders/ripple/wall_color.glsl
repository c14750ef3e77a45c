uniform vec3 wall_color; // @param #e9e4d8 Colour of walls
