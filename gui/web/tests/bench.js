// Measures the pages and the package, and prints tables as Markdown.
//
//   node bench.js AANCA [FOLDER of fairy-stockfish-nnue.wasm]

import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, statSync } from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";

import { chromium } from "@playwright/test";
import { preview } from "vite";

import { Game } from "../dist/package/index.js";
import { launchOptions } from "./chromium.js";

const [program, peerFolder] = process.argv.slice(2);
const founding = ["central-point", "chess37"];
const aanca = (...words) => execFileSync(program, words, { encoding: "utf8", stdio: "pipe" });

async function median(runs, measure) {
  const figures = [];
  while (figures.length < runs) figures.push(await measure(figures.length));
  return figures.sort((one, other) => one - other)[runs >> 1];
}

async function seconds(work) {
  const start = performance.now();
  await work();
  return (performance.now() - start) / 1000;
}

/** What one of a page's global promises comes to. It fails if that takes as long as Playwright's other waits may. */
async function settled(page, name) {
  return (await page.waitForFunction((name) => globalThis[name], name)).jsonValue();
}

/** From the start of loading until a press on a piece has shown where it can go, with nothing cached. */
async function firstMove(browser, path) {
  const context = await browser.newContext();
  await context.addInitScript(() => {
    globalThis.ready = new Promise((resolve) => {
      let tried = 0;
      const pieces = () => document.querySelectorAll('.cell[aria-label*=", White "]');
      const look = () => {
        if (document.querySelector('[aria-label$="in reach"]')) return resolve(performance.now());
        // The last is a Pawn, or stands in front of them.
        if (pieces().length > 0 && tried++ === 0)
          [...pieces()].at(-1).dispatchEvent(new MouseEvent("click", { bubbles: true }));
        requestAnimationFrame(look);
      };
      requestAnimationFrame(look);
    });
  });
  const page = await context.newPage();
  await page.goto(pathToFileURL(path).href);
  const time = await settled(page, "ready");
  await context.close();
  return time;
}

/** From a key that changes the rules until the frame after the one that shows them. */
async function editTimes(browser, address, game) {
  const page = await browser.newPage({ serviceWorkers: "block" });
  await page.goto(`${address}#game=${game}`);
  await page.getByRole("tab", { name: "Text" }).click();
  await page.getByRole("textbox", { name: "The rules' text" }).focus();
  await page.keyboard.press("ControlOrMeta+End");
  await page.keyboard.insertText("\nzone probe = c3\n");
  for (const key of ["ArrowUp", "Home", ...Array(10).fill("ArrowRight")]) await page.keyboard.press(key);
  const times = [];
  for (let name = "probex"; times.length < 15; name += "x") {
    await page.evaluate((name) => {
      globalThis.shown = new Promise((resolve) => {
        const look = (start) => {
          if (!document.querySelector(".zones")?.textContent.includes(name)) requestAnimationFrame(() => look(start));
          else setTimeout(() => resolve(performance.now() - start));
        };
        addEventListener("keydown", (event) => look(event.timeStamp), { once: true, capture: true });
      });
    }, name);
    await page.keyboard.press("x");
    times.push(await settled(page, "shown"));
    await page.waitForTimeout(150);
  }
  await page.close();
  return times.sort((one, other) => one - other);
}

async function pages() {
  const folder = mkdtempSync(join(tmpdir(), "aanca-"));
  const browser = await chromium.launch(launchOptions);
  const server = await preview({ root: resolve(import.meta.dirname, ".."), mode: "studio", logLevel: "silent" });
  console.log("| Game | Page, MB | First move, ms | Edit, ms: median | Slowest |\n|---|--:|--:|--:|--:|");
  for (const game of [...founding, "chess"]) {
    const path = join(folder, `${game}.html`);
    aanca("export", game, "--format", "play", "-o", path);
    const first = await median(5, () => firstMove(browser, path));
    const edits = await editTimes(browser, server.resolvedUrls.local[0], game);
    const times = [first, edits[edits.length >> 1], edits.at(-1)].map(Math.round);
    console.log(`| ${game} | ${(statSync(path).size / 1e6).toFixed(2)} | ${times.join(" | ")} |`);
  }
  await Promise.all([browser.close(), server.close()]);
  rmSync(folder, { recursive: true });
}

async function searches() {
  console.log("\n| Game | Search, share of the native rate |\n|---|--:|");
  for (const name of [...founding, "chess", "xiangqi", "shogi"]) {
    const [game, nodes] = [new Game(name), 1_000_000];
    game.search({ nodes });
    const share = await median(3, () => {
      const native = JSON.parse(aanca("best", name, "--nodes", `${nodes}`, "--threads", "1", "--json"));
      const found = game.search({ nodes });
      return found.nodes / found.seconds / (native.nodes / native.seconds);
    });
    console.log(`| ${name} | ${Math.round(100 * share)}% |`);
  }
}

async function counts() {
  const start = createRequire(import.meta.url)(resolve(peerFolder, "stockfish.js"));
  const peer = await start({ wasmBinary: readFileSync(join(peerFolder, "stockfish.wasm")) });
  let hear;
  peer.addMessageListener((line) => hear(line));
  const ask = (answer, ...lines) =>
    new Promise((resolve) => {
      hear = (line) => line.startsWith(answer) && resolve(line);
      for (const line of lines) peer.postMessage(line);
    });
  console.log("\n| Game | Perft, million a second | The peer's | Ratio |\n|---|--:|--:|--:|");
  for (const [name, depth] of Object.entries({
    chess: 5,
    capablanca: 5,
    crazyhouse: 5,
    atomic: 5,
    xiangqi: 4,
    shogi: 5,
  })) {
    const game = new Game(name);
    const nodes = game.perft(depth);
    await ask("readyok", `setoption name UCI_Variant value ${name}`, "position startpos", "isready");
    const [ours, theirs] = [[], []];
    for (let run = 0; run < 3; run++) {
      ours.push(await seconds(() => game.perft(depth)));
      theirs.push(
        await seconds(async () => {
          const answer = await ask("Nodes searched", `go perft ${depth}`);
          if (!answer.endsWith(` ${nodes}`)) throw new Error(`the counts of ${name} differ: ${nodes}, and ${answer}`);
        }),
      );
    }
    const [rate, peerRate] = [ours, theirs].map((times) => nodes / Math.min(...times) / 1e6);
    console.log(`| ${name} | ${[rate, peerRate, rate / peerRate].map((figure) => figure.toFixed(1)).join(" | ")} |`);
  }
}

await pages();
await searches();
if (peerFolder) await counts();
// The peer's threads would keep Node alive.
process.exit();
