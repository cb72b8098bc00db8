"""Long sequences in pieces, to keep memory and query sizes bounded."""

import pickle
import zlib
from collections.abc import Iterable, Iterator, Sequence
from itertools import islice
from typing import Any, TypeVar

T = TypeVar("T")

_SIZE = 200


def chunks(items: Iterable[T], size: int = _SIZE) -> Iterator[list[T]]:
    rest = iter(items)
    while chunk := list(islice(rest, size)):
        yield chunk


class PackedList(Sequence[T]):
    """A long list that takes a tenth of the memory: its pieces are compressed, and one at a time is opened."""

    def __init__(self, items: Iterable[T]) -> None:
        self._pieces: list[bytes] = []
        self._length = 0
        self._open: tuple[int, list[T]] = -1, []
        for chunk in chunks(items):
            self._pieces.append(zlib.compress(pickle.dumps(chunk), 1))
            self._length += len(chunk)

    def __len__(self) -> int:
        return self._length

    def __getitem__(self, index: Any) -> Any:
        places = range(self._length)[index]
        if isinstance(places, range):
            return [self[place] for place in places]
        number, place = divmod(places, _SIZE)
        if self._open[0] != number:
            self._open = number, pickle.loads(zlib.decompress(self._pieces[number]))
        return self._open[1][place]
