"""The panels beside the towers that show the classic recursion."""
