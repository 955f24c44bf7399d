"""The ranking, the saved match and the settings on disk: paths, locks and atomic writes."""
