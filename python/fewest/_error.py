from collections.abc import Iterable
from dataclasses import dataclass


@dataclass(frozen=True)
class Choice:
    """One thing that the input could mean. Pass `**options` to the same call to pick it."""

    words: str
    options: dict[str, str | bool]


def _option(text: str) -> tuple[str, str | bool]:
    name, _, value = text.partition("=")
    return name, value != "false" if value in ("", "false") else value


class InputError(ValueError):
    """Bad input, or input that could mean any of several `choices`."""

    def __init__(self, message: str, choices: Iterable[tuple[str, list[str]]] = ()) -> None:
        super().__init__(message)
        self.choices = [Choice(words, dict(map(_option, options))) for words, options in choices]
