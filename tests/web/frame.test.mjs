import assert from "node:assert/strict";
import { test } from "node:test";
import { Site, classify, follow, press, sample, sampleSite, see } from "./site.mjs";

const FOOTBALL = "Đội tuyển thắng trận chung kết nhờ bàn thắng của tiền đạo";

test("The frame", async (t) => {
  const site = await sampleSite(t);

  await t.test("speaks Vietnamese to a Vietnamese phone, and fits it in every view", async () => {
    const width = 360;
    const page = await site.open("", { locale: "vi-VN", viewport: { width, height: 740 } });
    const fits = async (text) => {
      await see(page, text);
      assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), width);
    };
    await classify(page, FOOTBALL);
    await fits(/^\d+,\d%$/);
    await follow(page, "Tài liệu");
    await fits("1–25 trong số 90");
    await follow(page, "Gán nhãn");
    await fits("Bỏ qua");
    await follow(page, "Đánh giá");
    await press(page, "Đánh giá");
    await fits("Ma trận nhầm lẫn");
    await follow(page, "Phân cụm");
    await press(page, "Tìm chủ đề");
    await fits("bài có nhãn");
  });

  await t.test(
    "follows the system's theme, and remembers a choice of theme and language",
    async () => {
      const page = await site.open("", { colorScheme: "dark" });
      const isDark = () =>
        page.evaluate(() => getComputedStyle(document.body).backgroundColor.match(/\d+/)[0] < 128);
      assert.ok(await isDark());
      await press(page, "Light or dark");
      await press(page, "Tiếng Việt");
      await page.reload();
      await see(page, "Chưa có gì để sàng");
      assert.equal(await page.locator("html").getAttribute("lang"), "vi");
      assert.ok(!(await isDark()));
    },
  );

  await t.test("says when the server has gone", async () => {
    const page = await site.open();
    await see(page, "Nothing in the sieve yet");
    site.refusals.push("net::ERR_");
    await site.stop();
    await classify(page, FOOTBALL);
    await see(page.getByRole("alert"), "The server does not answer");
  });
});

test("A read-only server asks for its token, and offers no change", async (t) => {
  const site = new Site(t);
  const token = "a-token-for-this-test-only";
  site.sang("index", sample("pages"));
  await site.serve({ options: ["--read-only"], token });
  site.refusals.push("401");
  const page = await site.open("#/documents");
  for (const [typed, answer] of [
    ["wrong", "That token was refused"],
    [token, "1–25 of 90"],
  ]) {
    await page.locator("input[type=password]").fill(typed);
    await page.keyboard.press("Enter");
    await see(page, answer);
  }
  assert.equal(await page.locator(".drop-zone").count(), 0);
  await follow(page, "Label");
  await see(page, "This server is read-only.");
});

test("With only a model, there is only Classify", async (t) => {
  const site = new Site(t);
  site.sang("index", sample("pages"));
  site.sang("export", "--model", site.path("topics.sang"));
  await site.serve({ options: ["--model", site.path("topics.sang")] });
  const page = await site.open("#/documents");
  await classify(page, FOOTBALL);
  await see(page.locator(".verdict h2"), "sports");
  assert.deepEqual(await page.locator(".menu a").allTextContents(), ["Classify"]);
});
