"""From a key or a click to a named action."""
