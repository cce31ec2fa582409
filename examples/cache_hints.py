"""Why cache hints exist: a stream that is read once, beside a table that is read again and again.

Without a hint the stream pushes the table out of the cache. This times each hint over a range of table sizes, and
then a plain copy with each hint and width, where nothing is reused. It needs PyTorch, and Matplotlib for a plot.
"""

import argparse
import sys
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np
from cuda.core import Device, LaunchConfig, Program, ProgramOptions, launch
from timing import race

import ptxlib

HINTS = {
    "no hint": "ptxlib::evict_normal",
    "evict_first": "ptxlib::evict_first",
    "evict_last": "ptxlib::evict_last",
    "no_allocate": "ptxlib::no_allocate",
    "L2 evict_first": "l2_evict_first",
}
GATHERS = (1, 4)
WIDTHS = (1, 2, 4, 8, 16)
TABLE_KIB = (16, 64, 128, 192, 208, 224, 256, 512, *(mib << 10 for mib in (2, 8, 16, 20, 24, 28, 32, 48, 64, 128)))
THREADS = 256

Launch = Callable[..., None]
Gains = dict[int, dict[str, float]]


def build(target: str) -> Any:
    names = [f"lookup<{hint}, {gathers}>" for hint in HINTS.values() for gathers in GATHERS]
    names += [f"copy<{hint}, {width}>" for hint in HINTS.values() for width in WIDTHS]
    options = ProgramOptions(arch=target, std="c++17", include_path=ptxlib.include_dir())
    source = Path(__file__).with_suffix(".cu").read_text(encoding="utf-8")
    return Program(source, "c++", options).compile("cubin", name_expressions=names)


def launcher(module: Any, name: str, blocks: int) -> Launch:
    return partial(launch, Device().default_stream, LaunchConfig(grid=blocks, block=THREADS), module.get_kernel(name))


def lookups(module: Any, stream_bytes: int, gathers: int, timed: bool) -> Gains:
    """For each size of table, the speed of each hint over that of none."""
    import torch

    blocks = Device().properties.multiprocessor_count * 2048 // THREADS
    stream = torch.randint(-(2**31), 2**31, (-(-stream_bytes // 16), 4), dtype=torch.int32, device="cuda")
    total = torch.zeros(1, dtype=torch.int32, device="cuda")
    gains = {}
    for kib in TABLE_KIB if timed else TABLE_KIB[:2]:
        table = torch.randint(2**31, (kib * 256,), dtype=torch.int32, device="cuda")
        places = (stream[:, :gathers].long() & 0xFFFFFFFF) * len(table) >> 32
        expected = int(stream.sum() + table[places].sum()) % 2**32
        arguments = stream.data_ptr(), np.uint64(len(stream)), table.data_ptr(), np.uint32(len(table)), total.data_ptr()
        runs = {
            name: partial(launcher(module, f"lookup<{hint}, {gathers}>", blocks), *arguments)
            for name, hint in HINTS.items()
        }
        for name, run in runs.items():
            total.zero_()
            run()
            if int(total) % 2**32 != expected:
                sys.exit(f"wrong sum: {name}, {gathers} gathers, a table of {kib} KiB")
        if timed:
            times = race(runs, rounds=7, timed=2)
            gains[kib] = {name: times["no hint"] / time for name, time in times.items()}
            row(f"{kib} KiB", [f"{times['no hint']:.3f} ms", *(f"{gains[kib][name]:.2f}x" for name in list(HINTS)[1:])])
    return gains


def copies(module: Any, size: int, timed: bool) -> None:
    import torch

    source = torch.randint(255, (size,), dtype=torch.uint8, device="cuda")
    target = torch.empty_like(source)
    for width in WIDTHS:
        blocks = size // width // THREADS + 1
        arguments = target.data_ptr(), source.data_ptr(), np.uint64(size)
        runs = {
            name: partial(launcher(module, f"copy<{hint}, {width}>", blocks), *arguments)
            for name, hint in HINTS.items()
        }
        for name, run in runs.items():
            target.fill_(255)
            run()
            if not torch.equal(source, target):
                sys.exit(f"wrong copy: {name}, {width} bytes wide")
        if timed:
            row(f"{width} B", [f"{2e-6 * size / time:.0f}" for time in race(runs, rounds=7, timed=2).values()])


def row(label: str, cells: list[str]) -> None:
    print(f"{label:>11}", *(f"{cell:>14}" for cell in cells))


def plot(results: dict[int, Gains], path: Path) -> None:
    from matplotlib import rc_context
    from matplotlib.figure import Figure

    figure = Figure(figsize=(9, 3.4), layout="constrained")
    panels = figure.subplots(1, len(results), sharey=True)
    for panel, (gathers, gains) in zip(panels, results.items(), strict=True):
        panel.axhline(1, color="gray", linewidth=0.8)
        for name in list(HINTS)[1:]:
            panel.plot(list(gains), [each[name] for each in gains.values()], marker=".", label=name)
        panel.set_xscale("log")
        panel.set_xticks([16, 256, 4 << 10, 32 << 10], ["16 KiB", "256 KiB", "4 MiB", "32 MiB"])
        panel.minorticks_off()
        panel.set(xlabel="size of the table", title=f"{gathers} of 4 keys looked up")
    panels[0].set_ylabel("speed over no hint")
    panels[0].legend(title="hint on the stream")
    figure.suptitle(Device().name)
    with rc_context({"svg.fonttype": "none"}):
        figure.savefig(path, metadata={"Date": None})


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--bytes", type=int, default=1 << 30, help="size of the stream (default: 1 GiB)")
    mode = parser.add_mutually_exclusive_group()
    mode.add_argument("--check", action="store_true", help="check the results, and time nothing")
    mode.add_argument("--plot", type=Path, metavar="FILE", help="write the plot, as .svg or .png")
    options = parser.parse_args()
    if options.bytes < 1:
        parser.error("--bytes must be positive")

    device = Device()
    device.set_current()
    module = build(f"sm_{device.arch}")
    timed = not options.check
    print(device.name)
    results = {}
    for gathers in GATHERS:
        if timed:
            print(f"\nSpeed over no hint, with {gathers} of 4 keys looked up")
            row("table", list(HINTS))
        results[gathers] = lookups(module, options.bytes, gathers, timed)
    if timed:
        print("\nA copy, in GB/s read and written")
        row("width", list(HINTS))
    copies(module, options.bytes, timed)
    if options.plot:
        plot(results, options.plot)
    print("All results are right.")


if __name__ == "__main__":
    main()
