"""A class: the teacher's desk, the pupils' way in, and its tasks on a projector."""
