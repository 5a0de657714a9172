import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";

import { aanca, expect, linkTo, test, type User } from "./user";

const camels = 'variant "Camels" extends chess\npiece Knight N { leap (3,1) }\n';

async function typeAtEnd(user: User, text: string) {
  await user.editor.focus();
  await user.page.keyboard.press("ControlOrMeta+End");
  await user.page.keyboard.insertText(text);
}

test("the gallery finds games, and Back returns to it", async ({ user, page }) => {
  await page.goto("/");
  await expect(
    page
      .getByRole("link", { name: /Central Point Chess/ })
      .locator("image")
      .first(),
  ).toBeAttached();
  await user.look("gallery");
  await page.getByLabel("Search the games").fill("GLINSKI");
  await user.touch(page.getByRole("link", { name: /^Gliński/ }));
  await user.pick("f5", "f6");
  await expect(user.moves).toHaveCount(2);
  await user.look("hexagons");
  await page.goBack();
  await expect(page.getByRole("link", { name: /Gliński.*A game,/ })).toBeVisible();
  await page.getByLabel("Search the games").fill("cannon 10x10");
  await expect(page.getByRole("link", { name: /^Shako/ })).toBeVisible();
  await expect(page.getByRole("link", { name: /^Chess37/ })).toBeHidden();
});

test("every sort of board is drawn", async ({ user, page }) => {
  for (const [game, cells] of Object.entries({
    xiangqi: 90,
    circular: 64,
    raumschach: 125,
    "chu-shogi": 144,
    omega: 104,
  })) {
    await page.goto(`/#game=${game}`);
    await expect(page.locator(".cell")).toHaveCount(cells);
    await user.look(game);
  }
  await user.tab("Rules");
  await expect(page.getByRole("heading", { name: "Wizard (W)" })).toBeAttached();
  await user.look("rules");
});

test("the board follows the text, which is completed, explained and mended", async ({ user, page }) => {
  await page.goto("/#game=chess");
  await user.playWithFriend();
  await user.tab("Text");
  await user.press("New variant");
  await expect(user.editor).toContainText('variant "My Chess" extends chess');
  await typeAtEnd(user, "piece Knight N { leep (3,1) }");
  await expect(page.locator(".problems")).toContainText("did you mean 'leap'");
  await expect(page.locator(".notice")).toContainText("Stale");
  await user.look("error");
  await user.touch(page.locator(".problems").getByRole("button", { name: /^[^L].*leap/ }));
  await expect(page.locator(".notice")).toHaveCount(0);
  await user.pick("b1");
  await expect(user.square("c4")).toHaveAccessibleName("c4, empty, in reach");
  await typeAtEnd(user, "\nwithout ");
  await page.keyboard.type("cast");
  await expect(page.getByRole("option", { name: /castling/ })).toBeVisible();
  await user.look("completion");
  await page.keyboard.press("Tab");
  await expect(user.editor).toContainText("without castling");
  await typeAtEnd(user, "\nexpect perft 1 = 7");
  await expect(page.locator(".problems")).toContainText("20");
  if (user.hasTouch) return;
  await page.locator(".word-piece").first().hover();
  await expect(page.locator(".tip")).toContainText("Knight");
});

test("a game is designed with no typing, and the command line agrees", async ({ user, page }) => {
  await page.goto("/");
  await user.press("Design your own");
  await user.press("Add a file");
  await expect(page.locator(".cell")).toHaveCount(72);
  await user.press("Add a piece from the library…");
  await expect(page.getByRole("dialog").locator("image").first()).toBeAttached();
  await user.look("library");
  await page.getByLabel("Search the pieces").fill("camel");
  await user.press(/^Camel\b/);
  await expect(page.getByRole("button", { name: "White Camel", exact: true })).toHaveAttribute("aria-pressed", "true");
  await user.pick("a3");
  await expect(user.square("a6")).toHaveAccessibleName("a6, Black Camel");

  await user.press("Draw a new piece…");
  await user.touch(user.square("g7", page.getByRole("dialog")));
  await expect(page.getByRole("dialog")).toContainText("leap (2,2)");
  await user.look("sketch");
  await user.press("OK");
  await expect(page.getByRole("button", { name: "White Hero", exact: true })).toHaveAttribute("aria-pressed", "true");
  await user.drag(user.square("c3"), user.square("d3"));
  await expect(user.square("d3")).toHaveAccessibleName("d3, White Hero");

  await user.press("Paint a new zone…");
  await user.press("Paint it");
  await expect(page.getByRole("button", { name: "Zone hill", exact: true })).toHaveAttribute("aria-pressed", "true");
  await user.pick("e4");
  await expect(page.locator(".zones")).toHaveText("hill");
  await user.look("design");
  await user.touch(page.getByText("Winning and castling"));
  await page.getByLabel("Castling", { exact: true }).selectOption("No castling");
  await expect(page.locator(".design-tab pre")).toContainText("without castling");
  await user.press("Undo");
  await expect(page.locator(".design-tab pre")).not.toContainText("without castling");
  await user.look("forms");

  await user.press("Send or save…");
  const file = await user.download("The rules' text");
  expect(aanca("why", file, "c3e5")).toContain("Hero");
  expect(aanca("moves", file)).toContain("a3b6");
});

