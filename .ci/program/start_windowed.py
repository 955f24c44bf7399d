"""What the windowed program runs."""

import sys

from hanoi.cli.windowed import main

sys.exit(main())
