// Phrases and numbers in the present language.

/** @typedef {Record<string, string | number>} Values */

let language = "en";
/** @type {Partial<Record<Phrase, string>>} */
let translations = {};

/** @type {(code: string, phrases: typeof translations) => void} */
export function speak(code, phrases) {
  language = code;
  translations = phrases;
}

/** @param {number} value */
export const number = (value, decimals = 0) =>
  value.toLocaleString(language, {
    minimumFractionDigits: decimals,
    maximumFractionDigits: decimals,
  });

/** @param {number} share */
export const percent = (share, decimals = 1) => `${number(100 * share, decimals)}%`;

/**
 * The phrase in the present language, with each {name} filled in. {s} makes a plural by {n}.
 * @param {Phrase} phrase
 * @param {Values} values
 */
export const t = (phrase, values = {}) =>
  (translations[phrase] ?? phrase.split("|")[0]).replace(/\{(\w+)\}/g, (_, name) => {
    if (name === "s") return values.n === 1 ? "" : "s";
    const value = values[name];
    return typeof value === "number" ? number(value) : value;
  });
