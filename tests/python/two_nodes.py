"""A Ray cluster of two nodes on this machine. It prints its address, stops the second node when it
reads a line, and ends with its input. Run it with the settings of a private Ray."""

import sys

from ray.cluster_utils import Cluster

cluster = Cluster()
try:
    cluster.add_node(num_cpus=1, resources={"TPU": 0}, include_dashboard=False)
    second = cluster.add_node(num_cpus=1, resources={"TPU": 0})
    print("address", cluster.address, flush=True)
    if sys.stdin.readline():
        cluster.remove_node(second, allow_graceful=False)
        print("stopped", flush=True)
        sys.stdin.read()
finally:
    cluster.shutdown()
