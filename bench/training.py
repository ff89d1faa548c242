"""PyTorch's side of training.js: a job on the first line of standard input, then a batch of pieces on each."""

import json
import resource
import sys
import time

import torch
from transformers import T5ForConditionalGeneration
from transformers.utils.logging import disable_progress_bar

IGNORED = -100
RSS_UNIT = 1 if sys.platform == "darwin" else 1024


def padded(rows, filler):
    return torch.nn.utils.rnn.pad_sequence([torch.tensor(row) for row in rows], batch_first=True, padding_value=filler)


def reply(**fields):
    print(json.dumps(fields), flush=True)


job = json.loads(sys.stdin.readline())
recipe = job["recipe"]
disable_progress_bar()
torch.set_num_threads(job["threads"])
torch.manual_seed(recipe["seed"])
model = T5ForConditionalGeneration.from_pretrained(job["folder"], dtype=torch.float32, dropout_rate=recipe["dropout"])
model.train()
# The fused form is PyTorch's fastest. The rate is a usual one for T5, and has no bearing on the speed.
optimizer = torch.optim.AdamW(model.parameters(), 3e-4, (0.9, 0.99), weight_decay=recipe["weightDecay"], fused=True)
reply(version=torch.__version__)

for line in sys.stdin:
    batch = json.loads(line)
    began = time.perf_counter()
    sources = padded([example["source"]["ids"] for example in batch], 0)
    labels = padded([example["target"] for example in batch], IGNORED)
    loss = model(input_ids=sources, attention_mask=sources != 0, labels=labels, use_cache=False).loss
    loss.backward()
    torch.nn.utils.clip_grad_norm_(model.parameters(), recipe["clip"])
    optimizer.step()
    optimizer.zero_grad()
    seconds = time.perf_counter() - began
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * RSS_UNIT
    reply(seconds=seconds, loss=loss.item(), pairs=len(batch), peakBytes=peak)
