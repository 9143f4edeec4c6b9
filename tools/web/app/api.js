// Requests to the server, with the token if it wants one.
import { ask } from "./dialogs.js";
import { t } from "./language.js";

export class ApiError extends Error {
  /**
   * @param {string} message
   * @param {number} status 0 if there was no answer.
   */
  constructor(message, status) {
    super(message);
    this.status = status;
  }
}

/** Shared, so that requests refused together ask once. @type {Promise<void> | undefined} */
let asking;

/** @param {boolean} again */
async function askForToken(again) {
  const token = await ask({
    title: t("This server needs a token"),
    text: again
      ? t("That token was refused. Try again.")
      : t("It is the SANG_TOKEN that the server was started with."),
    // A header can hold nothing else.
    input: { type: "password", "aria-label": t("Token"), pattern: "[ -~]+" },
    action: t("Continue"),
  });
  asking = undefined;
  if (token === null) throw new ApiError(t("This server needs a token"), 401);
  sessionStorage.setItem("token", token);
}

/**
 * @param {string} method
 * @param {string} path Below /api/.
 * @param {object} [body] A form, or what to send as JSON.
 * @returns {Promise<any>}
 */
async function request(method, path, body) {
  const token = sessionStorage.getItem("token");
  const headers = new Headers(token ? { Authorization: `Bearer ${token}` } : {});
  const isForm = body instanceof FormData;
  if (body && !isForm) headers.set("Content-Type", "application/json");
  const response = await fetch(`/api/${path}`, {
    method,
    headers,
    body: isForm ? body : JSON.stringify(body),
  }).catch(() => {
    throw new ApiError(t("The server does not answer. Is “sang serve” still running?"), 0);
  });
  if (response.status === 401) {
    if (token === sessionStorage.getItem("token")) await (asking ??= askForToken(token !== null));
    return request(method, path, body);
  }
  if (response.ok) return response.json();
  // A proxy's refusal may not be JSON.
  const refusal = await response.json().catch(() => ({}));
  throw new ApiError(refusal.error ?? `HTTP ${response.status}`, response.status);
}

/** @type {(path: string, query?: Record<string, string>) => Promise<any>} */
export const get = (path, query) =>
  request("GET", query ? `${path}?${new URLSearchParams(query)}` : path);

/** @type {(path: string, body: object) => Promise<any>} */
export const post = (path, body) => request("POST", path, body);

/** @param {string} path */
export const remove = (path) => request("DELETE", path);

/** @param {string} id */
export const documentPath = (id) => `documents/${encodeURIComponent(id)}`;
