"""Reads a map, and prints as JSON the CPU seconds that SciPy takes for a knight's distances from
the top left corner, on a graph that is already built, and those distances."""
import json
import sys
import time

import numpy as np
from scipy.sparse import csgraph, csr_matrix

free = np.array([list(row) for row in sys.stdin.read().split("/")]) == "."
height, width = free.shape
margined = np.pad(free, 2)
sources, targets = [], []
for dx, dy in (1, 2), (2, 1), (2, -1), (1, -2), (-1, -2), (-2, -1), (-2, 1), (-1, 2):
    cells = np.flatnonzero(free & margined[2 + dy : 2 + dy + height, 2 + dx : 2 + dx + width])
    sources.append(cells)
    targets.append(cells + dy * width + dx)
edges = np.concatenate(sources), np.concatenate(targets)
graph = csr_matrix((np.ones(len(edges[0])), edges), shape=(free.size, free.size))

start = time.process_time()
found = csgraph.dijkstra(graph, indices=0, unweighted=True)
seconds = time.process_time() - start
rows = found.reshape(free.shape).tolist()
distances = [[None if moves == np.inf else int(moves) for moves in row] for row in rows]
print(json.dumps({"seconds": seconds, "distances": distances}))
