"""Prints the attempts per second of NumPy's fastest vectorised form, at weight 10.

That form is one uniform double an attempt and three threshold counts. It tries each generator and
batch size, and leaves out Python's start-up.
"""

import time

import numpy as np

ATTEMPTS = 100_000_000
THRESHOLDS = (0.36, 0.37, 0.56)


def rate(generator: np.random.Generator, batch: int) -> float:
    rolls, below = np.empty(batch), np.empty(batch, dtype=bool)
    counts = [0, 0, 0]
    start = time.perf_counter()
    for _ in range(ATTEMPTS // batch):
        generator.random(out=rolls)
        for index, threshold in enumerate(THRESHOLDS):
            counts[index] += int(np.count_nonzero(np.less(rolls, threshold, out=below)))
    return ATTEMPTS / (time.perf_counter() - start)


if __name__ == "__main__":
    sources = (np.random.PCG64(1), np.random.SFC64(1))
    batches = (20_000, 100_000, 1_000_000)
    print(max(rate(np.random.Generator(own), batch) for own in sources for batch in batches))
