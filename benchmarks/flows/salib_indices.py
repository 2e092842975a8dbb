"""Prints SALib's first-order and then total indices, a line for each seed.

Arguments: MODEL BASE_SAMPLES FIRST_SEED SEEDS LOW HIGH [LOW HIGH ...]
"""
import sys

import numpy as np
from SALib.analyze.sobol import analyze
from SALib.sample.sobol import sample


def ishigami(x):
    return np.sin(x[0]) + 7 * np.sin(x[1]) ** 2 + 0.1 * x[2] ** 4 * np.sin(x[0])


def g(x):
    a = np.array([[0, 1, 4.5, 9, 99, 99, 99, 99]]).T
    return np.prod((np.abs(4 * x - 2) + a) / (1 + a), axis=0)


def borehole(x):
    rw, r, tu, hu, tl, hl, length, kw = x
    log = np.log(r / rw)
    return 2 * np.pi * tu * (hu - hl) / (log * (1 + 2 * length * tu / (log * rw**2 * kw) + tu / tl))


model = {"Ishigami": ishigami, "g": g, "borehole": borehole}[sys.argv[1]]
base, first, seeds = map(int, sys.argv[2:5])
bounds = np.array(sys.argv[5:], dtype=float).reshape(-1, 2)
problem = {"num_vars": len(bounds), "names": [f"x{i}" for i in range(len(bounds))], "bounds": bounds.tolist()}
for seed in range(first, first + seeds):
    y = model(sample(problem, base, calc_second_order=False, seed=seed).T)
    found = analyze(problem, y, calc_second_order=False, num_resamples=2)
    print(*found["S1"], *found["ST"])
