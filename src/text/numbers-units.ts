import { wordGroups } from "./words.ts";

export const MULTIPLIERS = wordGroups("hundred, thousand k, million mn, billion bn, trillion");

/** Each spelling of a unit, and the one that stands for it. "In" is left out, as it is seldom inches. */
export const UNITS = wordGroups(`% percent pct, ° degree degrees, $ dollar dollars usd bucks, € euro euros eur,
  £ pound pounds gbp lb lbs, ¥ yen yuan, ₹ rupee rupees, ¢ cent cents, pence, am, pm,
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
