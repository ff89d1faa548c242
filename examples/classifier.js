// A simple intent classifier, and few-shot samples to train it on: logistic regression on TF-IDF of words and stems.
import { readFileSync } from "node:fs";

const EPOCHS = 12;
const STEP = 2;

/** JSON Lines with `text` and `intent`. CLINC150's out-of-scope rows are left out. */
export const readExamples = (path) =>
  readFileSync(path, "utf8")
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line))
    .filter(({ intent }) => intent !== "oos")
    .map(({ text, intent, entities }) => ({ text, label: intent, entities }));

export function shuffled(items, seed) {
  let state = Math.imul(seed + 1, 0x9e3779b9);
  const keyed = items.map((item) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return { item, key: state };
  });
  return keyed.sort((a, b) => a.key - b.key).map(({ item }) => item);
}

/** A random `shots` examples of each label. */
export function fewShot(examples, shots, seed) {
  const counts = new Map();
  return shuffled(examples, seed).filter(
    ({ label }) => counts.set(label, (counts.get(label) ?? 0) + 1).get(label) <= shots,
  );
}

/** Words, and their first four letters as a rough stem. */
const termsOf = (text) =>
  new Set(
    text
      .toLowerCase()
      .match(/[\p{L}\p{N}]+/gu)
      ?.flatMap((word) => [word, `${word.slice(0, 4)}*`]),
  );

/** Returns a function from a text to the probability of each label. */
export function trainClassifier(examples, seed) {
  const labels = [...new Set(examples.map(({ label }) => label))];
  const terms = new Map();
  for (const term of examples.flatMap(({ text }) => [...termsOf(text)])) {
    if (!terms.has(term)) terms.set(term, { count: 0, weights: new Float32Array(labels.length) });
    terms.get(term).count++;
  }

  function featuresOf(text) {
    const known = [...termsOf(text)].flatMap((term) => terms.get(term) ?? []);
    const values = known.map(({ count }) => 1 + Math.log(examples.length / count));
    const length = Math.hypot(...values);
    return known.map(({ weights }, i) => ({ weights, value: values[i] / length }));
  }

  function softmax(features) {
    const shares = new Float64Array(labels.length);
    for (const { weights, value } of features) for (let k = 0; k < shares.length; k++) shares[k] += value * weights[k];
    let total = 0;
    for (let k = 0; k < shares.length; k++) {
      shares[k] = Math.exp(shares[k]);
      total += shares[k];
    }
    for (let k = 0; k < shares.length; k++) shares[k] /= total;
    return shares;
  }

  const rows = examples.map(({ text, label }) => ({ features: featuresOf(text), answer: labels.indexOf(label) }));
  for (let epoch = 0; epoch < EPOCHS; epoch++) {
    for (const { features, answer } of shuffled(rows, seed * EPOCHS + epoch)) {
      const errors = softmax(features);
      errors[answer] -= 1;
      for (const { weights, value } of features) {
        const step = STEP * (1 - epoch / EPOCHS) * value;
        for (let k = 0; k < errors.length; k++) weights[k] -= step * errors[k];
      }
    }
  }
  return (text) => {
    const [shares, scores] = [softmax(featuresOf(text)), {}];
    for (const [k, label] of labels.entries()) scores[label] = shares[k];
    return scores;
  };
}

export const bestLabel = (scores) => Object.keys(scores).reduce((a, b) => (scores[b] > scores[a] ? b : a));
