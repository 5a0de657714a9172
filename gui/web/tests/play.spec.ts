import { readFileSync, statSync } from "node:fs";
import { pathToFileURL } from "node:url";

import { aanca, expect, linkTo, test } from "./user";

test("a friend plays the computer, takes back, gets a hint and is told why", async ({ user, page }) => {
  const path = await user.openPlayable("central-point");
  expect(statSync(path).size).toBeLessThan(3_000_000);
  await expect(page.getByRole("heading", { name: "Central Point Chess", level: 1 })).toBeVisible();
  await expect(page.getByRole("heading", { name: "Aanca (A)" })).toBeAttached();
  await user.pick("b2");
  await expect(user.square("b3")).toHaveAccessibleName("b3, empty, in reach");
  await user.pick("b4");
  await expect(user.status).toContainText(/Pawn.*b2/);
  await user.look("refusal");
  await user.pick("b2", "b3");
  await expect(user.moves).toHaveCount(2);
  await expect(user.status).toContainText(/Black played .*White to move/);
  await user.press("Hint");
  await expect(user.status).toContainText(/Try \S+\./);
  await expect(page.locator(".arrow")).toBeAttached();
  await user.look("hint");
  await user.press("Take back");
  await expect(user.moves).toHaveCount(0);
  await expect(user.square("b2")).toHaveAccessibleName("b2, White Pawn");
});

test("pointing at a piece shows its move from that square", async ({ user, page }) => {
  await user.openPlayable("chess37");
  const rook = page.getByRole("button", { name: /, Black Rook$/ }).first();
  const square = (await rook.getAttribute("aria-label"))!.split(",")[0];
  await (user.hasTouch ? rook.tap() : rook.hover());
  await expect(page.locator(".piece-card")).toContainText(`Rook on ${square}`);
  await expect(page.locator(".piece-card")).toContainText("When it stands in the centre");
  await user.look("pointing");
});

test("two people drag, promote and mate, and the record replays", async ({ user, page }) => {
  await user.openPlayable("chess", "--fen", "7k/P5pp/8/8/8/8/8/K7 w - - 0 1");
  await user.playWithFriend();
  await user.drag(user.square("a7"), user.square("a8"));
  await expect(page.getByRole("group", { name: "Choose" })).toBeVisible();
  await user.look("promotion");
  await user.press("Rook");
  await expect(user.status).toContainText("White played a8=R#");
  await user.look("mate");
  await user.press("Send or save…");
  await user.look("share");
  const record = await user.download("Save the game (PGN)");
  expect(readFileSync(record, "utf8")).toContain("1. a8=R# 1-0");
  expect(aanca("replay", record)).toContain("checkmate");
});

test("the computer opens when one takes Black, and answers a move made after looking back", async ({ user, page }) => {
  await user.openPlayable("gardner");
  await page.getByLabel("Who plays Black").selectOption("Person");
  await page.getByLabel("Who plays White").selectOption("Computer, level 1 (beginner)");
  await expect(user.moves).toHaveCount(1);
  const [a1, a5] = [await user.square("a1").boundingBox(), await user.square("a5").boundingBox()];
  expect(a1!.y).toBeLessThan(a5!.y);
  await page.getByLabel("Who plays White").selectOption("Person");
  await user.press("New game");
  await page.getByLabel("Who plays Black").selectOption("Computer, at random");
  await user.pick("a2", "a3");
  await expect(user.moves).toHaveCount(2);
  await user.press("To the start");
  await user.pick("e2", "e3");
  await expect(user.moves.first()).toHaveText("1. e3");
  await expect(user.moves).toHaveCount(2);
});

test("drops, placements and the games' own looks", async ({ user, page }) => {
  await user.openPlayable("shogi", "--moves", "c4 g6 Bxh8+ Sxh8");
  await user.look("shogi");
  await user.drag(page.getByRole("button", { name: /^Sente Bishop, 1 in hand/ }), page.locator(".cell").nth(40));
  await expect(user.moves).toHaveCount(5);
  await page.getByLabel("International pieces and notation").check();
  await expect(user.moves.last()).toContainText("B@e5");

  await page.goto("about:blank");
  await user.openPlayable("duck");
  await user.playWithFriend();
  await user.pick("e2", "e4");
  await expect(page.getByRole("button", { name: "Cancel the move" })).toBeVisible();
  await user.pick("e5");
  await expect(user.square("e5")).toHaveAccessibleName(/Duck/);
});

