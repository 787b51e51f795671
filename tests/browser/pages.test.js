// Clicks through a web page of each kind in Chromium, as on a phone. scripts/browser-test.sh runs it.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";

const PHONE = { width: 360, height: 640 };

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
async function open(context, command) {
  const file = join(folder, "page.html");
  const answer = JSON.parse(run(command, "--json", "--output", file));
  const page = await browser.newPage({ viewport: PHONE, hasTouch: true, offline: true });
  await page.goto(pathToFileURL(file).href);

  const troubles = [];
  page.on("pageerror", (error) => troubles.push(error.message));
  page.on("console", (message) => troubles.push(message.text()));
  page.on("request", (request) => request.url().startsWith("data:") || troubles.push(request.url()));
  context.after(() => assert.deepEqual(troubles, []));
  return { page, answer };
}

const inView = (page) => page.locator("section:not([hidden])");
const button = (page, name) => inView(page).getByRole("button", { name });
const heading = (page) => inView(page).locator("h2").innerText();
const hasChoices = async (page) => (await inView(page).locator(".choices button").count()) > 0;

async function assertFitsThePhone(page) {
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), PHONE.width);
  const controls = await inView(page).locator(".controls").boundingBox();
  assert.ok(controls.y + controls.height <= PHONE.height + 1, "the buttons are out of view");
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

for (const command of ["oddball 12 --number-from 1", "oddball 12 --number-from 1 --adaptive"]) {
  test(`every path ends at the right ball: ${command}`, async (context) => {
    const { page } = await open(context, command);
    for (let ball = 1; ball <= 12; ball++) {
      for (const [excess, how] of [[1, "heavy"], [-1, "light"]]) {
        await button(page, "Start weighing").press("Enter");
        while (await hasChoices(page)) {
          await button(page, await weigh(page, ball, excess)).tap();
        }
        assert.equal(await heading(page), `Ball ${ball} is ${how}`);
        await assertFitsThePhone(page);
        await button(page, "Start again").press("Enter");
      }
    }
    // No path is left over that could end anywhere else.
    assert.equal(await page.locator("section[id^=weigh]:not(:has(.choices button))").count(), 24);
  });
}

test("a row of the truth table leads to its answer, which outlasts a reload", async (context) => {
  const { page } = await open(context, "oddball 12");
  await page.locator("summary", { hasText: "Truth table" }).tap();
  await page.getByRole("button", { name: "Ball 7 is light" }).tap();
  assert.equal(await heading(page), "Ball 7 is light");

  const again = await browser.newPage();
  await again.goto(page.url());
  assert.equal(await heading(again), "Ball 7 is light");
});

test("the arrow keys choose, go on and go back", async (context) => {
  const { page } = await open(context, "oddball 3 --odd heavy");
  for (const key of ["ArrowRight", "ArrowDown", "ArrowDown", "ArrowRight"]) {
    await page.keyboard.press(key);
  }
  assert.match(await inView(page).innerText(), /The pans balance/);
  await page.keyboard.press("ArrowLeft");
  assert.equal(await page.evaluate(() => document.activeElement.textContent), "Weighing 1");
});

test("an egg plan finds the floor", async (context) => {
  const { page } = await open(context, "eggdrop --eggs 2 --floors 100");
  await button(page, "Start dropping").tap();
  while (await hasChoices(page)) {
    await assertFitsThePhone(page);
    const floor = Number((await heading(page)).match(/floor (\d+)/)[1]);
    await button(page, floor >= 73 ? "It breaks" : "It survives").tap();
  }
  assert.match(await heading(page), /\b73\b/);
});

test("an argument can be read to its end", async (context) => {
  const { page } = await open(context, "oddball 13 3");
  const headings = [];
  await button(page, "See why").tap();
  while (await hasChoices(page)) {
    await assertFitsThePhone(page);
    headings.push(await heading(page));
    await button(page, "Next").tap();
  }
  assert.ok(headings.some((words) => words.includes("Every first weighing")), headings.join("\n"));
});

test("a chain solution can be followed until the puzzle is solved", async (context) => {
  const position = run("chain scramble --seed 1 --moves 10").trim();
  const { page, answer } = await open(context, `chain solve ${position} --fewest steps --time 60`);
  await button(page, "Start solving").tap();
  for (let step = 1; step <= answer.steps; step++) {
    assert.ok((await heading(page)).startsWith(`Step ${step} of ${answer.steps}: `));
    await assertFitsThePhone(page);
    await button(page, "Next").tap();
  }
  assert.equal(await heading(page), "The puzzle is solved");
});
