"""The face of problem 451808's judge. driver.py imports this."""

from __future__ import annotations

from collections.abc import Callable
from operator import index

ENTRY, QUERY = "solution", ""


class Adapter:
    def __init__(self, ask: Callable[[list[int]], tuple[int, int]], _length: int) -> None:
        self.ask = ask
        self.given: dict[str, object] = {}

    def play(self, entry: Callable[..., object], limit: int, leave: Callable[[str], None]) -> str:
        """Plays one case, and gives the answer."""

        def integer(value: object, role: str) -> int:
            if hasattr(value, "__index__"):
                return index(value)
            name = "string" if isinstance(value, str) else type(value).__name__
            leave(f"{role}-type {name} {value!r}")
            return 0

        def submit(guess: object) -> str:
            number = integer(guess, "guess")
            if not 1000 <= number <= 9999:
                leave(f"invalid {number}")
            return "{}S {}B".format(*self.ask([int(digit) for digit in f"{number:d}"]))

        return f"{integer(entry(limit, submit), 'answer'):d}"
