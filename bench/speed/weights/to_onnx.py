"""Usage: to_onnx.py HUGGING_FACE_FOLDER OUT. The folded model as the two int8 graphs that transformers.js loads.

The usual export branches, so as to compute the cross-attention's keys and values at the first step alone. Here the
encoder gives them in place of its states, which is the same arithmetic without the branch.
"""

import logging
import shutil
import sys
import warnings
from pathlib import Path

import torch
from folded import load_folded
from onnxruntime.quantization import QuantType, quantize_dynamic

source, out = map(Path, sys.argv[1:])
t5 = load_folded(source)
H, E = t5.config.num_heads, t5.config.d_kv


def heads(x):
    return x.reshape(x.shape[0], -1, H, E).transpose(1, 2)  # [B, H, positions, E]


def attend(attention, h, keys, values, bias):
    shares = (heads(attention.q(h)) @ keys.transpose(2, 3) + bias).softmax(-1)
    return attention.o((shares @ values).transpose(1, 2).flatten(2))


def position_bias(stack, queries, keys):
    attention = stack.block[0].layer[0].SelfAttention
    limits = t5.config.relative_attention_num_buckets, t5.config.relative_attention_max_distance
    buckets = attention._relative_position_bucket(keys[None] - queries[:, None], not stack.is_decoder, *limits)
    return attention.relative_attention_bias(buckets).permute(2, 0, 1)


def padding_bias(mask):
    return (mask[:, None, None].float() - 1) * 1e9


def encode(ids, mask):
    x, positions = t5.encoder.embed_tokens(ids), torch.arange(ids.shape[1])
    bias = position_bias(t5.encoder, positions, positions) + padding_bias(mask)
    for own, feed_forward in (block.layer for block in t5.encoder.block):
        attention, h = own.SelfAttention, own.layer_norm(x)
        x = feed_forward(x + attend(attention, h, heads(attention.k(h)), heads(attention.v(h)), bias))
    x = t5.encoder.final_layer_norm(x)
    crosses = [block.layer[1].EncDecAttention for block in t5.decoder.block]
    return torch.stack([heads(project(x)) for cross in crosses for project in (cross.k, cross.v)], 1)


def decode(ids, mask, context, *past):
    """One position, so it needs no causal mask."""
    x, positions, present = t5.shared(ids), torch.arange(past[0].shape[2] + 1), []
    bias, source_bias = position_bias(t5.decoder, positions[-1:], positions), padding_bias(mask)
    for i, (own, cross, feed_forward) in enumerate(block.layer for block in t5.decoder.block):
        attention, h = own.SelfAttention, own.layer_norm(x)
        present += [torch.cat([past[2 * i + j], heads(f(h))], 2) for j, f in enumerate((attention.k, attention.v))]
        x = x + attend(attention, h, *present[-2:], bias)
        x = x + attend(cross.EncDecAttention, cross.layer_norm(x), context[:, 2 * i], context[:, 2 * i + 1], source_bias)
        x = feed_forward(x)
    return t5.lm_head(t5.decoder.final_layer_norm(x) * t5.config.d_model**-0.5), *present


def export(name, function, inputs, outputs):
    """`inputs` has an example and the names of the varying axes for each input."""
    module, path = torch.nn.Module(), out / "onnx" / f"{name}.onnx"
    module.t5, module.forward = t5, function
    torch.onnx.export(
        module.eval(),
        tuple(example for example, _ in inputs.values()),
        path,
        input_names=list(inputs),
        output_names=outputs,
        dynamic_axes={key: {0: "batch_size", **axes} for key, (_, axes) in inputs.items()},
        dynamo=False,
    )
    # In 7 bits, since 8 saturate on x86 without VNNI.
    options = {"per_channel": True, "reduce_range": True, "weight_type": QuantType.QInt8}
    quantize_dynamic(path, path.with_stem(f"{name}_quantized"), ["MatMul"], **options)
    path.unlink()


warnings.simplefilter("ignore")
logging.disable(logging.WARNING)
(out / "onnx").mkdir()
shutil.copy(source / "config.json", out)
t5.generation_config.save_pretrained(out)
ones = torch.ones(1, 5, dtype=torch.int64)
caches = [f"{i}.decoder.{part}" for i in range(len(t5.decoder.block)) for part in ("key", "value")]
encoder_inputs = {"input_ids": (ones, {1: "source"}), "attention_mask": (ones.clone(), {1: "source"})}
decoder_inputs = {
    "input_ids": (ones[:, :1].clone(), {}),
    "encoder_attention_mask": (ones, {1: "source"}),
    "encoder_hidden_states": (encode(ones, ones), {3: "source"}),
    **{f"past_key_values.{cache}": (torch.zeros(1, H, 3, E), {2: "past"}) for cache in caches},
}
export("encoder_model", encode, encoder_inputs, ["last_hidden_state"])
export("decoder_model_merged", decode, decoder_inputs, ["logits", *(f"present.{cache}" for cache in caches)])
