// Clicks through a web page of each kind in Chromium, as on a phone, with and without its script.
// scripts/browser-test.sh runs it.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";

const PHONE = { width: 360, height: 560 };

const folder = mkdtempSync(join(tmpdir(), "oddments-pages-"));
const browser = await chromium.launch({ executablePath: process.env.CHROMIUM });
after(async () => {
  await browser.close();
  rmSync(folder, { recursive: true });
});

function run(command, ...more) {
  return execFileSync(process.env.ODDMENTS_CLI, [...command.split(" "), ...more], { stdio: "pipe" }).toString();
}

// Opens the page that a command writes. Any error in it, and any request for another file, fails the test.
async function open(context, command, options = {}) {
  const file = join(folder, "page.html");
  const answer = JSON.parse(run(command, "--json", "--output", file));
  const page = await browser.newPage({ viewport: PHONE, hasTouch: true, offline: true, ...options });
  await page.goto(pathToFileURL(file).href);

  const troubles = [];
  page.on("pageerror", (error) => troubles.push(error.message));
  page.on("console", (message) => troubles.push(message.text()));
  page.on("request", (request) => request.url().startsWith("data:") || troubles.push(request.url()));
  context.after(() => assert.deepEqual(troubles, []));
  return { page, answer };
}

// The frame that the address names, or else the first.
const inView = (page) => page.locator(new URL(page.url()).hash || "#puzzle");
const link = (page, name) => inView(page).getByRole("link", { name });
const heading = (page) => inView(page).locator("h2").innerText();
const hasChoices = async (page) => (await inView(page).locator(".choices a").count()) > 0;

// Does something that leads to another frame, and waits until that is shown.
async function turn(page, action) {
  const before = page.url();
  await action();
  await page.waitForURL((url) => url.href !== before);
  await inView(page).waitFor();
}

const tap = (page, name) => turn(page, () => link(page, name).tap());
// This is quicker than a tap, which has to wait until its frame has arrived.
const follow = (page, name) => turn(page, () => link(page, name).press("Enter"));
const press = (page, key) => turn(page, () => page.keyboard.press(key));

async function start(page, invitation) {
  await follow(page, "Show the answer");
  await follow(page, invitation);
}

// Nothing runs off the side, and the choices stand under the question.
async function assertFitsThePhone(page) {
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), page.viewportSize().width);
  const [caption, choices] = await Promise.all([".caption", ".choices"].map((part) => inView(page).locator(part).boundingBox()));
  assert.ok(caption.y + caption.height <= choices.y, "the buttons cover the question");
}

async function assertChoicesAreInView(page) {
  await assertFitsThePhone(page);
  const choices = await inView(page).locator(".choices").boundingBox();
  assert.ok(choices.y + choices.height <= page.viewportSize().height, "the buttons are out of view");
}

// The balls that "1–3, 7" stands for.
function ballsIn(list) {
  return list.split(", ").flatMap((range) => {
    const [first, last = first] = range.split("–").map(Number);
    return Array.from({ length: last - first + 1 }, (_, offset) => first + offset);
  });
}

// What a real balance would do, if it were loaded as the page says.
async function weigh(page, oddBall, excess) {
  const caption = await inView(page).locator(".caption").innerText();
  const [, left, right] = caption.match(/Put balls? (.+) on the left pan, and balls? (.+) on the right/);
  const tilt = excess * (ballsIn(left).includes(oddBall) - ballsIn(right).includes(oddBall));
  return ["Right pan goes down", "Pans balance", "Left pan goes down"][tilt + 1];
}

for (const javaScriptEnabled of [true, false]) {
  const how = javaScriptEnabled ? "with the script" : "without the script";

  for (const command of ["oddball 12 --number-from 1", "oddball 12 --number-from 1 --adaptive"]) {
    test(`every path ends at the right ball ${how}: ${command}`, async (context) => {
      const { page } = await open(context, command, { javaScriptEnabled });
      for (let ball = 1; ball <= 12; ball++) {
        for (const [excess, state] of [[1, "heavy"], [-1, "light"]]) {
          await start(page, "Start weighing");
          while (await hasChoices(page)) {
            await assertChoicesAreInView(page);
            await follow(page, await weigh(page, ball, excess));
          }
          assert.equal(await heading(page), `Ball ${ball} is ${state}`);
          assert.equal(await inView(page).locator(".so-far li").count(), 3);
          await follow(page, "Start again");
        }
      }
      // No path is left over that could end anywhere else.
      assert.equal(await page.locator("section[id^=weigh]:not(:has(.choices a))").count(), 24);
    });
  }

  test(`an egg plan finds the floor ${how}`, async (context) => {
    const { page } = await open(context, "eggdrop --eggs 2 --floors 100", { javaScriptEnabled });
    await start(page, "Start dropping");
    while (await hasChoices(page)) {
      await assertChoicesAreInView(page);
      const floor = Number((await heading(page)).match(/floor (\d+)/)[1]);
      await follow(page, floor >= 73 ? "It breaks" : "It survives");
    }
    assert.match(await heading(page), /\b73\b/);
  });

  test(`a double tap answers only one weighing ${how}`, async (context) => {
    const { page } = await open(context, "oddball 12 --adaptive", { javaScriptEnabled });
    await start(page, "Start weighing");
    const box = await link(page, "Pans balance").boundingBox();
    await page.waitForTimeout(600);
    // The frames are slowed down, so that the second tap comes early even on a busy computer.
    const devtools = await page.context().newCDPSession(page);
    await devtools.send("Animation.setPlaybackRate", { playbackRate: 0.01 });

    const touch = () => page.touchscreen.tap(box.x + box.width / 2, box.y + box.height / 2);
    await turn(page, touch);
    await touch();
    await page.waitForTimeout(200);
    assert.equal(await heading(page), "Weighing 2");
  });

  test(`the truth table opens in view, and a row leads to its answer ${how}`, async (context) => {
    const { page } = await open(context, "oddball 12", { javaScriptEnabled });
    await start(page, "Truth table");
    const firstRow = await inView(page).locator(".choices a").first().boundingBox();
    assert.ok(firstRow.y > 0 && firstRow.y + firstRow.height < PHONE.height);

    await follow(page, "Ball 7 is light");
    const again = await browser.newPage({ javaScriptEnabled });
    await again.goto(page.url());
    assert.ok(await again.getByRole("heading", { name: "Ball 7 is light" }).isVisible());
  });
}

