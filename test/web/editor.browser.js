// The editor as `parakeep serve` gives it, with the bundled model.
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { serve, TINY_MODEL } from "../server/running.js";
import { launch, openEditor, WAIT } from "./page.js";

let browser, server;
beforeAll(async () => {
  [browser, server] = await Promise.all([launch(), serve([])]);
});
afterAll(async () => {
  server?.child.kill();
  await browser?.close();
});

const open = (options) => openEditor(browser, server.url, options);
const TEXT = "I lost my credit card today.";

test("clicks and drags mark words, the result obeys them, and they survive edits and undo", async () => {
  const { page, area, marks, pointAt, sentences, button } = await open();
  await area.fill(TEXT);
  for (const expected of ["Keep: lost.", "Change: lost.", "", "Keep: lost.", "Change: lost."]) {
    await page.mouse.click(...(await pointAt("lost")));
    expect(await marks()).toBe(expected);
  }
  await page.mouse.move(...(await pointAt("credit")));
  await page.mouse.down();
  await page.mouse.move(...(await pointAt("card")), { steps: 3 });
  await page.mouse.up();
  expect(await marks()).toBe("Change: lost. Keep: credit card.");
  const [sentence] = await sentences();
  expect(sentence).toMatch(/credit card/i);
  expect(sentence).not.toMatch(/\blost\b/);
  expect(await page.locator(".output .kept").textContent()).toMatch(/^credit card$/i);
  expect(await page.locator(".output .new").count()).toBeGreaterThan(0);

  await area.press("Home");
  await page.keyboard.insertText("Hello there. ");
  expect(await marks()).toBe("Change: lost. Keep: credit card.");
  expect((await sentences())[1]).toBe(sentence);

  await area.press("Control+z");
  expect(await area.inputValue()).toBe(TEXT);
  await button("Undo").click();
  expect(await marks()).toBe("Change: lost.");
  await button("Redo").click();
  expect(await marks()).toBe("Change: lost. Keep: credit card.");
});

test("by keyboard alone: mark, step through versions, swap a word, ask why, and copy", async () => {
  const { page, marks, sentences, button, expectAccessible } = await open();
  const press = async (...keys) => {
    for (const key of keys) await page.keyboard.press(key);
  };
  const focused = () => page.locator(":focus");
  async function tabTo(target, key = "Tab") {
    for (let i = 0; i < 20 && (await target.and(focused()).count()) === 0; i++) await press(key);
    expect(await target.and(focused()).count()).toBe(1);
  }
  await focused().waitFor();
  await page.keyboard.insertText("The big house was quiet.\n");
  await press("ArrowUp", "Control+ArrowRight", "Control+ArrowRight", "Control+Enter", "Control+Enter");
  expect(await marks()).toBe("Change: big.");
  const [first] = await sentences();

  await tabTo(button("Next version of sentence 1"));
  await press("Enter");
  const [second] = await sentences();
  expect(second).not.toBe(first);

  await tabTo(page.locator(".word"), "Shift+Tab");
  await press("End", "Enter");
  const choices = page.getByRole("dialog").getByRole("button");
  await choices.first().waitFor();
  await expectAccessible();
  await press("ArrowDown");
  const swapped = second.replace(/[\w'’-]+(?=\W*$)/, await choices.nth(1).textContent());
  await press("Enter");
  expect(await sentences()).toEqual([swapped]);
  await page.locator(".word:focus").waitFor();

  await tabTo(page.getByRole("toolbar").getByRole("button"));
  await press("Home");
  expect(await page.locator(".caption").textContent()).toContain(`“${second.match(/[\w'’-]+/)[0]}” drew most on “`);
  expect(await page.locator(".attention .action").allTextContents()).toEqual(["", "Change", "", "", ""]);
  expect(await page.locator(".attention .chosen path").count()).toBeGreaterThan(0);

  await tabTo(button("Copy"), "Shift+Tab");
  await press("Enter");
  await button("Copied").waitFor();
  expect(await page.evaluate("navigator.clipboard.readText()")).toBe(`${swapped}\n`);
});

test("strength and soft mode are sent, stale requests are cancelled, and a failure can be retried", async () => {
  const { page, area, sentences, button, expectAccessible } = await open();
  const [held, cancelled] = [[], []];
  await page.route("**/v1/*", (route) => held.push(route));
  page.on("requestfailed", (request) => cancelled.push(request));
  await area.fill("Good morning.");
  await expect.poll(() => held.length, WAIT).toBe(1);
  await expectAccessible();
  await page.getByRole("slider").press("End");
  await page.getByRole("switch").check();
  await expect.poll(() => held.at(-1).request().postDataJSON(), WAIT).toMatchObject({ strength: 1, soft: true });
  await expect.poll(() => cancelled.includes(held[0].request()), WAIT).toBe(true);

  await held.at(-1).abort();
  expect(await page.getByRole("alert").textContent()).toContain("Cannot reach the server");
  await expectAccessible();
  await page.unroute("**/v1/*");
  await button("Try again").click();
  expect(await sentences()).toHaveLength(1);
});

test("in the dark on a phone: taps and drags mark, markup stays text, and what was not done has its reason", async () => {
  const phone = { colorScheme: "dark", viewport: { width: 320, height: 640 }, hasTouch: true, isMobile: true };
  const { page, area, marks, pointAt, sentences, button, expectAccessible } = await open(phone);
  await expectAccessible();
  await area.fill("Hello.\n\nPlease send `<img src=x>` to {name} today.");
  await area.blur();
  await page.touchscreen.tap(...(await pointAt("Hello")));
  await page.touchscreen.tap(...(await pointAt("{name}")));
  await button("Change").tap();
  const touch = await page.context().newCDPSession(page);
  const [from, to] = [await pointAt("Please"), await pointAt("send")].map(([x, y]) => [{ x, y }]);
  for (const [type, touchPoints] of Object.entries({ touchStart: from, touchMove: to, touchEnd: [] })) {
    await touch.send("Input.dispatchTouchEvent", { type, touchPoints });
  }
  await expect.poll(marks, WAIT).toBe("Keep: Hello. Keep: Please send. Change: {name}.");
  expect(await page.locator("textarea:focus").count()).toBe(0);

  expect((await sentences())[1]).toContain("`<img src=x>`");
  expect(await page.locator("main img").count()).toBe(0);
  const notes = await page.getByRole("listitem").allTextContents();
  expect(notes).toContain("Left “Hello.” unchanged. Every word is marked Keep.");
  expect(notes).toContainEqual(expect.stringMatching(/^Could not change “\{name\}”\. \w/));
  expect(await page.evaluate("document.documentElement.scrollWidth")).toBe(320);
  await expectAccessible();
});

test("a shared server's editor asks for the token", async () => {
  const shared = await serve(["--model", TINY_MODEL], { PARAKEEP_TOKEN: "s3cret" });
  onTestFinished(() => shared.child.kill());
  const { page, button, sentences, expectAccessible } = await openEditor(browser, shared.url);
  await button("A question").click();
  await page.getByLabel("Token").fill("guess");
  await expectAccessible();
  await button("Use token").click();
  await page.getByText("That token is wrong").waitFor();
  await page.getByLabel("Token").fill("s3cret");
  await button("Use token").click();
  expect(await sentences()).toHaveLength(1);
});
