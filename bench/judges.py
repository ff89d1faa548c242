"""The independent models of quality.js. Each line of JSON names a task and its inputs, and gets a list of answers."""

import functools
import json
import sys

import torch
import transformers

transformers.logging.set_verbosity_error()
transformers.logging.disable_progress_bar()
torch.set_grad_enabled(False)
BATCH = 8
# Several times as fast, where the processor has it.
LARGE = torch.bfloat16 if torch.cpu._is_avx512_bf16_supported() else torch.float32


@functools.lru_cache(maxsize=1)
def load(kind, name, dtype=torch.float32):
    model = getattr(transformers, kind).from_pretrained(name, dtype=dtype).eval()
    return transformers.AutoTokenizer.from_pretrained(name), model


def entails(pairs):
    """Whether entailment is the likeliest label for each [premise, hypothesis]."""
    tokenizer, model = load("AutoModelForSequenceClassification", "facebook/bart-large-mnli", LARGE)
    inputs = tokenizer([a for a, _ in pairs], [b for _, b in pairs], padding=True, return_tensors="pt")
    return (model(**inputs).logits.argmax(-1) == model.config.label2id["entailment"]).tolist()


def perplexity(texts):
    tokenizer, model = load("AutoModelForCausalLM", "openai-community/gpt2")
    all_ids = [tokenizer(tokenizer.bos_token + text, return_tensors="pt").input_ids for text in texts]
    return [model(ids, labels=ids).loss.exp().item() for ids in all_ids]


def names(texts):
    """The words that the tagger takes for a person, a place or an organisation."""
    tokenizer, model = load("AutoModelForTokenClassification", "dslim/bert-base-NER")
    inputs = tokenizer(texts, padding=True, return_tensors="pt")
    labels = model(**inputs).logits.argmax(-1)

    def tagged(i, word):
        return model.config.id2label[labels[i, inputs.word_to_tokens(i, word).start].item()][2:] in ("PER", "LOC", "ORG")

    return [
        [text[slice(*inputs.word_to_chars(i, word))] for word in sorted(set(inputs.word_ids(i)) - {None}) if tagged(i, word)]
        for i, text in enumerate(texts)
    ]


def generate(prompts):
    """A baseline's output for each [model, prompt], at beam 4."""
    tokenizer, model = load("AutoModelForSeq2SeqLM", prompts[0][0], LARGE)
    inputs = tokenizer([prompt for _, prompt in prompts], padding=True, return_tensors="pt")
    return tokenizer.batch_decode(model.generate(**inputs, num_beams=4, max_new_tokens=120), skip_special_tokens=True)


TASKS = {task.__name__: task for task in (entails, perplexity, names, generate)}

for line in sys.stdin:
    job = json.loads(line)
    inputs = job["inputs"]
    answers = [answer for at in range(0, len(inputs), BATCH) for answer in TASKS[job["task"]](inputs[at : at + BATCH])]
    print(json.dumps(answers), flush=True)
