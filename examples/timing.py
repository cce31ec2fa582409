"""Times kernels against each other."""

from collections.abc import Callable, Mapping
from statistics import median


def race(contenders: Mapping[str, Callable[[], object]], rounds: int, launches: int) -> dict[str, float]:
    """The median milliseconds for a launch of each contender.

    The GPU slows down as it reaches its power limit, so contenders take turns, and the first rounds don't count.
    A turn starts with an untimed launch, which clears the caches of what the one before left there.
    """
    import torch

    times: dict[str, list[float]] = {name: [] for name in contenders}
    start, stop = torch.cuda.Event(enable_timing=True), torch.cuda.Event(enable_timing=True)
    for number in range(rounds // 4 + rounds):
        for name in list(contenders)[:: 1 if number % 2 else -1]:
            contenders[name]()
            start.record()
            for _ in range(launches):
                contenders[name]()
            stop.record()
            stop.synchronize()
            times[name].append(start.elapsed_time(stop) / launches)
    return {name: median(each[-rounds:]) for name, each in times.items()}
