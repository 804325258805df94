import { expect } from "vitest";
import { BOAT_TEXT } from "../assistant/vault.mjs";

/** Someone who uses the assistant through its pane. */
export class AssistantPane {
  static async open(obsidian) {
    await obsidian.command("Open the assistant");
    const pane = new AssistantPane(obsidian);
    await pane.button("Send").waitFor();
    return pane;
  }

  constructor(obsidian) {
    this.obsidian = obsidian;
    this.root = obsidian.page.locator(".revenant-assistant");
    this.input = this.root.getByRole("textbox", { name: "Request" });
    this.approval = this.root.getByRole("group", { name: "Approval" });
    this.question = this.root.getByRole("group", { name: "Question" });
  }

  button(name) {
    return this.root.getByRole("button", { name, exact: true });
  }

  async send(text) {
    await this.input.fill(text);
    await this.input.press("Control+Enter");
  }

  async ask(text, { plan = false, readOnly = false, isNew, answers = [], approves } = {}) {
    if (isNew) await this.button("New conversation").click();
    await this.root.getByLabel("Plan", { exact: true }).setChecked(plan);
    await this.root.getByLabel("Read-only").setChecked(readOnly);
    await this.send(text);
    const approvals = [];
    for (;;) {
      await this.approval.or(this.question).or(this.button("Send")).waitFor();
      if (await this.question.isVisible()) await this.button(answers.shift()).click();
      else if (await this.approval.isVisible()) {
        approvals.push(await this.approval.innerText());
        await this.button(approves ? "Approve" : "Decline").click();
      } else return { approvals, ...(await this.latestTurn()) };
    }
  }

  latestTurn() {
    return this.root.getByRole("log").evaluate((log) => {
      const items = [...log.children];
      const turn = items.slice(items.findLastIndex((item) => item.matches(".revenant-chat-request")));
      const all = (selector) =>
        turn.flatMap((item) => (item.matches(selector) ? [item] : [...item.querySelectorAll(selector)]));
      const texts = (selector) => all(selector).map(({ textContent }) => textContent);
      return {
        reply: texts(".revenant-reply").join("\n"),
        quotations: texts(".revenant-verdict").map((label) => label.split(" ")[0].toLowerCase()),
        actions: texts(".revenant-action"),
        plan: all(".revenant-task").map((task) => [task.textContent, task.matches(".is-done *")]),
        changes: texts(".revenant-changes summary"),
        remarks: texts(".revenant-remark").join("\n"),
      };
    });
  }

  async checkLinks() {
    const { obsidian, root } = this;
    const shown = (read) => expect.poll(read, { timeout: 15_000 });
    await root.getByRole("link", { name: "Marit Ås" }).press("Enter");
    await shown(() => obsidian.editor.inputValue()).toContain("Marit crews");
    await root.getByRole("link", { name: /Mooring/ }).click();
    await shown(() => obsidian.editor.inputValue()).toBe(BOAT_TEXT);
    await shown(() => obsidian.shownLine()).toBe("## Mooring");
    expect(await root.locator(".revenant-unresolved").allInnerTexts()).toEqual(["Harbour master"]);
  }

  stop() {
    return this.button("Stop").click();
  }

  async undo() {
    await this.button("Undo").last().click();
    await this.button("Send").waitFor();
    return (await this.latestTurn()).remarks;
  }

  /** Types in the editor, and leaves it unsaved. */
  async append(path, text) {
    await this.obsidian.open(path);
    await this.obsidian.editor.press("Control+End");
    await this.obsidian.type(text);
  }

  files() {
    return this.obsidian.files();
  }

  folders() {
    return this.obsidian.folders();
  }
}
