"""The reference side of logits.js: Hugging Face's pieces and logits, from JSON on standard input to JSON."""

import json
import sys
from pathlib import Path

import torch
from tokenizers import Tokenizer
from transformers import T5ForConditionalGeneration
from transformers.utils.logging import disable_progress_bar


def record(folder, pairs, stride):
    """Runs the pairs as one padded batch. For each target position, keeps the logit of every `stride`th piece."""
    tokenizer = Tokenizer.from_file(str(Path(folder) / "tokenizer.json"))
    model = T5ForConditionalGeneration.from_pretrained(folder, dtype=torch.float32).eval()
    sources, targets = ([tokenizer.encode(pair[side]).ids for pair in pairs] for side in (0, 1))

    def padded(rows):
        return torch.nn.utils.rnn.pad_sequence([torch.tensor(row) for row in rows], batch_first=True)

    with torch.no_grad():
        inputs = padded(sources)
        shifted = padded([[0, *ids[:-1]] for ids in targets])
        logits = model(input_ids=inputs, attention_mask=inputs != 0, decoder_input_ids=shifted).logits
    return [
        {
            "source": source,
            "target": target,
            "sourceIds": sources[i],
            "targetIds": targets[i],
            "logits": logits[i, : len(targets[i]), : tokenizer.get_vocab_size() : stride].double().round(decimals=5).tolist(),
        }
        for i, (source, target) in enumerate(pairs)
    ]


if __name__ == "__main__":
    disable_progress_bar()
    torch.set_num_threads(1)
    job = json.load(sys.stdin)
    json.dump(record(job["folder"], job["pairs"], 1), sys.stdout)
