"""Writes the tests' two tiny T5 models, with the logits that Hugging Face computes for them.

Usage: python bench/tiny-models.py T5_SMALL/tokenizer.json test/fixtures
"""

import json
import sys
from pathlib import Path

import torch
import transformers
from logits import record
from safetensors.torch import save_file

PIECES, SENTINELS, SPARE_ROWS, STRIDE = 400, 10, 4, 25
SHARED = {"model_type": "t5", "vocab_size": PIECES + SPARE_ROWS, "d_model": 32, "decoder_start_token_id": 0}
MODELS = {
    "t5-tiny": {"num_heads": 4, "d_kv": 8, "d_ff": 48, "num_layers": 2},
    "t5-tiny-gated": {
        "num_heads": 3,
        "d_kv": 12,
        "d_ff": 40,
        "num_layers": 1,
        "num_decoder_layers": 2,
        "feed_forward_proj": "gated-gelu",
        "tie_word_embeddings": False,
        "relative_attention_num_buckets": 16,
        "relative_attention_max_distance": 40,
    },
}
PAIRS = [
    ("How can I improve my English?", "What will make my English better?"),
    ("Don't e-mail Zoé 3.5 times!", "Stop."),
    # Long enough on both sides to reach the last bucket of relative positions.
    (
        "The committee met on Tuesday to discuss the budget, but the figures for the third quarter had not arrived, "
        "so the members agreed to postpone their vote until the accountants could explain why costs had risen.",
        "Because the third quarter's figures were missing when the committee met on Tuesday, its members put off "
        "the vote on the budget until the accountants were able to say what had pushed the costs so high.",
    ),
]


def cut_tokenizer(file):
    """Keeps the special tokens, every single character, the commonest pieces and the first sentinels."""
    vocab = file["model"]["vocab"]
    needed = [i for i, (piece, _) in enumerate(vocab) if i < 3 or len(piece) == 1]
    needed += range(len(vocab) - SENTINELS, len(vocab))
    common = [i for i in range(len(vocab)) if i not in needed][: PIECES - len(needed)]
    kept = sorted(needed + common)
    return {
        **file,
        "normalizer": None,
        "added_tokens": [{**token, "id": kept.index(token["id"])} for token in file["added_tokens"] if token["id"] in kept],
        "model": {**file["model"], "type": "Unigram", "vocab": [[vocab[i][0], round(vocab[i][1], 4)] for i in kept]},
    }


def random_weights(config):
    """No weight is left at 0 or 1, where a mistake in using it would not show."""
    weights = {}
    for name, tensor in transformers.T5ForConditionalGeneration(transformers.T5Config(**config)).state_dict().items():
        if "embed_tokens" in name or (name == "lm_head.weight" and config.get("tie_word_embeddings", True)):
            continue
        noise = torch.randn(tensor.shape)
        if "layer_norm" in name:
            weights[name] = 1 + 0.2 * noise
        elif name == "shared.weight" or "relative_attention_bias" in name:
            weights[name] = noise
        else:
            weights[name] = noise * tensor.shape[1] ** -0.5 * (0.4 if name.endswith(".q.weight") else 1)
    return weights


torch.set_num_threads(1)
tokenizer = cut_tokenizer(json.loads(Path(sys.argv[1]).read_text()))
for name, fields in MODELS.items():
    torch.manual_seed(0)
    folder, config = Path(sys.argv[2]) / name, {**SHARED, **fields}
    folder.mkdir(exist_ok=True)
    (folder / "config.json").write_text(json.dumps(config, indent=2) + "\n")
    (folder / "tokenizer.json").write_text(json.dumps(tokenizer, ensure_ascii=False) + "\n")
    save_file(random_weights(config), folder / "model.safetensors", {"format": "pt"})
    recorded = {"transformers": transformers.__version__, "stride": STRIDE, "pairs": record(folder, PAIRS, STRIDE)}
    (folder / "logits.json").write_text(json.dumps(recorded, separators=(",", ":")) + "\n")
