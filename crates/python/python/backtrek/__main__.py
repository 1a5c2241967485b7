"""The `backtrek` command."""

import signal
import sys

from . import _core


def main() -> int:
    """Run the command with this program's arguments, and return its exit status."""
    # The command handles Ctrl-C only if nothing else does, and Python always sets a handler.
    if signal.getsignal(signal.SIGINT) is signal.default_int_handler:
        signal.signal(signal.SIGINT, signal.SIG_DFL)
    return _core.run_command(["backtrek", *sys.argv[1:]])


if __name__ == "__main__":
    sys.exit(main())
