import { expect } from "vitest";
import { call, calls, chatServer, reply } from "../assistant/chat-server.mjs";
import { append, completeStep, never, plan } from "../assistant/scenarios.mjs";
import { BOAT, LIST, vaultFor } from "../assistant/vault.mjs";
import { AssistantPane } from "./assistant-pane.mjs";
import { eventually, test } from "./fixture.mjs";

const PHONE = { viewport: { width: 375, height: 667 }, hasTouch: true };

async function setUp(start, { device, settings } = {}) {
  const server = await chatServer();
  const obsidian = await start(vaultFor(server, "openai", settings), { server, device });
  return { server, obsidian, page: obsidian.page, pane: await AssistantPane.open(obsidian) };
}

test("a draft streams as plain text, and a reply fetches and runs nothing", async ({ start }) => {
  const { server, pane } = await setUp(start);
  const live = `<img src="${server.origin}/a"> ![b](${server.origin}/b) [c](${server.origin}/c) <script>throw 1</script>`;
  let draft;
  const midway = async () => {
    await pane.root.getByText("**Café** [[Kestrel]]").waitFor();
    draft = await pane.root.locator(".revenant-draft :is(a, strong, img)").count();
  };
  server.play({ text: `**Café** [[Kestrel]] ${live}`, midway });
  expect((await pane.ask("Hello")).reply).toContain(`<img src="${server.origin}/a">`);
  expect(draft).toBe(0);
  expect(await pane.root.locator("strong").innerText()).toBe("Café");
  expect(await pane.root.locator("img, script, [href], .revenant-draft").count()).toBe(0);
  expect(new Set(server.requests.map(({ path }) => path))).toEqual(new Set(["/v1/chat/completions"]));
});

test("what was typed survives a failure, a file that cannot be read, and Stop at a question", async ({ start }) => {
  const { server, pane } = await setUp(start);
  server.play({ status: 400, error: "small does not support tools", before: () => pane.input.fill("and more") });
  expect((await pane.ask("Varnish")).remarks).toContain("choose a model");
  expect(await pane.root.getByRole("link").allInnerTexts()).toEqual(["Lists/Chandlery"]);
  expect(await pane.input.inputValue()).toBe("Varnish\n\nand more");

  const binary = { name: "film.bin", mimeType: "video/mp4", buffer: Buffer.from([0, 255, 0, 128]) };
  await pane.root.locator("[type=file]").setInputFiles(binary);
  await pane.send("Second");
  await pane.root.getByRole("alert").getByText("film.bin cannot be read").waitFor();
  expect(await pane.input.inputValue()).toBe("Second");
  await pane.button("Remove film.bin").click();

  server.play(call("ask_user", { question: "Which quay?" }), call("ask_user", { question: "Why?" }));
  await pane.input.press("Enter");
  await pane.question.getByRole("textbox").fill("The north one");
  await pane.question.getByRole("textbox").press("Enter");
  await pane.question.getByText("Why?").waitFor();
  await pane.question.getByRole("textbox").fill("Because of the");
  await pane.stop();
  await eventually(() => pane.input.inputValue()).toBe("Because of the");
  expect(server.chats.at(-1).results[0].text).toContain("The north one");
});

test("notes, tags and folders complete, and Enter sends neither then nor in an input method", async ({ start }) => {
  const { server, obsidian, page, pane } = await setUp(start);
  const option = (name) => pane.root.getByRole("option", { name, exact: true });
  for (const [typed, label, key] of [
    ["看@marit å", "People/Marit Ås", "Enter"],
    ["#sai", "#sailing", "Tab"],
  ]) {
    await obsidian.type(typed);
    await option(label).waitFor();
    await page.keyboard.press(key);
  }
  await obsidian.type("/pro");
  await option("/Projects").click();
  await page.keyboard.press("Shift+Enter");
  const devTools = await page.context().newCDPSession(page);
  await devTools.send("Input.imeSetComposition", { text: "ふね", selectionStart: 2, selectionEnd: 2 });
  await devTools.send("Input.dispatchKeyEvent", { type: "rawKeyDown", key: "Enter", windowsVirtualKeyCode: 229 });
  await page.keyboard.insertText("船");
  const request = "看[[Marit Ås]] #sailing /Projects \n船";
  expect(await pane.input.inputValue()).toBe(request);
  server.play(reply("Yes."));
  await page.keyboard.press("Enter");
  await pane.root.locator(".revenant-reply").waitFor();
  expect(server.chats.map(({ body }) => JSON.parse(body).messages.at(-1).content)).toEqual([request]);
});

test("files are picked, pasted and dropped", async ({ start }) => {
  const { server, page, pane } = await setUp(start);
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), pane.button("Attach files").click()]);
  await chooser.setFiles({ name: "picked.pdf", mimeType: "application/pdf", buffer: Buffer.from("%PDF-1.7") });
  await pane.input.evaluate((field) => {
    const holding = (name, bytes) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([bytes], name));
      return transfer;
    };
    const clipboardData = holding("pasted.png", new Uint8Array([0x89, 0x50, 0x4e, 0x47]));
    field.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
    field.dispatchEvent(new DragEvent("drop", { dataTransfer: holding("dropped.txt", "High water"), bubbles: true }));
  });
  server.play(reply("Seen."));
  await pane.ask("Look");
  for (const part of ["data:application/pdf", "data:image/png", "High water"])
    expect(server.chats[0].body).toContain(part);
  expect(await pane.root.locator(".revenant-chat-request").innerText()).toBe(
    "Look\npicked.pdf\npasted.png\ndropped.txt",
  );
  expect(await pane.root.locator(".revenant-attachment").count()).toBe(0);
});