test("a link holds the rules and the moves, and the studio saves the playable page", async ({ user, page }) => {
  await page.goto("/");
  await user.paste(camels);
  await user.playWithFriend();
  await user.pick("b1", "c4");
  await expect(user.moves).toHaveCount(1);
  const link = await user.copy("Copy link");
  expect(link).toMatch(/\/#link=1\.[\w-]{50,300}$/);
  await page.goto("about:blank");
  await page.goto(link);
  await expect(user.status).toContainText("White played Nc4. Black to move");
  await user.press("Send or save…");
  await user.look("exports");
  await page.goto(pathToFileURL(await user.download("Playable page")).href);
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Camels");
  await user.pick("g1", "f4");
  await expect(user.moves).toHaveCount(2);
});

test("several lines that arrive at once leave the rest of a long text alone", async ({ user, page }) => {
  await page.goto("/#game=central-point");
  await user.tab("Text");
  await typeAtEnd(user, "\nzone probe = c3\n");
  await expect(page.locator(".zones")).toHaveText("probe");
});

test("work outlasts a reload and a crash, even while its text is broken @once", async ({ user, page, context }) => {
  await page.goto("/");
  await user.paste(camels);
  await user.playWithFriend();
  await user.pick("b1", "c4");
  await user.tab("Text");
  await typeAtEnd(user, "zone half = ");
  await expect(page.locator(".notice")).toContainText("Stale");
  await page.reload();
  await expect(user.editor).toContainText("zone half =");
  await expect(user.square("c4")).toHaveAccessibleName("c4, White Knight");
  await typeAtEnd(user, "a1..h4");
  await expect(page.locator(".zones")).toHaveText("half");

  const session = await context.newCDPSession(page);
  await page.waitForTimeout(300);
  await Promise.all([
    page.waitForEvent("crash"),
    Promise.race([session.send("Page.crash").catch(() => null), page.waitForEvent("crash")]),
  ]);
  const again = await context.newPage();
  await again.goto("/");
  await again.getByRole("link", { name: /Camels.*Your variant/ }).click();
  await expect(again.locator(".zones")).toHaveText("half");
  await expect(again.locator(".move-list button")).toHaveText(["1. Nc4"]);
});

test("after one visit it works offline @once", async ({ user, page, context }) => {
  await page.goto("/");
  await page.waitForFunction(() => navigator.serviceWorker.controller !== null);
  await context.setOffline(true);
  await page.goto("about:blank");
  await page.goto("/#game=gardner");
  await user.pick("a2", "a3");
  await expect(user.moves).toHaveCount(2);
  await user.press("Send or save…");
  expect(await user.downloadText("Playable page")).toContain("<title>Gardner");
});

test("files open however they were saved, with the files that they need", async ({ user, page }) => {
  await page.goto("/");
  await user.press("Open…");
  const child = Buffer.from('\ufeffvariant "Für Elise" extends camels\r\nwithout castling\r\n', "utf16le");
  await user.chooseFiles("Open a file…", { "camels.variant": camels, "elise.variant": child });
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Für Elise");
  await user.playWithFriend();
  await user.pick("b1", "c4");
  await expect(user.moves).toHaveCount(1);
  await user.press("Send or save…");
  const record = readFileSync(await user.download("Save the game (PGN)"));
  await page.goto("/#game=shogi");
  await page.reload();
  await user.press("Open…");
  await user.chooseFiles("Open a file…", { "photo.png": Buffer.from([0x89, 0x50, 0x4e, 0x47, 1, 2, 3]) });
  await expect(page.getByRole("dialog")).toContainText("photo.png could not be opened: it is not plain text");
  await user.chooseFiles("Open a file…", { "game.pgn": record });
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Für Elise");
  await expect(user.moves).toHaveText(["1. Nc4"]);
});

test("other programs' games are imported by pasting", async ({ user, page }) => {
  await page.goto("/");
  await user.paste("[odd:chess]\nnoSuchSetting = 1\n");
  await expect(page.getByRole("dialog")).toContainText("noSuchSetting");
  await user.press("Import odd without that");
  await expect(user.status).toContainText(/Imported.*noSuchSetting/);
  await user.paste("[tiny:gardner]\nextinctionValue = loss\nextinctionPieceTypes = q\n[odd:nothing]\n");
  await user.press("odd (cannot be imported)");
  await expect(page.getByRole("dialog")).toContainText("the parent is neither");
  await user.look("import");
  await user.press("tiny");
  await expect(page.locator(".cell")).toHaveCount(25);
  await user.paste(
    "files=6 ranks=6 promoChoice=W symmetry=rotate\npawn::fmWfcF::a2-f2 war horse:W:WN:knight:b1,e1 king::K::c1",
  );
  await expect(user.square("b1")).toHaveAccessibleName(/b1, White war horse/i);
});

test("the fairness study finds what the command line does, and can be stopped @once", async ({ user, page }) => {
  await page.goto("/#game=gardner");
  await user.tab("Study");
  await page.getByLabel("Games", { exact: true }).fill("10");
  await user.press("Play them");
  await expect(page.getByText("The findings:")).toBeVisible();
  const words = (text: string) => text.split(/\s+/).join(" ");
  const verdict = await page.locator(".page p").first().innerText();
  expect(verdict).toMatch(/\d/);
  expect(words(aanca("selfplay", "gardner", "--games", "10"))).toContain(words(verdict));
  await user.look("study");
  await page.getByLabel("Games", { exact: true }).fill("50000");
  await user.press("Play them");
  await expect
    .poll(() => page.locator("progress").evaluate((bar: HTMLProgressElement) => bar.value))
    .toBeGreaterThan(0.0002);
  await user.press("Stop");
  await expect(page.getByText("The findings:")).toBeVisible();
});

test("no game is lost by pasting or designing, and the whole of one is sent @once", async ({ user, page }) => {
  await page.goto("/#game=chess");
  await user.playWithFriend();
  await user.pick("d2", "d4", "d7", "d5");
  await user.press("Back a move");
  expect(await user.copy("Copy moves")).toBe("1. d4 d5");
  await user.paste("1. d4 d5 2. c4");
  await expect(user.moves).toHaveCount(3);
  await user.paste("1. e4");
  await expect(user.moves).toHaveText(["1. e4"]);
  await user.tab("Design");
  await user.pick("e1");
  await expect(page.locator(".problems")).toContainText("royal");
  await page.reload();
  await expect(page.getByRole("tab", { name: "Design" })).toHaveAttribute("aria-selected", "true");
  await page.goBack();
  await expect(user.moves).toHaveText(["1. e4"]);
  await page.goBack();
  await expect(user.moves).toHaveText(["1. d4", "d5", "2. c4"]);
  await user.touch(page.getByRole("link", { name: "All games" }));
  await expect(page.locator(".own")).toHaveCount(3);
});

test("a tap is enough where only a disc can be dropped, and long moves go by taps", async ({ user, page }) => {
  await page.goto("/#game=flipello");
  await user.pick("a1");
  await expect(user.status.locator(".refusal")).toBeVisible();
  await user.pick("e3");
  await expect(user.moves).toHaveCount(2);
  await page.goto(`/${linkTo({ shipped: "crazyhouse", moves: "e4 d5 exd5 Qxd5" })}`);
  await user.press(/^White Pawn, 1 in hand/);
  await user.pick("e4");
  await expect(user.moves.last()).toContainText("@e4");
});
