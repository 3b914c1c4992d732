"""Build a graph of 1,000 kernel nodes, then update ten of them and replay it, 100 times."""

import ctypes
import importlib
import sys
import time

from benchmarks.programs.counting import ONE, SCALE, Counter

NODES, UPDATED, ROUNDS = 1000, 10, 100

counter = Counter(sys.argv[1])
graphs = importlib.import_module(f"{sys.argv[1]}.core.graph")
config, kernel, arguments = counter.config, counter.kernel, (counter.total, counter.scratch(), SCALE)

start = time.perf_counter()
definition = graphs.GraphDefinition()
nodes = [definition.launch(config, kernel, *arguments, ONE)]
while len(nodes) < NODES:
    nodes.append(nodes[-1].launch(config, kernel, *arguments, ONE))
graph = definition.instantiate()
for step in range(ROUNDS):
    for node in nodes[:: NODES // UPDATED]:
        graph[node].update(config=config, kernel=kernel, args=(*arguments, ctypes.c_int(step)))
    graph.launch(counter.stream)
counter.stream.sync()
print(time.perf_counter() - start)
assert counter.read() == ROUNDS * (NODES - UPDATED) + UPDATED * sum(range(ROUNDS))
