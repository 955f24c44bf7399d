"""Text in and out: solutions, class lists, rankings, saved matches and spreadsheets."""
