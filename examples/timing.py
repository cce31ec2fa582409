"""Times kernels against each other."""

from collections.abc import Callable, Mapping
from statistics import median
from time import sleep


def race(
    contenders: Mapping[str, Callable[[], object]], *, rounds: int, timed: int, untimed: int = 1, pause: float = 0
) -> dict[str, float]:
    """The median milliseconds for a launch of each contender. They take turns, in a new order each round.

    A turn is a pause of some seconds, then untimed launches, which leave the caches and the clocks as this contender
    would have them, and then the timed ones.
    """
    import torch

    names = list(contenders)
    times: dict[str, list[float]] = {name: [] for name in names}
    start, stop = torch.cuda.Event(enable_timing=True), torch.cuda.Event(enable_timing=True)
    for _ in range(rounds):
        for name in names:
            sleep(pause)
            for _ in range(untimed):
                contenders[name]()
            start.record()
            for _ in range(timed):
                contenders[name]()
            stop.record()
            stop.synchronize()
            times[name].append(start.elapsed_time(stop) / timed)
        names.append(names.pop(0))
    return {name: median(each) for name, each in times.items()}
