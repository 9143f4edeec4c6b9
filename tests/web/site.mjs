// A real server on a new database, and Chromium looking at its page.
import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { createInterface } from "node:readline";

const root = join(import.meta.dirname, "../..");
const { chromium } = createRequire(join(root, "tools/web/"))("playwright-core");
const program = process.env.SANG_PROGRAM ?? join(root, "build/sang");

export const sample = (path) => join(root, "corpora/sample", path);

const launch = () =>
  chromium.launch({
    executablePath: execFileSync("sh", ["-c", "command -v chromium"], { encoding: "utf8" }).trim(),
    args: ["--disable-gpu", "--disable-quic"],
  });

export class Site {
  #folder = mkdtempSync(join(tmpdir(), "sang-page-"));
  #problems = [];
  #server;
  #browser;
  /** The statuses of the refusals that a test means to cause, which Chromium logs as errors. */
  refusals = [];

  /** A site that ends with the test, and fails it if the console had an error. */
  constructor(test) {
    test.after(async () => {
      await this.#browser?.close();
      await this.stop();
      rmSync(this.#folder, { recursive: true });
      assert.deepEqual(this.#problems, []);
    });
  }

  path = (name) => join(this.#folder, name);

  save(name, text) {
    mkdirSync(dirname(this.path(name)), { recursive: true });
    writeFileSync(this.path(name), text);
    return this.path(name);
  }

  #environment = () => ({ ...process.env, SANG_DB: this.path("db"), SANG_TOKEN: undefined });

  sang = (...words) => execFileSync(program, [...words, "--quiet"], { env: this.#environment() });

  async serve({ options = [], token } = {}) {
    this.#server = spawn(program, ["serve", "--port", "0", "--quiet", ...options], {
      env: { ...this.#environment(), SANG_TOKEN: token },
      stdio: ["ignore", "pipe", "inherit"],
    });
    for await (const line of createInterface(this.#server.stdout)) return (this.address = line);
    assert.fail("the server printed no address");
  }

  async stop() {
    if (this.#server?.kill()) await once(this.#server, "exit");
  }

  /** Opens an address, or a part of the server's page such as "#/label". */
  async open(where = "", browserOptions = {}) {
    this.#browser ??= await launch();
    const page = await this.#browser.newPage({ locale: "en-US", ...browserOptions });
    page.on("pageerror", (error) => this.#problems.push(error.stack));
    // A breach of the content security policy is among these.
    page.on("console", (message) => {
      const meant = this.refusals.some((status) => message.text().includes(status));
      if (message.type() === "error" && !meant) this.#problems.push(message.text());
    });
    await page.goto(new URL(where, this.address).href);
    return page;
  }

  /** What the server has, asked without the page. */
  api = async (path) => (await fetch(`${this.address}api/${path}`)).json();
}

/** A site that serves the sample's pages, indexed with these options. */
export async function sampleSite(test, ...options) {
  const site = new Site(test);
  site.sang("index", sample("pages"), ...options);
  await site.serve();
  return site;
}

export const press = (place, name) =>
  place.getByRole("button", { name, exact: true }).first().click();
export const follow = (place, name) => place.getByRole("link", { name, exact: true }).click();

/** Waits for the text to be on show. */
export const see = (place, text) =>
  place.getByText(text).filter({ visible: true }).first().waitFor();

export async function classify(page, text) {
  await page.locator("textarea").fill(text);
  await page.keyboard.press("Control+Enter");
}
