"""Reads the report of a suite that ran in a process of its own."""

from collections import Counter
from xml.etree import ElementTree

NO_PEER = "skipped for want of the peer"


def outcomes(report):
    counts = Counter()
    for case in ElementTree.parse(report).iter("testcase"):
        if (skip := case.find("skipped")) is not None:
            counts[NO_PEER if "'cuda.bindings" in skip.get("message") else f"skipped: {skip.get('message')}"] += 1
        else:
            counts["compared with the peer" if "peer" in case.get("name") else "passed"] += 1
    return counts
