import { wordGroups } from "./words.ts";

export const MULTIPLIERS = wordGroups("hundred, thousand k, million mn mln, billion bn, trillion");

/**
 * Each spelling of a unit, and the one that stands for it. "In" is left out, as it is seldom inches, and "pounds" stands
 * alone, as it may be money or weight.
 */
export const UNITS = wordGroups(`% percent pct, ° degree degrees, $ dollar dollars usd bucks, € euro euros eur,
  £ gbp, pound pounds, lb lbs, ¥ yen, yuan, ₹ rupee rupees, ¢ cent cents, pence, am, pm,
  ms millisecond milliseconds, second seconds sec secs, minute minutes min mins, hour hours hr hrs h, day days,
  week weeks, month months, year years yr yrs,
  mm millimeter millimeters millimetre millimetres, cm centimeter centimeters centimetre centimetres,
  m meter meters metre metres, km kilometer kilometers kilometre kilometres, inch inches, ft foot feet, yard yards yd,
  mile miles mi, acre acres, hectare hectares, mph, kph, rpm,
  mg milligram milligrams, g gram grams, kg kilo kilos kilogram kilograms, oz ounce ounces, ton tons tonne tonnes,
  ml milliliter milliliters millilitre millilitres, l liter liters litre litres, gallon gallons, pint pints, cup cups,
  tsp teaspoon teaspoons, tbsp tablespoon tablespoons, kcal calorie calories, celsius c, fahrenheit f,
  byte bytes, kb kilobyte kilobytes, mb megabyte megabytes, gb gigabyte gigabytes, tb terabyte terabytes, kib, mib, gib,
  kbps, mbps, gbps, px pixel pixels, dpi, fps, hz, khz, mhz, ghz, v volt volts, w watt watts, kw, mw, kwh, mah, db, psi`);

/** The value of each number word. Compounds need no entry, as "twenty-five" is checked as 20 and 5. */
export const NUMBER_WORDS = wordGroups(`2 two twice, 3 three third thirds thrice, 4 four fourth, 5 five fifth fifths,
  6 six sixth, 7 seven seventh, 8 eight eighth, 9 nine ninth, 10 ten tenth, 11 eleven eleventh, 12 twelve twelfth dozen,
  13 thirteen thirteenth, 14 fourteen fourteenth, 15 fifteen fifteenth, 16 sixteen sixteenth, 17 seventeen seventeenth,
  18 eighteen eighteenth, 19 nineteen nineteenth, 20 twenty twentieth twenties, 30 thirty thirtieth thirties,
  40 forty fortieth forties, 50 fifty fiftieth fifties, 60 sixty sixtieth sixties, 70 seventy seventieth seventies,
  80 eighty eightieth eighties, 90 ninety ninetieth nineties, 100 hundred hundreds hundredth, 1000 thousand thousands,
  1e6 million millions, 1e9 billion billions, 1e12 trillion trillions`);

/** Words that can stand for a number word, but are too often something else to count as one. */
export const IMPLIED_NUMBERS =
  wordGroups(`2 both pair couple double doubled doubles doubling duplicate second twin twins
  dual duo either neither fortnight twofold, 3 triple tripled triples trio threefold,
  4 quarter quadruple quadrupled quadruples fourfold, 10 decade tenfold, 12 noon midday midnight, 100 century centuries,
  1000 k millennium millennia, 1e6 mn mln, 1e9 bn`);

/** Within one of these, a word may come or go, but not be traded for another: "tomorrow" for "yesterday". */
export const SCALES = [
  "today tonight, tomorrow, yesterday",
  "minute minutes, hour hours hourly, day days daily, week weeks weekly, month months monthly, year years yearly annual",
  "first, second",
  "half, quarter",
].map(wordGroups);
