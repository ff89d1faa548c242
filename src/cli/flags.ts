import { InvalidArgumentError } from "commander";

const DECIMAL = /^(?:\d+\.?\d*|\.\d+)$/;

function parser(pattern: RegExp, accepts: (value: number) => boolean, wanted: string) {
  return (text: string): number => {
    if (!pattern.test(text) || !accepts(Number(text))) throw new InvalidArgumentError(`Give ${wanted}.`);
    return Number(text);
  };
}

export const wholeNumber = (least: number, most = Number.MAX_SAFE_INTEGER) =>
  parser(
    /^\d+$/,
    (value) => value >= least && value <= most,
    most === Number.MAX_SAFE_INTEGER ? `a whole number, ${least} or more` : `a whole number from ${least} to ${most}`,
  );

export const numberBetween = (least: number, most: number) =>
  parser(DECIMAL, (value) => value >= least && value <= most, `a number from ${least} to ${most}`);

export const positiveNumber = parser(DECIMAL, (value) => value > 0, "a number above 0");

/** For a flag that may be given many times. */
export const repeated = (value: string, earlier: readonly string[] = []): string[] => [...earlier, value];
