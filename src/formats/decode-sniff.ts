import { InputError } from "../errors.ts";

/** "bytes" is UTF-8 or Windows-1252: they differ only from the first character outside ASCII. */
type Encoding = "utf-8" | "utf-16le" | "utf-16be" | "bytes";

const SAVE_AS_TEXT = "Save it as CSV or plain text, in UTF-8";

const SIGNATURES: readonly (readonly [start: string, kind: string, remedy: string])[] = [
  ["PK\x03\x04", "an Excel workbook (.xlsx), a Word document or another zip archive", SAVE_AS_TEXT],
  ["\xD0\xCF\x11\xE0", "an Excel workbook (.xls) or a Word document", SAVE_AS_TEXT],
  ["%PDF-", "a PDF document", SAVE_AS_TEXT],
  ["{\\rtf", "a rich text (RTF) document", SAVE_AS_TEXT],
  ["PAR1\x15", "a Parquet file", "Export it as CSV or JSON Lines"],
  ["\x1F\x8B", "compressed with gzip", "Unpack it first"],
  ["\x28\xB5\x2F\xFD", "compressed with Zstandard", "Unpack it first"],
  ["\xFD7zXZ", "compressed with xz", "Unpack it first"],
  ["\xFF\xFE\0\0", "in UTF-32", "Save it as UTF-8"],
  ["\0\0\xFE\xFF", "in UTF-32", "Save it as UTF-8"],
];

/** The encoding that a file's first bytes show. Refuses the formats that people mistake for text. */
export function sniffEncoding(head: Buffer, name: string): Encoding {
  const start = head.toString("latin1", 0, 8);
  for (const [signature, kind, remedy] of SIGNATURES) {
    if (start.startsWith(signature)) throw new InputError("unsupported-format", `${name} is ${kind}. ${remedy}.`);
  }
  if (start.startsWith("\xEF\xBB\xBF")) return "utf-8";
  if (start.startsWith("\xFF\xFE")) return "utf-16le";
  if (start.startsWith("\xFE\xFF")) return "utf-16be";
  const sample = head.subarray(0, 512);
  if (isMostlyAscii(sample, (at) => sample.readUInt16LE(at))) return "utf-16le";
  if (isMostlyAscii(sample, (at) => sample.readUInt16BE(at))) return "utf-16be";
  // A lone zero byte is left to the decoder, which names its line.
  if (sample.indexOf(0) === sample.lastIndexOf(0)) return "bytes";
  throw new InputError("unsupported-format", `${name} is a binary file, not text.`);
}

function isMostlyAscii(sample: Buffer, unitAt: (offset: number) => number): boolean {
  let printable = 0;
  for (let at = 0; at + 1 < sample.length; at += 2) {
    const unit = unitAt(at);
    if ((unit >= 0x20 && unit < 0x7f) || unit === 0x09 || unit === 0x0a || unit === 0x0d) printable++;
  }
  return printable > sample.length / 4;
}
