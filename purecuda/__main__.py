"""The command line: `python -m purecuda --help`."""

import sys

from purecuda._cli.main import main

if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
