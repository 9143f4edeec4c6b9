import assert from "node:assert/strict";
import { test } from "node:test";
import { Site, press, sample, see } from "./site.mjs";

/** Drags a folder from the disk onto the page. */
async function dropFolder(page, folder) {
  const session = await page.context().newCDPSession(page);
  const data = { items: [], files: [folder], dragOperationsMask: 1 };
  for (const type of ["dragEnter", "dragOver", "drop"])
    await session.send("Input.dispatchDragEvent", { type, x: 600, y: 300, data });
}

test("Documents", async (t) => {
  const site = new Site(t);
  await site.serve();
  const page = await site.open();
  const panel = page.getByRole("dialog", { name: "Document", exact: true });
  const counts = async () => (await site.api("documents")).labels;

  await t.test("an empty database shows how to begin, and takes a dropped folder", async () => {
    await see(page, "This database is empty");
    await dropFolder(page, sample("pages"));
    await see(page, "Added 90 documents.");
    await see(page, "1–25 of 90");
    assert.deepEqual(await counts(), {
      business: 16,
      health: 16,
      sports: 16,
      technology: 16,
      travel: 16,
    });
  });

  await t.test("turns pages, filters and searches", async () => {
    await press(page, "Next");
    await see(page, "26–50 of 90");
    await page.getByRole("radio", { name: "no label" }).check();
    await see(page, "1–10 of 10");
    await page.getByRole("searchbox").fill("zzqx");
    await see(page, "No document matches");
    await page.getByRole("searchbox").fill("Khách sạn ven biển");
    await see(page, "1–2 of 2");
  });

  await t.test("shows a document's text, terms and neighbours", async () => {
    await press(page, "Khách sạn ven biển báo doanh thu tăng");
    await see(panel.locator(".reading"), "Lượng du khách quốc tế");
    assert.equal(await panel.locator(".weights li").count(), 12);
    await panel.locator(".neighbours li").nth(4).waitFor();
  });

  await t.test("labels it, and undoes that", async () => {
    await panel.getByLabel("Label", { exact: true }).fill("travel");
    await page.keyboard.press("Enter");
    await see(panel.locator("header"), "travel");
    assert.equal((await counts()).travel, 17);
    await press(page, "Undo");
    await see(panel.locator("header"), "no label");
    assert.equal((await counts()).travel, 16);
  });

  await t.test("removes it only once that is confirmed", async () => {
    await press(panel, "Remove");
    await press(page.locator(".question"), "Cancel");
    assert.equal((await site.api("documents")).total, 90);
    await press(panel, "Remove");
    await press(page.locator(".question"), "Remove");
    await see(page, "Removed.");
    assert.equal((await site.api("documents")).total, 89);
  });

  await t.test("renames a label", async () => {
    await page.getByRole("radio", { name: "sports" }).check();
    await press(page, "Rename label");
    await page.locator(".question input").fill("thể thao");
    await page.keyboard.press("Enter");
    await see(page, "Changed the label of 16 documents.");
    assert.equal((await counts())["thể thao"], 16);
  });

  await t.test("sends a chosen folder in batches, and names what cannot be read", async () => {
    for (let i = 0; i < 520; i++) site.save(`more/farm/${i}.txt`, `harvest of field ${i}`);
    site.save("more/farm/broken.docx", "PK\x03\x04 cut short");
    await page.locator("input[webkitdirectory]").setInputFiles(site.path("more"));
    await see(page, "Added 520 documents.");
    await page.getByText("1 could not be read").click();
    await see(page, "broken.docx");
    assert.equal((await counts()).farm, 520);
  });
});
