"""The screens for a projector: the demo, the lesson and a pupil's list."""
