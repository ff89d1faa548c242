"""PyTorch's side of the training rows: a T5 from a folder, or else the paper's TFM*. A request is a batch of pieces."""

import warnings

import torch
import transformers
from serve import read_job, serve

IGNORED = -100
PAPER_LENGTH = 22


def padded(rows, filler, length=None):
    length = length or max(map(len, rows))
    return torch.tensor([row + [filler] * (length - len(row)) for row in rows])


class Adapted(torch.nn.Module):
    """A frozen matrix with a low-rank adapter beside it."""

    def __init__(self, frozen, rank):
        super().__init__()
        self.frozen, self.weight = frozen, frozen.weight
        self.down = torch.nn.Linear(frozen.in_features, rank, bias=False)
        self.up = torch.nn.Linear(rank, frozen.out_features, bias=False)
        torch.nn.init.zeros_(self.up.weight)

    def forward(self, x):
        return self.frozen(x) + self.up(self.down(x))


def fine_tuning(folder, recipe):
    """At PyTorch's best without a compiler: a batch is padded to its own longest, and AdamW is fused."""
    model = transformers.T5ForConditionalGeneration.from_pretrained(folder, dropout_rate=recipe["dropout"])
    if recipe["rank"]:
        for weight in model.parameters():
            weight.requires_grad_(weight.dim() == 1)
        for parent in [*model.encoder.modules(), *model.decoder.modules()]:
            for name, child in list(parent.named_children()):
                if isinstance(child, torch.nn.Linear):
                    setattr(parent, name, Adapted(child, recipe["rank"]))

    def loss_of(batch):
        sources = padded([example["source"]["ids"] for example in batch], 0)
        labels = padded([example["target"] for example in batch], IGNORED)
        return model(input_ids=sources, attention_mask=sources != 0, labels=labels, use_cache=False).loss

    return model, loss_of, {"fused": True}


def paper(network):
    """As the authors had it: BERT as encoder and decoder, the whole vocabulary, and every row padded to 22."""

    def bert(stack):
        return transformers.BertConfig(
            vocab_size=network["vocabulary"],
            hidden_size=stack["width"],
            num_hidden_layers=stack["layers"],
            num_attention_heads=stack["heads"],
            intermediate_size=stack["feedForwardWidth"],
        )

    stacks = bert(network["encoder"]), bert(network["decoder"])
    config = transformers.EncoderDecoderConfig.from_encoder_decoder_configs(*stacks)
    config.decoder_start_token_id, config.pad_token_id = 101, 0
    model = transformers.EncoderDecoderModel(config)
    model.actions = torch.nn.Embedding(3, network["encoder"]["width"])

    def loss_of(batch):
        ids, actions = (padded([each["source"][key] for each in batch], 0, PAPER_LENGTH) for key in ("ids", "actions"))
        steered = model.encoder.embeddings.word_embeddings(ids) + model.actions(actions)
        labels = padded([example["target"] for example in batch], IGNORED, PAPER_LENGTH)
        return model(inputs_embeds=steered, labels=labels, use_cache=False).loss

    return model, loss_of, {}


job = read_job()
recipe = job["recipe"]
warnings.simplefilter("ignore", FutureWarning)
transformers.logging.set_verbosity_error()
transformers.logging.disable_progress_bar()
torch.set_num_threads(job["threads"])
torch.manual_seed(recipe["seed"])
model, loss_of, options = fine_tuning(job["folder"], recipe) if "folder" in job else paper(job["network"])
model.train()
trained = [weight for weight in model.parameters() if weight.requires_grad]
# The rate has no bearing on the speed.
optimizer = torch.optim.AdamW(trained, 5e-5, weight_decay=recipe["weightDecay"], **options)


def step(batch):
    with torch.autocast("cpu", torch.bfloat16, enabled=job.get("bfloat16", False)):
        loss = loss_of(batch)
    loss.backward()
    torch.nn.utils.clip_grad_norm_(trained, recipe["clip"])
    optimizer.step()
    optimizer.zero_grad()
    return {"loss": loss.item(), "count": len(batch)}


serve(step, version=torch.__version__, hasBfloat16=torch.ops.mkldnn._is_mkldnn_bf16_supported())
