import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { classify, press, sample, sampleSite, see } from "./site.mjs";

test("Classify", async (t) => {
  const site = await sampleSite(t);
  const page = await site.open();
  const verdict = page.locator(".verdict h2");

  await t.test("gives pasted HTML a label, marked evidence and similar documents", async () => {
    await classify(page, readFileSync(sample("new/bong-da.html"), "utf8"));
    assert.equal(await verdict.textContent(), "sports");
    assert.ok((await page.locator(".reading mark.for").allTextContents()).includes("trận"));
    assert.doesNotMatch(await page.locator(".reading").textContent(), /<\w/);
    await page.locator(".neighbours .link").first().click();
    await see(page.getByRole("dialog"), "pages/sports/");
    await page.keyboard.press("Escape");
  });

  await t.test("says when it knows no word", async () => {
    await classify(page, "zzqx wvvk");
    await see(page, "No label fits");
  });

  await t.test("lists several files, and shows the one that is chosen", async () => {
    const files = ["cup-final.html", "flu-vaccine.html"].map((name) => sample(`new/${name}`));
    await page.locator("input[type=file]").setInputFiles(files);
    await press(page, "flu-vaccine.html");
    assert.equal(await verdict.textContent(), "health");
    assert.match(await page.locator(".reading").textContent(), /vaccine/);
  });

  await t.test("takes a dropped file", async () => {
    const dataTransfer = await page.evaluateHandle(
      (text) => {
        const transfer = new DataTransfer();
        transfer.items.add(new File([text], "dropped.html"));
        return transfer;
      },
      readFileSync(sample("new/laptop-chip.html"), "utf8"),
    );
    await page.dispatchEvent("textarea", "drop", { dataTransfer });
    await see(verdict, "technology");
  });
});
