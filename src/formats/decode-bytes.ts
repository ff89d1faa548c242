import { isAscii, isUtf8 } from "node:buffer";

/** Node 20's TextDecoder reads "windows-1252" as Latin-1, which turns curly quotes into control characters. */
export const FROM_0X80 = "€\uFFFD‚ƒ„…†‡ˆ‰Š‹Œ\uFFFDŽ\uFFFD\uFFFD‘’“”•–—˜™š›œ\uFFFDžŸ";

/** Accented letters and typographic punctuation in UTF-8, read a byte at a time. */
const UTF8_SEQUENCE = /[\xC2\xC3][\x80-\xBF]|\xE2[\x80-\x84][\x80-\xBF]|\xF0\x9F/;

/** "CAFÉ’S" and "NESCAFÉ®" in Windows-1252 are also valid UTF-8, for phonetic letters. */
const UTF8_BY_CHANCE = /[A-Z]{2}\xC9[\x92\x94\x99\xAE]/;

/** Any bytes decode as Windows-1252, so another encoding shows only in spellings that no Western language has. */
const NOT_WESTERN = new RegExp(
  [
    "\uFFFD",
    "[À-ÖØ-öø-ÿ]{4}", // Cyrillic, Greek, Hebrew, Arabic
    "[a-z][À-ÖØ-ÞŠŒŽŸ‚ƒ]", // Mac Roman's "donÕt" and "cafŽ"; DOS's "caf‚"
    "\\p{L}[„†‡ˆ‰¤¦¨¬¯±³¹¸¼¾¥§¶£¡¿]\\p{L}", // Central European's "z³oty"
    "(?=[^ -~]{0,3}[ƒˆ˜¤¦¨¬¯¸])[^ -~\\s]{4}", // Chinese, Japanese, Korean
  ].join("|"),
  "u",
);

/** Why a line cannot be decoded. */
export type Fault = { readonly fault: string };

export const BINARY: Fault = { fault: "there is a zero byte, so this is a binary or damaged file, not text" };

/** Decodes the lines of one file, which the first line outside ASCII shows to be UTF-8 or Windows-1252. */
export class ByteDecoder {
  #encoding: "utf-8" | "windows-1252" | undefined;

  constructor(encoding?: "utf-8") {
    this.#encoding = encoding;
  }

  get isWindows1252(): boolean {
    return this.#encoding === "windows-1252";
  }

  /** The text of whole lines, in order, ending at the first fault. */
  *decode(bytes: Buffer): Iterable<string | Fault> {
    if (!bytes.includes(0) && (this.#encoding === "utf-8" ? isUtf8(bytes) : isAscii(bytes))) {
      yield bytes.toString();
      return;
    }
    let text = "";
    for (const line of bytes.toString("latin1").split(/(?<=[\r\n])/)) {
      const decoded = this.#decodeLine(line);
      if (typeof decoded !== "string") return yield* [text, decoded];
      text += decoded;
    }
    yield text;
  }

  #decodeLine(latin1: string): string | Fault {
    if (latin1.includes("\0")) return BINARY;
    if (!/[\x80-\xFF]/.test(latin1)) return latin1;
    const bytes = Buffer.from(latin1, "latin1");
    const valid = isUtf8(bytes) && (this.#encoding === "utf-8" || !UTF8_BY_CHANCE.test(latin1));
    this.#encoding ??= valid ? "utf-8" : "windows-1252";
    if (valid && this.#encoding === "utf-8") return bytes.toString();
    if (valid || this.#encoding === "utf-8" || UTF8_SEQUENCE.test(latin1)) {
      return { fault: "the file mixes UTF-8 with another encoding, or is damaged. Save all of it as UTF-8" };
    }
    const text = latin1.replace(/[\x80-\x9F]/g, (byte) => FROM_0X80[byte.charCodeAt(0) - 0x80]!);
    if (!NOT_WESTERN.test(text)) return text;
    return { fault: "the encoding is not UTF-8, UTF-16 or Windows-1252. Save the file as UTF-8" };
  }
}
