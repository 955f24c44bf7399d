"""Text in and out: solutions, move lists, class lists, rankings and saved matches."""