test("without the script every frame shows, and each link names the one that it leads to", async (context) => {
  const { page } = await open(context, "oddball 12", { javaScriptEnabled: false });
  assert.equal(await page.locator("section:visible").count(), await page.locator("section").count());

  const links = await page.locator("a").evaluateAll((all) => all.map((it) => [
    it.innerText.match(/Go to section (\d+)$/)[1],
    document.querySelector(`${it.hash} header`).innerText.match(/^Section (\d+)/)[1],
  ]));
  assert.ok(links.length > 100 && links.every(([named, reached]) => named === reached));
});

test("with the script one frame shows, and has no number", async (context) => {
  const { page } = await open(context, "oddball 12");
  await tap(page, "Show the answer");
  assert.equal(await page.locator("section:visible").count(), 1);
  assert.doesNotMatch(await page.locator("body").innerText(), /section/i);
});

test("the right arrow takes an outcome only once it is chosen", async (context) => {
  const { page } = await open(context, "oddball 3 --odd heavy");
  await press(page, "ArrowRight");
  await press(page, "ArrowRight");
  for (const key of ["ArrowRight", "ArrowRight", "ArrowDown", "ArrowDown"]) {
    await page.keyboard.press(key);
  }
  assert.equal(await heading(page), "Weighing 1");

  await press(page, "ArrowRight");
  assert.match(await inView(page).innerText(), /The pans balance/);
  await press(page, "ArrowLeft");
  assert.equal(await page.evaluate(() => document.activeElement.textContent), "Weighing 1");
});

test("the page's Back and the browser's Back go the same way", async (context) => {
  const { page } = await open(context, "oddball 12");
  await start(page, "Start weighing");
  await follow(page, "Pans balance");
  await follow(page, "Truth table");
  await follow(page, "Back");
  assert.equal(await heading(page), "Weighing 2");
  await turn(page, () => page.goBack());
  assert.equal(await heading(page), "Weighing 1");
});

test("Back stays on a page that was opened in the middle", async (context) => {
  const { page } = await open(context, "oddball 12");
  const middle = await browser.newPage();
  await middle.goto(`${page.url()}#weigh-bl`);
  await follow(middle, "Back");
  await follow(middle, "Back");
  assert.equal(await heading(middle), "Weighing 1");
});

for (const viewport of [PHONE, { width: 640, height: 320 }]) {
  test(`an argument can be read to its end, ${viewport.width} pixels wide`, async (context) => {
    const { page } = await open(context, "oddball 13 3", { viewport });
    const headings = [];
    await start(page, "See why");
    while (await hasChoices(page)) {
      await assertFitsThePhone(page);
      const sizes = await inView(page).locator("svg text").evaluateAll(
        (all) => all.map((text) => parseFloat(getComputedStyle(text).fontSize) * text.getScreenCTM().a),
      );
      assert.ok(Math.min(...sizes) > 10.9, `${await heading(page)} has labels of ${Math.min(...sizes)} pixels`);
      headings.push(await heading(page));
      await follow(page, "Next");
    }
    assert.ok(headings.some((words) => words.includes("Every first weighing")), headings.join("\n"));
  });
}

test("a chain solution can be followed until the puzzle is solved", async (context) => {
  const position = run("chain scramble --seed 1 --moves 10").trim();
  const { page, answer } = await open(context, `chain solve ${position} --fewest steps --time 60`);
  await start(page, "Start solving");
  for (let step = 1; step <= answer.steps; step++) {
    assert.ok((await heading(page)).startsWith(`Step ${step} of ${answer.steps}: `));
    await assertChoicesAreInView(page);
    await follow(page, "Next");
  }
  assert.equal(await heading(page), "The puzzle is solved");
});
