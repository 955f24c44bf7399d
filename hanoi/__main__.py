"""`python -m hanoi`."""

import sys

from hanoi.cli import main

if __name__ == "__main__":
    sys.exit(main())
