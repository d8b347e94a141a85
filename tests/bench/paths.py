"""Prints as JSON the CPU seconds that a plain search takes to count a knight's shortest paths
from corner to corner of a square board, and that count. The argument is the side."""
import json
import sys
import time

side = int(sys.argv[1])
moves = [(1, 2), (2, 1), (2, -1), (1, -2), (-1, -2), (-2, -1), (-2, 1), (-1, 2)]
start = time.process_time()
seen, layer, goal = {(0, 0)}, {(0, 0): 1}, (side - 1, side - 1)
while goal not in layer:
    following = {}
    for (x, y), count in layer.items():
        for dx, dy in moves:
            cell = x + dx, y + dy
            if 0 <= cell[0] < side and 0 <= cell[1] < side and cell not in seen:
                following[cell] = following.get(cell, 0) + count
    seen.update(following)
    layer = following
print(json.dumps({"seconds": time.process_time() - start, "count": str(layer[goal])}))
