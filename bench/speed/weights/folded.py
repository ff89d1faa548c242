import json
from pathlib import Path

import torch
import transformers


def load_folded(folder):
    """A T5 whose encoder has its own embeddings, with Optional added to each. It computes what ours does, unmarked."""
    transformers.logging.set_verbosity_error()
    transformers.logging.disable_progress_bar()
    model = transformers.T5ForConditionalGeneration.from_pretrained(folder, dtype=torch.float32)
    optional = torch.tensor(json.loads((Path(folder) / "optional.json").read_text()))
    model.encoder.embed_tokens = torch.nn.Embedding.from_pretrained(model.shared.weight.detach() + optional)
    return model.eval().requires_grad_(False)
