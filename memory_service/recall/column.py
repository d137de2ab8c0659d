"""An array that grows at its end."""

from typing import Any

import numpy as np
from numpy.typing import ArrayLike, DTypeLike, NDArray


class Column:
    def __init__(self, dtype: DTypeLike, *row_shape: int) -> None:
        self._buffer = np.zeros((0, *row_shape), dtype)
        self.values: NDArray[Any] = self._buffer

    def grow(self, count: int, values: ArrayLike | None = None) -> None:
        """Append rows; zeros if no values are given."""
        old, new = len(self.values), len(self.values) + count
        if new > len(self._buffer):
            self._buffer = np.zeros(
                (new + new // 8 + 8, *self._buffer.shape[1:]), self._buffer.dtype
            )
            self._buffer[:old] = self.values
        self.values = self._buffer[:new]
        if values is not None:
            self.values[old:] = values
