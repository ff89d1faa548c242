import { wordGroups, wordSet } from "./words.ts";

// Forms that are more often another word (ground, wound, bit, bore, lives, leaves) are left out.
const VERBS = `be am is are was were been being, have has had having, do does did done, go goes went gone,
  arise arose arisen, awake awoke awoken, bear borne, beat beaten, become became, begin began begun, bend bent,
  bite bitten, bleed bled, blow blew blown, break broke broken, breed bred, bring brought, build built, burn burnt,
  buy bought, catch caught, choose chose chosen, cling clung, come came, creep crept, deal dealt, dig dug,
  draw drew drawn, dream dreamt, drink drank drunk, drive drove driven, eat ate eaten, fall fell fallen, feed fed,
  feel felt, fight fought, find found, flee fled, fly flew flown, forbid forbade forbidden, foresee foresaw foreseen,
  forget forgot forgotten, forgive forgave forgiven, freeze froze frozen, get got gotten, give gave given,
  grow grew grown, hang hung, hear heard, hide hid hidden, hold held, keep kept, kneel knelt, know knew known,
  lay laid, lead led, leap leapt, learn learnt, leave left, lend lent, light lit, lose lost, make made, mean meant,
  meet met, mislead misled, mistake mistook mistaken, misunderstand misunderstood, overcome overcame,
  oversee oversaw overseen, overtake overtook overtaken, pay paid, prove proven, rebuild rebuilt, repay repaid,
  resend resent, rewrite rewrote rewritten, ride rode ridden, ring rang rung, rise rose risen, run ran, say said,
  see saw seen, seek sought, sell sold, send sent, sew sewn, shake shook shaken, shine shone, shoot shot, show shown,
  shrink shrank shrunk, sing sang sung, sink sank sunk, sit sat, sleep slept, slide slid, smell smelt,
  speak spoke spoken, speed sped, spell spelt, spend spent, spill spilt, spin spun, spoil spoilt, spring sprang sprung,
  stand stood, steal stole stolen, stick stuck, sting stung, stink stank stunk, strike struck, strive strove striven,
  swear swore sworn, sweep swept, swell swollen, swim swam swum, swing swung, take took taken, teach taught,
  tear tore torn, tell told, think thought, throw threw thrown, undergo undergoes underwent undergone,
  understand understood, undertake undertook undertaken, undo undoes undid undone, uphold upheld, wake woke woken,
  wear wore worn, weave wove woven, weep wept, win won, withdraw withdrew withdrawn, withhold withheld,
  write wrote written, add added adding, free freed, panic panicked panicking`;

const NOUNS = `child children, man men, woman women, person people, foot feet, tooth teeth, goose geese, mouse mice,
  ox oxen, calf calves, half halves, knife knives, loaf loaves, scarf scarves, shelf shelves, thief thieves,
  wife wives, wolf wolves, analysis analyses, crisis crises, diagnosis diagnoses, hypothesis hypotheses, thesis theses,
  criterion criteria, phenomenon phenomena, bacterium bacteria, curriculum curricula, index indices, matrix matrices,
  appendix appendices, vertex vertices, cactus cacti, fungus fungi, nucleus nuclei, stimulus stimuli, bus buses,
  gas gases, lens lenses, quiz quizzes, menu menus, hero heroes, echo echoes, potato potatoes, tomato tomatoes`;

const COMPARATIVES = "good better best, bad worse worst, far farther farthest furthest";

/** Only a list can tell "bigger" from "number" and "latest" from "forest". */
const GRADABLE = wordSet(`angry big bold brave brief bright broad busy calm cheap clean clear clever close cold cool
  crazy dark deep dense dirty dry dull early easy fair fast fat few fine firm fit flat fresh friendly full funny gentle
  grand great happy hard harsh healthy heavy high hot huge hungry kind large late lazy light long loud low lucky mild
  narrow near neat new nice noisy odd old plain poor pretty proud pure quick quiet rare rich risky rough sad safe scary
  shallow sharp short sick simple slim slow small smart smooth soft soon steep strict strong sweet tall tasty thick thin
  tidy tight tiny tough ugly warm weak wealthy wet wide wild wise young`);

function comparativesOf(adjective: string): string {
  const base = adjective
    .replace(/^[^aeiou]+[aeiou]([bdgmnt])$/, "$&$1")
    .replace(/e$/, "")
    .replace(/y$/, "i");
  return `${adjective} ${base}er ${base}est`;
}

export const IRREGULAR_PLURALS = wordGroups(NOUNS);

/** The base form of each inflection that the Snowball stemmer misses. */
export const BASE_FORMS = wordGroups([VERBS, NOUNS, COMPARATIVES, ...Array.from(GRADABLE, comparativesOf)].join(","));
