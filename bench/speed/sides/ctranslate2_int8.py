"""CTranslate2 in int8. The threads are shared out among `workers`, each of which takes a batch at a time."""

import json
from pathlib import Path

import ctranslate2
from serve import read_job, serve_decoding

job = read_job()
translator = ctranslate2.Translator(
    job["folder"], compute_type="int8", inter_threads=job["workers"], intra_threads=job["threads"] // job["workers"]
)
pieces = json.loads((Path(job["folder"]) / "shared_vocabulary.json").read_text("utf8"))
ids = {piece: i for i, piece in enumerate(pieces)}


def decode(batches):
    pending = [
        translator.translate_batch(
            [[pieces[i] for i in source] for source in sources],
            beam_size=job["beam"],
            max_decoding_length=limit,
            return_end_token=True,
            asynchronous=True,
        )
        for sources, limit in batches
    ]
    return [[ids[piece] for piece in each.result().hypotheses[0]] for batch in pending for each in batch]


serve_decoding(decode, job["batch"], version=ctranslate2.__version__)
