import assert from "node:assert/strict";
import { test } from "node:test";
import { Site, classify, follow, press, see } from "./site.mjs";

const TITLE = "<img src=x onerror=alert(1)><b>title</b> {n}";
const LABEL = "<b onclick=alert(2)>label";

test("A title and a label that are markup stay text in every view", async (t) => {
  const site = new Site(t);
  const title = TITLE.replaceAll("<", "&lt;");
  const html = (text) => `<title>${title}</title><p>${text} &lt;script>alert(3)&lt;/script>`;
  for (const word of ["barn", "plough", "tractor", "barley", "meadow", "orchard"]) {
    site.save(`pages/${LABEL}/${word} #?%.html`, html(`wheat harvest ${word}`));
    site.save(`pages/__proto__/${word}.txt`, `football goal match ${word}s`);
  }
  site.save(`pages/${LABEL}/copy.html`, html("wheat harvest barn!"));
  site.save(
    "pages/unlabeled/new.html",
    html("wheat harvest comes late, after rain and frost and hail"),
  );
  site.sang("index", site.path("pages"));
  await site.serve();
  const page = await site.open();
  const showsAsText = async (place, ...texts) => {
    for (const text of texts) await see(place, text);
    assert.equal(await page.locator("body :is(b, script, img[src=x])").count(), 0);
  };
  const main = page.locator("main");

  await classify(page, html("wheat harvest"));
  await showsAsText(main, TITLE, LABEL, "<script>alert(3)</script>");

  await follow(page, "Documents");
  await page.getByRole("radio", { name: LABEL }).check();
  await see(page, "1–7 of 7");
  await press(page, TITLE);
  await showsAsText(
    page.getByRole("dialog"),
    TITLE,
    LABEL,
    "#?%.html",
    "<script>alert(3)</script>",
  );
  await press(page, "Remove");
  await showsAsText(page.locator(".question"), TITLE);
  await press(page, "Cancel");
  await press(page, "Close");

  await follow(page, "Label");
  await showsAsText(page.locator(".queue"), TITLE, LABEL, "__proto__");
  await follow(page, "Duplicates");
  await showsAsText(page.locator(".findings"), TITLE, LABEL);

  await follow(page, "Evaluate");
  await press(page, "Evaluate");
  await page.getByRole("button", { name: `${LABEL}, predicted as ${LABEL}` }).click();
  await showsAsText(page.locator(".cell-documents"), TITLE, LABEL);
  await follow(page, "Decision tree");
  await press(page, "Grow a tree");
  await showsAsText(page.locator(".tree"), LABEL);

  await follow(page, "Clusters");
  await page.getByLabel("How many topics").fill("2");
  await press(page, "Find topics");
  await showsAsText(page.locator(".clusters"), TITLE, LABEL);
});
