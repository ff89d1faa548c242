"""Hugging Face's side of decoding.js: answers each line of JSON with the time that generate took."""

import json
import sys
import time

import torch
import transformers

job = json.loads(sys.stdin.readline())
torch.set_num_threads(job["threads"])
transformers.logging.set_verbosity_error()
tokenizer = transformers.AutoTokenizer.from_pretrained(job["folder"])
model = transformers.T5ForConditionalGeneration.from_pretrained(job["folder"]).eval()
print(json.dumps({"version": transformers.__version__}), flush=True)

for line in sys.stdin:
    pair = json.loads(line)
    length = len(tokenizer(pair["output"]).input_ids)
    began = time.perf_counter()
    with torch.inference_mode():
        inputs = tokenizer(pair["source"], return_tensors="pt")
        ids = model.generate(**inputs, num_beams=job["beam"], min_new_tokens=length, max_new_tokens=length)
    tokenizer.decode(ids[0])
    print(json.dumps({"milliseconds": 1000 * (time.perf_counter() - began)}), flush=True)
