"""How the library's errors, notes and skips reach Python."""

import logging
import signal
import threading
import warnings


class Error(ValueError):
    """The documents do not allow this. The message names the cause and the way out."""


class UsageError(Error):
    """An argument is wrong. Nothing was changed."""


class NotFoundError(Error, LookupError):
    """No document has that id."""


class StorageError(OSError):
    """A database or a file could not be read or written."""


class BusyError(TimeoutError):
    """Another process kept the database for too long."""


class SkipWarning(UserWarning):
    """A document could not be read, and the work went on without its text."""


class LabelWarning(UserWarning):
    """The labels could be read in two ways. The message says which was taken."""


def note(text: str) -> None:
    logging.getLogger("sang").info("%s", text)


def skip(name: str, cause: str) -> None:
    warnings.warn(f"skipped {name}: {cause}", SkipWarning, stacklevel=4)


def is_interruptible() -> bool:
    """Whether Ctrl-C would raise KeyboardInterrupt in this thread."""
    return (
        threading.current_thread() is threading.main_thread()
        and signal.getsignal(signal.SIGINT) is signal.default_int_handler
    )
