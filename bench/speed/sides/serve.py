"""The protocol of serve.js, for the sides that are in Python."""

import json
import resource
import sys
import time

RSS_UNIT = 1 if sys.platform == "darwin" else 1024


def read_job():
    return json.loads(sys.stdin.readline())


def serve(answer, **ready):
    print(json.dumps(ready), flush=True)
    for line in sys.stdin:
        request = json.loads(line)
        began = time.perf_counter()
        reply = answer(request)
        milliseconds = 1000 * (time.perf_counter() - began)
        peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * RSS_UNIT
        print(json.dumps({**reply, "milliseconds": milliseconds, "peakBytes": peak}), flush=True)


def serve_decoding(decode, size, **ready):
    """Gives `decode` the sentences sorted by length, in batches of `size`, each as its sources and its limit."""

    def answer(request):
        sentences = request["sentences"]
        order = sorted(range(len(sentences)), key=lambda i: len(sentences[i]["ids"]))
        groups = [[sentences[i] for i in order[at : at + size]] for at in range(0, len(order), size)]
        outputs = decode([([each["ids"] for each in group], group[-1]["limit"]) for group in groups])
        return {"count": len(order), "outputs": [output for _, output in sorted(zip(order, outputs))]}

    serve(answer, **ready)