test("the keyboard alone, or a screen reader's clicks, can play @once", async ({ user, page }) => {
  await user.openPlayable("chess");
  await user.playWithFriend();
  await page.getByLabel("Who plays Black").focus();
  for (const key of ["Tab", "ArrowRight", "Enter", "ArrowUp", "ArrowUp", "ArrowRight"]) await page.keyboard.press(key);
  await expect(page.locator(":focus")).toHaveAccessibleName("c3, empty, in reach");
  await user.look("keyboard");
  await page.keyboard.press("Space");
  await expect(user.status).toContainText("White played Nc3. Black to move");
  for (const square of ["e7", "e5"]) await user.square(square).dispatchEvent("click");
  await expect(user.moves).toHaveText(["1. Nc3", "e5"]);
  await page.getByLabel("Type a move").fill("Ke2");
  await page.keyboard.press("Enter");
  await expect(user.status).toContainText("e2");
  await page.keyboard.type("e4\n");
  await expect(user.moves).toHaveText(["1. Nc3", "e5", "2. e4"]);
});

test("two people play by post, and a reload loses nothing", async ({ user, page }) => {
  const address = pathToFileURL(await user.openPlayable("chess")).href;
  await user.playWithFriend();
  await user.pick("e2", "e4");
  await expect(user.moves).toHaveCount(1);
  const link = await user.copy("Copy link");
  await page.goto("about:blank");
  await page.goto(link);
  await expect(user.status).toContainText("White played e4. Black to move");
  await user.pick("c7", "c5");
  await expect(user.moves).toHaveCount(2);
  await user.touch(page.getByRole("link", { name: "Pieces" }));
  await expect(page).not.toHaveURL(link);
  await page.goBack();
  await page.reload();
  await expect(user.moves).toHaveText(["1. e4", "c5"]);
  const text = await user.copy("Copy moves");
  expect(text).toBe("1. e4 c5");
  await page.goto("about:blank");
  await page.goto(address);
  await user.paste(`${text} 2. Nf3`);
  await expect(user.moves).toHaveText(["1. e4", "c5", "2. Nf3"]);
  await user.paste(`Your move! ${linkTo({ title: "Shogi", moves: "c3c4" })}`);
  await expect(page.getByRole("dialog")).toContainText("those moves are for 'Shogi', and this is 'Chess'");
});

test("it plays in a frame that is allowed nothing but scripts", async ({ user, page }) => {
  await user.openPlayable("chess37");
  const host = user.write(
    "blog.html",
    `<meta name="viewport" content="width=device-width"><iframe src="game.html" sandbox="allow-scripts" style="width:95%;height:700px"></iframe>`,
  );
  await page.goto(pathToFileURL(host).href);
  const frame = page.frameLocator("iframe");
  await frame.getByLabel("Type a move").fill("Ke9");
  await frame.getByLabel("Type a move").press("Enter");
  await expect(frame.locator(".status .refusal")).toContainText("e9");
  await frame.getByLabel("Who plays White").selectOption("Computer, level 2");
  await expect(frame.locator(".move-list button").nth(2)).toBeAttached();
});

test("it carries parents, drawings and a network, and a stranger's words stay text @once", async ({
  user,
  page,
  baseURL,
}) => {
  const words = `</script><!--aanca:game--><img src=${baseURL}/stolen onerror=alert(1)>`;
  user.write(
    "game/lib/base.variant",
    `variant "Base" extends gardner\npiece Knight N { leap (2,1); icon from "art/imp.svg" }\n`,
  );
  user.write(
    "game/lib/art/imp.svg",
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9" onload="alert(2)"><style>@import url(${baseURL}/stolen);</style><circle id="imp" cx="4" cy="4" r="4"/></svg>`,
  );
  const file = user.write(
    "game/odd.variant",
    `variant "${words}" extends "lib/base.variant"\nabout "${words}"\nzone "<b>hill" = c3\n`,
  );
  aanca("train", file, "--seconds", "2");
  const path = await user.openPlayable(file);
  await expect(page.getByRole("heading", { level: 1 })).toHaveText(words);
  await expect(page.locator(".zones")).toHaveText("<b>hill");
  const parcel = JSON.parse((await page.locator("#game").textContent())!);
  expect(Object.keys(parcel.files).sort()).toEqual([
    "lib/art/imp.svg",
    "lib/base.variant",
    "odd.network",
    "odd.variant",
  ]);
  expect(Buffer.from(parcel.files["odd.network"].base64, "base64")).toEqual(
    readFileSync(file.replace(".variant", ".network")),
  );
  expect(readFileSync(path, "utf8")).not.toContain(user.info.outputDir);
  const knight = decodeURIComponent((await page.locator('.board [data-square="1"]').getAttribute("href"))!);
  expect(Buffer.from(/base64,([^"]*)/.exec(knight)![1], "base64").toString()).toContain('id="imp"');
  await expect(user.status).toHaveText(/White to move/);
  await user.pick("a2", "a3");
  await expect(user.moves).toHaveCount(2);
});

test("the largest game's page is small too, and has all its diagrams @once", async ({ user, page }) => {
  expect(statSync(await user.openPlayable("chu-shogi")).size).toBeLessThan(3_000_000);
  const figures = aanca("export", "chu-shogi", "--format", "html").split("<figure>").length - 1;
  await expect(page.locator("figure > svg:not(:empty)")).toHaveCount(figures);
});
