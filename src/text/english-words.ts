import { FUNCTION_WORDS, OPENERS } from "./names-openers.ts";
import { wordSet } from "./words.ts";

/** English words that are as common in other languages. */
const SHARED = wordSet(
  "a i in an am is was so no do to on as of for per her he me my also will via had most under over be at",
);

export const ENGLISH_WORDS: ReadonlySet<string> = new Set([...FUNCTION_WORDS, ...OPENERS]);
export const isShared = (word: string): boolean => SHARED.has(word);

/** The commonest words of other languages in the Latin alphabet that are no common word in English. */
export const FOREIGN_WORDS = wordSet(
  [
    "el la los las un una unos del al de que qué y en es está están por para su sus se lo le les mi muy pero como cómo",
    "cuando dónde donde este esta estoy tengo quiero puedo hola gracias buenos buenas días más también",
    "une des du au aux et est sont je tu il elle nous vous ils ne pas qui dans sur avec ce cette ces mon votre très où",
    "c'est j'ai n'est bonjour merci beaucoup allez-vous à été être",
    "der das dem ein eine einen einem einer und ist sind nicht ich sie wir mit von zu zum zur auf für im auch sich wie",
    "wo wird werden haben habe mein meine ihnen bitte danke guten morgen heute geht sehr aber oder nach bei",
    "di che è sono della nel gli non più molto questo questa ciao grazie buongiorno alla alle dei delle dov'è vorrei ho",
    "o os um uma não em da dos na ao com você eu meu minha muito obrigado obrigada olá bom são",
    "het een niet ik zijn voor op dat deze ook maar naar mijn hoe waar heb wij",
    "och og är er det att jag jeg inte ikke på som av til har ett hvor",
    "nie się jest że czy jak ale jsem jsou není na od ako nije sam",
    "și este sunt cu în nu pentru az és egy nem hogy ja ei että olen",
    "bir ve bu için çok ile değil merhaba yang dan ini itu tidak saya dengan untuk",
    "ang ng mga sa ako và của là không tôi wa kwa katika",
    "lorem ipsum",
  ].join(" "),
);
