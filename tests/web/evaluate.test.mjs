import assert from "node:assert/strict";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { follow, press, sampleSite, see } from "./site.mjs";

test("Evaluate", async (t) => {
  const site = await sampleSite(t);
  const page = await site.open("#/evaluate");

  await t.test("gives the accuracy that the command line does, and the curves", async () => {
    await press(page, "Evaluate");
    const { accuracy } = JSON.parse(site.sang("eval", "--folds", "5", "--json"));
    assert.equal(
      await page.locator(".figures strong").first().textContent(),
      `${(100 * accuracy).toFixed(1)}%`,
    );
    assert.equal(await page.locator(".pair .curve").count(), 2);
  });

  await t.test("a cell opens its documents, by keyboard too", async () => {
    await page.getByRole("button", { name: "travel, predicted as travel" }).press("Enter");
    await page.locator(".cell-documents .link").first().click();
    await see(page.getByRole("dialog"), "pages/travel/");
    await page.keyboard.press("Escape");
  });

  await t.test("puts runs side by side, and has them after a reload", async () => {
    await page.getByLabel("auto", { exact: true }).uncheck();
    await page.getByLabel("knn", { exact: true }).check();
    await page.getByText("Settings", { exact: true }).click();
    await page.getByLabel("k", { exact: true }).fill("3");
    await page.getByLabel("Test on").selectOption("split");
    await press(page, "Evaluate");
    await see(page.locator(".runs"), /a held-out part · \d+ documents · k=3/);
    await page.reload();
    await see(page.locator(".runs"), "2. knn");
    await press(page, "1. auto");
    await see(page.locator("header"), "5-fold cross-validation · 80 documents");
  });

  await t.test("says why a setting is refused", async () => {
    site.refusals.push("400");
    await page.getByText("Settings", { exact: true }).click();
    await page.getByLabel("c", { exact: true }).first().fill("plenty");
    await press(page, "Evaluate");
    await see(page.getByRole("alert"), "plenty");
  });

  await t.test("draws a tree, whose branches close and open", async () => {
    await follow(page, "Decision tree");
    await press(page, "Grow a tree");
    const nodes = page.locator(".tree .node");
    await see(nodes.first(), "16 of 80");
    await see(page, /^has “/);
    const shown = await nodes.count();
    await nodes.first().click();
    assert.equal(await nodes.count(), 1);
    await nodes.first().click();
    assert.equal(await nodes.count(), shown);
  });

  await t.test("the same drawing code serves `eval --report`", async () => {
    site.sang("eval", "--folds", "3", "--report", site.path("report.html"));
    const report = await site.open(pathToFileURL(site.path("report.html")).href);
    await see(report, "3-fold cross-validation · 80 documents");
    await report.locator(".cell.wrong").first().click();
    await see(report.locator("h3"), "predicted as");
  });
});
