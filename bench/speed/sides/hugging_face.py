"""Hugging Face's generate, on PyTorch in float32."""

import sys
from pathlib import Path

import torch
import transformers

sys.path.append(str(Path(__file__).parent.parent / "weights"))
from folded import load_folded
from serve import read_job, serve_decoding

job = read_job()
torch.set_num_threads(job["threads"])
model = load_folded(job["folder"])
PAD, END = model.config.pad_token_id, model.config.eos_token_id


@torch.inference_mode()
def decode(batches):
    for sources, limit in batches:
        ids = torch.nn.utils.rnn.pad_sequence([torch.tensor(row) for row in sources], True, PAD)
        rows = model.generate(input_ids=ids, attention_mask=ids != PAD, num_beams=job["beam"], max_new_tokens=limit)
        for row in rows[:, 1:].tolist():
            yield row[: row.index(END) + 1] if END in row else row


serve_decoding(decode, job["batch"], version=f"{transformers.__version__}, PyTorch {torch.__version__}")
