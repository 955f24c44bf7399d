"""A lab's folder is a letterbox: each file in it has one writer, and none whose loss matters."""
