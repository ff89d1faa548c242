/** "Question 1", "question_1" and "QUESTION1" are one name. */
export const normalName = (name: string): string => name.toLowerCase().replace(/[^\p{L}\p{N}]/gu, "") || name.trim();

const NUMBERED = ["question", "sentence", "text", "sent", "phrase", "q", "s"];

/** Names that go together for a source and its target, best first. */
export const PAIR_NAMES: readonly (readonly [string, string])[] = [
  ["source", "target"],
  ...NUMBERED.map((stem) => [`${stem}1`, `${stem}2`] as const),
  ...["question", "sentence", "text"].map((stem) => [`${stem}a`, `${stem}b`] as const),
  ["original", "paraphrase"],
  ...["text", "sentence", "question"].flatMap((stem) => [
    [stem, "paraphrase"] as const,
    [`original${stem}`, `paraphrased${stem}`] as const,
  ]),
  ["src", "tgt"],
  ["src", "trg"],
  ["sourcetext", "targettext"],
  ["sourcesentence", "targetsentence"],
  ["inputtext", "targettext"],
  ["input", "target"],
  ["input", "reference"],
  ["source", "reference"],
  ["input", "output"],
  ["inputtext", "outputtext"],
  ["before", "after"],
  ["1string", "2string"], // MRPC's "#1 String"
];

/** What else a column of each role is called, best first. */
export const USUAL_NAMES: ReadonlyMap<string, readonly string[]> = new Map([
  ["source", PAIR_NAMES.map(([source]) => source)],
  ["target", [...PAIR_NAMES.map(([, target]) => target), "ref", "paraphrased", "rewrite", "rewritten"]],
  ["output", ["prediction", "hypothesis", "hyp", "generated", "candidate", "outputtext"]],
  [
    "text",
    ["sentence", "utterance", "query", "question", "example", "phrase", "message", "input", "original", "source"],
  ],
  ["label", ["intent", "labels", "category"]],
]);

export const KNOWN_NAMES: readonly string[] = [...USUAL_NAMES].flat(2);
