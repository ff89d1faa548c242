import { wordSet } from "./words.ts";

/** Abbreviations that a name follows. */
export const TITLES = wordSet(`mr mrs ms mx messrs mme mlle dr prof rev fr hon pres gov sen rep gen col maj capt lt sgt
  cpl adm cmdr supt insp mt ft st`);

/** Abbreviations that lead on to something, so their full stop never ends a sentence. */
export const CONNECTIVES = wordSet("e.g i.e eg ie cf viz vs v approx ca esp incl excl attn a.k.a");

/** Abbreviations that may also be the last word of a sentence. */
export const FINAL_ABBREVIATIONS = wordSet(`etc al inc ltd co corp bros plc jr sr esq dept univ assn govt st ave blvd rd
  apt ste jan feb apr jun jul aug sep sept oct nov dec mon tue tues thu thur thurs fri oz lb lbs tsp tbsp hr hrs mins yr
  yrs sq misc ibid eds calif fla`);

/** Ordinary words, unless a number follows: "No. 5", "Fig. 2". */
export const ABBREVIATIONS_BEFORE_NUMBERS = wordSet(`no nos fig figs eq eqs sec ch chap vol vols pp para art ref ext tel
  est ver min max mar op ed`);
