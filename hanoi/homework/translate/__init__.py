"""Java, C, C++ and JavaScript as Python, which the sandbox runs after assets/sandbox/runtime.py."""
