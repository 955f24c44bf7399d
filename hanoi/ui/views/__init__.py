"""The panels beside the towers in the demo and the review."""