test("closing the pane stops the turn, and conversations and unsent text come back", async ({ start }) => {
  const { server, obsidian, page, pane } = await setUp(start);
  server.play(append(LIST, "- oil"), reply("Added."), { text: "Let me think about it", midway: never });
  await pane.ask("Add oil");
  await pane.button("New conversation").click();
  await pane.send("Think");
  await pane.root.locator(".revenant-draft").waitFor();
  await pane.input.fill("Not sent yet");
  await obsidian.closeView("revenant-assistant");
  await eventually(() => server.chats.at(-1).isClosed).toBe(true);
  await eventually(async () => Object.values(await obsidian.files()).join()).toContain("Stopped.");

  await AssistantPane.open(obsidian);
  await pane.root.getByText("Stopped. You can go on").waitFor();
  expect(await pane.root.locator(".revenant-reply").innerText()).toMatch(/^Let/);
  expect(await pane.input.inputValue()).toBe("Not sent yet");
  await pane.button("Reopen a conversation").press("Enter");
  await obsidian.dialog.getByRole("textbox").fill("oil");
  await page.keyboard.press("Enter");
  await pane.root.getByText(`Edit ${LIST}`).click();
  expect(await pane.root.locator("ins").innerText()).toBe("+- oil");
  expect(await pane.undo()).toBe("Undid 1 change.");
});

test("on a phone the plan, an approval and Stop are in sight together, and Enter is a new line", async ({ start }) => {
  const { server, pane } = await setUp(start, { device: PHONE });
  await pane.input.press("Enter");
  expect(await pane.input.inputValue()).toBe("\n");
  const tasks = Array.from({ length: 9 }, (_, index) => `Task ${index + 1}`);
  const wide = `${"unbroken".repeat(30)}\n\n${"A long paragraph. ".repeat(80)}`;
  const steps = [1, 2, 3, 4, 5].map(completeStep);
  server.play(plan(...tasks), ...steps, { text: wide, ...call("list") }, calls(call("trash_note", { path: LIST })));
  await pane.root.getByLabel("Plan", { exact: true }).check();
  await pane.send("Tidy up");
  await pane.approval.waitFor();
  const isInSight = (element) => {
    const { left, top, width, height } = element.getBoundingClientRect();
    return element.contains(document.elementFromPoint(left + width / 2, top + height / 2));
  };
  const parts = [pane.root.getByText("Plan: 5 of 9 done"), pane.root.getByText("Task 6"), pane.button("Stop")];
  for (const part of [...parts, pane.button("Decline")]) expect(await part.evaluate(isInSight), `${part}`).toBe(true);
  const overflow = await pane.root
    .locator(".revenant-chat-scroll")
    .evaluate((log) => log.scrollWidth - log.clientWidth);
  expect(overflow).toBe(0);
});

test("a double click approves one change, and not the next", async ({ start }) => {
  const { server, page, pane } = await setUp(start);
  server.play(calls(call("trash_note", { path: LIST }), call("trash_note", { path: BOAT })), reply("Done."));
  await pane.send("Tidy up");
  await pane.button("Approve").click();
  await pane.approval.getByText(`Trash ${BOAT}`).waitFor();
  await pane.button("Approve").hover();
  await page.mouse.down({ clickCount: 2 });
  await page.mouse.up({ clickCount: 2 });
  await pane.button("Decline").press("Enter");
  await pane.button("Send").waitFor();
  expect((await pane.latestTurn()).changes).toEqual([`Trash ${LIST}`]);
  expect(await pane.input.evaluate((field) => field === document.activeElement)).toBe(true);
});

test("without a model it explains the set-up, and its hits open their notes", async ({ start }) => {
  const obsidian = await start(vaultFor());
  const pane = await AssistantPane.open(obsidian);
  await pane.root.getByText("needs a language model").waitFor();
  await pane.send("dinghy");
  await pane.root.getByRole("link", { name: "Projects/Kestrel" }).click();
  await eventually(() => obsidian.shownLine()).toContain("I will keep the dinghy");
  expect(await pane.input.inputValue()).toBe("dinghy");
  expect(await obsidian.accesses("write")).toEqual([]);
});

test("the settings hold it read-only, and switch it off", async ({ start }) => {
  const { server, obsidian, pane } = await setUp(start, { settings: { assistantReadOnly: true } });
  const toggle = pane.root.getByLabel("Read-only");
  await eventually(async () => [await toggle.isChecked(), await toggle.isDisabled()]).toEqual([true, true]);
  await obsidian.syncSettings(JSON.stringify({ ...(await obsidian.settings()), assistantOn: false }));
  await pane.send("Hello");
  await pane.root.getByText("switched off").waitFor();
  expect(server.requests).toEqual([]);
});
