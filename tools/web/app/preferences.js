// The language and the theme: the browser's, until the user chooses.
import { speak, t } from "./language.js";
import { vietnamese } from "./vietnamese.js";

const root = document.documentElement;

/** The server's words, in the user's language if the page knows them. @param {string} words */
export const translated = (words) =>
  Object.hasOwn(vietnamese, words) ? t(/** @type {Phrase} */ (words)) : words;

/** @param {string} language */
function setLanguage(language) {
  root.lang = language;
  speak(language, language === "vi" ? vietnamese : {});
}

export function applyPreferences() {
  const browsers = navigator.language.startsWith("vi") ? "vi" : "en";
  setLanguage(localStorage.getItem("language") ?? browsers);
  root.dataset.theme = localStorage.getItem("theme") ?? "";
}

export function switchLanguage() {
  localStorage.setItem("language", root.lang === "vi" ? "en" : "vi");
  applyPreferences();
}

export function switchTheme() {
  const system = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
  const next = (root.dataset.theme || system) === "dark" ? "light" : "dark";
  // Going back to the system's theme means following it again.
  localStorage.setItem("theme", next === system ? "" : next);
  applyPreferences();
}
