"""The ranking: its file, the results on their way to it, and keeping the two in step."""
