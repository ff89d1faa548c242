import { wordSet } from "./words.ts";

/** Words that are never a name when they open a sentence. */
export const FUNCTION_WORDS =
  wordSet(`a an the this that these those my your his her its our their some any no every each
  all both either neither many much most more few several such other another i you he she it we they there here one
  someone somebody something anyone anybody anything everyone everybody everything nobody nothing none
  who whom whose what which when where why how whoever whatever whichever whenever wherever however
  am is are was were be been being do does did have has had having can cannot could shall should will would may might must
  and but or nor so yet for if unless because since as although though while whereas whether once until till than
  about above across after against along amid among around at before behind below beneath beside besides between beyond
  by despite during except from in inside into like near of off on onto out outside over per through throughout to
  toward towards under unlike up upon via with within without according following regarding including given
  not never only even just also still then now today tomorrow tonight yesterday soon later earlier meanwhile
  therefore thus hence instead otherwise perhaps maybe sometimes often always already again next last
  yes oh ah ok okay well please thanks sorry hello hi hey dear let`);

/** Verbs and adverbs that often open a sentence straight before a name: "Call Maria", "Luckily Tom came". */
export const OPENERS = wordSet(`add allow ask assign book bring buy call cancel change charge check choose click close
  contact copy create delete disable download email e-mail enable enter find follow get give help inform install invite
  join keep launch learn leave list look make meet message move notify open order pay phone pick ping play press put
  read remind remove rename replace reserve restart ring run save say schedule search see select send set show start
  stop switch take tap teach tell text thank transfer try turn type update upgrade use visit wait wake warn watch
  welcome wish write asking calling getting learning meeting playing using visiting watching
  actually apparently clearly currently eventually finally fortunately hopefully luckily obviously recently sadly
  suddenly unfortunately usually`);
