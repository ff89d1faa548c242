"""The reference side of metrics.js: NLTK, torchmetrics and tokenizers, from JSON on standard input to JSON."""

import json
import sys
import time

from nltk import word_tokenize
from nltk.stem import SnowballStemmer
from nltk.translate.bleu_score import SmoothingFunction, sentence_bleu
from nltk.translate.meteor_score import meteor_score
from tokenizers import Tokenizer
from torchmetrics.functional.text.rouge import rouge_score

SMOOTHING = SmoothingFunction().method7
WEIGHTS = [(1 / n,) * n for n in (2, 3, 4)]
ROUGES = ("rouge1", "rouge2", "rougeL")
STEMMER = SnowballStemmer("english")


def preprocess(text, tokenizer):
    words = word_tokenize(tokenizer.normalizer.normalize_str(" ".join(text.split())))
    ids = tokenizer.encode(" ".join(map(STEMMER.stem, words)), add_special_tokens=False).ids
    return tokenizer.decode(ids[:20])


def score(row):
    source, target, output = (word_tokenize(row[field]) for field in ("source", "target", "output"))
    bleu2, bleu3, bleu4 = sentence_bleu([target], output, WEIGHTS, SMOOTHING)
    to_source = sentence_bleu([source], output, smoothing_function=SMOOTHING)
    rouge = rouge_score(row["output"], row["target"], tokenizer=word_tokenize, rouge_keys=ROUGES)
    scores = {
        "ibleu08": 0.8 * bleu4 - 0.2 * to_source if bleu4 else 0,
        "ibleu09": 0.9 * bleu4 - 0.1 * to_source if bleu4 else 0,
        "bleu2": bleu2,
        "bleu3": bleu3,
        "bleu4": bleu4,
        "meteor": meteor_score([target], output),
        **{name: rouge[f"{name}_fmeasure"].item() for name in ROUGES},
    }
    return {name: 100 * value for name, value in scores.items()}


job = json.load(sys.stdin)
# Loading WordNet and Punkt stays off the clock, so that a short run does not flatter Parakeep.
score({"source": "A car.", "target": "A car.", "output": "An auto."})
start = time.process_time()
scores = [score(row) for row in job["rows"]]
seconds = time.process_time() - start
bert = Tokenizer.from_file(job["tokenizer"])
json.dump({"seconds": seconds, "scores": scores, "scored": [preprocess(text, bert) for text in job["texts"]]}, sys.stdout)
