import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { Site, follow, press, sample, sampleSite, see } from "./site.mjs";

const labelsOf = async (site, id) => (await site.api(`documents/${encodeURIComponent(id)}`)).labels;

/** The id of the document that the queue shows, once it takes keys. */
const asked = (page) => page.locator(".queue:not([aria-busy]) header small").textContent();

test("The queue", async (t) => {
  const site = await sampleSite(t);
  const page = await site.open("#/label");
  const answer = async (key) => {
    const id = await asked(page);
    await page.keyboard.press(key);
    await page.locator(".queue:not([aria-busy])").waitFor();
    return id;
  };

  await t.test("a key gives a label, and U takes it back", async () => {
    await see(page, "Cross-validated on 80 labeled");
    const id = await answer("2");
    assert.deepEqual(await labelsOf(site, id), ["health"]);
    assert.notEqual(await answer("u"), id);
    assert.equal(await asked(page), id);
    assert.deepEqual(await labelsOf(site, id), []);
  });

  await t.test("undoing a skip leaves the label before it", async () => {
    const labeled = await answer("Enter");
    const skipped = await answer("s");
    await answer("u");
    assert.equal(await asked(page), skipped);
    assert.equal((await labelsOf(site, labeled)).length, 1);
  });

  await t.test("a new label moves no key, and typing it presses none", async () => {
    const id = await answer("n");
    await page.keyboard.type("autumn 1");
    await answer("Enter");
    assert.deepEqual(await labelsOf(site, id), ["autumn 1"]);
    assert.deepEqual(await labelsOf(site, await answer("1")), ["business"]);
  });

  await t.test("the accuracy is measured again, up to the last document", async () => {
    for (let left = 7; left > 0; left--) await answer("Enter");
    await see(page, "Nothing is left to ask");
    await see(page, "Cross-validated on 90 labeled");
    assert.ok((await page.locator(".accuracy circle").count()) >= 2);
  });
});

test("A wrong label is mended, and a copy removed", async (t) => {
  const site = new Site(t);
  const id = "pages/sports/doi-chu-nha-thang-nguoc-o-phut-bu-gio.html";
  const original = readFileSync(sample("pages/business/chuoi-ban-le-co-lai-tro-lai.html"), "utf8");
  site.save("more/business/copy.html", `${original}\n`);
  site.sang("index", sample("pages"));
  site.sang("index", site.path("more"), "--label", "business");
  site.sang("label", "health", id);
  await site.serve();

  const page = await site.open("#/label/errors");
  await press(page.getByRole("listitem").filter({ hasText: id }), "Relabel");
  await see(page, "Changed the label of 1 document.");
  assert.deepEqual(await labelsOf(site, id), ["sports"]);

  await follow(page, "Duplicates");
  await see(page, "2 copies");
  await press(page.getByRole("listitem").filter({ hasText: "copy.html" }), "Remove");
  await press(page.getByRole("dialog"), "Remove");
  await page.locator(".settled").waitFor();
  assert.equal((await site.api("documents")).total, 90);
});

test("With no labels, naming two clusters gives a classifier", async (t) => {
  const site = await sampleSite(t, "--unlabeled");
  const page = await site.open("#/label");
  await see(page, "There are no labels yet");
  await follow(page, "Classify");
  await follow(page, "Find topics");
  await page.getByLabel("How many topics").fill("4");
  await press(page, "Find topics");

  const sizes = {};
  for (const [i, name] of ["first", "second"].entries()) {
    const cluster = page.locator(".cluster").nth(i);
    sizes[name] = parseInt(await cluster.locator(".size").textContent());
    await cluster.getByLabel("Name this topic").fill(name);
    await page.keyboard.press("Enter");
    await see(cluster, "Named");
  }
  assert.equal(await page.locator(".cluster").count(), 4);
  assert.deepEqual((await site.api("documents")).labels, sizes);

  await follow(page, "Classify");
  await press(page, "Try a stored one");
  await see(page.locator(".verdict h2"), /^(first|second)$/);
});
