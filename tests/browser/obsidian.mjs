import { readFileSync } from "node:fs";
import { join } from "node:path";
import { buildSync } from "esbuild";
import { chromium } from "playwright-core";
import { DEMO_TODAY } from "../../scripts/lib/demo.mjs";
import { onPath, root } from "../../scripts/lib/shell.mjs";

const contentOf = (path) => readFileSync(join(root, path), "utf8");
const standIn = buildSync({
  entryPoints: [join(root, "tests/browser/stand-in/app.mjs")],
  bundle: true,
  globalName: "standIn",
  write: false,
}).outputFiles[0].text;

export function launchBrowser() {
  const executablePath = onPath("chromium", "chromium-browser", "google-chrome");
  if (!executablePath) throw new Error("The browser tests need chromium or google-chrome on the PATH.");
  const args = ["--disable-background-networking", "--disable-component-update", "--disable-sync"];
  return chromium.launch({ executablePath, args });
}

/** Runs in the page. Playwright's clock would also replace the timers and `performance`. */
function shiftDate(now) {
  const offset = Date.parse(now) - Date.now();
  window.Date = new Proxy(Date, {
    construct: (Real, given) => new Real(...(given.length > 0 ? given : [Real.now() + offset])),
  });
}

/** The built plugin in the stand-in: what a user can do, and what happens to the vault behind their back. */
export class Obsidian {
  errors = [];

  static async start(
    browser,
    files,
    { now = `${DEMO_TODAY}T12:00Z`, device, server, hasRealTimers, loadsPlugin = true, ...options } = {},
  ) {
    const page = await browser.newPage({ timezoneId: "UTC", locale: "en-US", offline: !server, ...device });
    // The page itself can reach the test's own server, and nothing else.
    const policy = `<meta http-equiv="content-security-policy" content="connect-src ${server?.origin ?? "'none'"}">`;
    const obsidian = new Obsidian(page, options.configDir);
    await page.exposeFunction("sendFromApp", (request) => obsidian.#send(request, server));
    if (hasRealTimers) await page.evaluate(shiftDate, now);
    else await page.clock.install({ time: new Date(now) });
    await page.setContent(
      `<!doctype html>${policy}<style>${contentOf("tests/browser/stand-in/theme.css")}${contentOf("dist/styles.css")}</style><body>`,
    );
    await page.addScriptTag({ content: standIn });
    await page.evaluate(
      ([setup, source, manifest]) => {
        window.app = new window.standIn.App(JSON.parse(setup));
        return source && window.app.loadPlugin(source, JSON.parse(manifest));
      },
      [
        JSON.stringify({ files, ...options }),
        loadsPlugin && contentOf("dist/main.js"),
        contentOf("dist/manifest.json"),
      ],
    );
    return obsidian;
  }

  constructor(page, configDir = ".obsidian") {
    this.page = page;
    this.settingsPath = `${configDir}/plugins/revenant/data.json`;
    this.dialog = page.getByRole("dialog");
    this.editor = page.getByRole("textbox", { name: "Editor" });
    page.setDefaultTimeout(15_000);
    page.on("pageerror", (error) => this.errors.push(error.message));
  }

  async command(name) {
    await this.page.keyboard.press("Control+p");
    await this.page.getByRole("option", { name, exact: true }).click();
  }

  /** Runs a command, and returns the text of the notice that it ends with. */
  async run(name, ending = "Added to today's note") {
    await this.dismissNotices();
    await this.command(name);
    return this.notice(ending).innerText();
  }

  click(name, scope = this.page) {
    return scope.getByRole("button", { name, exact: true }).click();
  }

  notice(hasText) {
    return this.page.locator(".notice", { hasText });
  }

  dismissNotices() {
    return this.page.locator(".notice").evaluateAll((notices) => notices.forEach((notice) => notice.click()));
  }

  /** The text of the line that the editor was last scrolled to. */
  shownLine() {
    return this.editor.getAttribute("data-shown-line");
  }

  /** Clicks into the editor, and walks to the end of a line. */
  async putCursorAfter(text) {
    await this.editor.click();
    await this.editor.evaluate((area, text) => {
      const end = area.value.indexOf(text) + text.length;
      area.setSelectionRange(end, end);
    }, text);
  }

  type(text) {
    return this.page.keyboard.type(text);
  }

  open(path, mode = "source") {
    return this.#inApp(
      ({ workspace, vault }, path, mode) =>
        workspace.getLeaf(false).openFile(vault.getFileByPath(path), { state: { mode } }),
      path,
      mode,
    );
  }

  read(path) {
    return this.#inApp(({ disk }, path) => disk.files.get(path), path);
  }

  /** Every file, hidden or not, by its path. */
  files() {
    return this.#inApp(({ disk }) => Object.fromEntries(disk.files));
  }

  folders() {
    return this.#inApp(({ vault }) => vault.getAllFolders().map(({ path }) => path));
  }

  closeView(type) {
    return this.#inApp(({ workspace }, type) => workspace.getLeavesOfType(type)[0].detach(), type);
  }

  async settings() {
    return JSON.parse((await this.read(this.settingsPath)) ?? "{}");
  }

  /** Every access to the disk so far, such as "read Notes/A.md". */
  accesses(kind = "") {
    return this.#inApp(({ disk }, kind) => disk.log.filter((access) => access.startsWith(kind)), kind);
  }

  write(path, text) {
    return this.#inApp(
      async ({ vault }, path, text) => {
        const file = vault.getFileByPath(path);
        await (file ? vault.modify(file, text) : vault.create(path, text));
      },
      path,
      text,
    );
  }

  delete(path) {
    return this.#inApp(({ vault }, path) => vault.delete(vault.getFileByPath(path)), path);
  }

  /** Each further path is another rename, with no time in between. */
  rename(from, ...paths) {
    return this.#inApp(
      async ({ vault }, from, paths) => {
        const entry = vault.getAbstractFileByPath(from);
        for (const path of paths) await vault.rename(entry, path);
      },
      from,
      paths,
    );
  }

  /** As when sync brings settings from another device. */
  syncSettings(text) {
    return this.#inApp(
      ({ disk, plugin }, path, text) => {
        disk.files.set(path, text);
        plugin.onExternalSettingsChange();
      },
      this.settingsPath,
      text,
    );
  }

  /** Without a message, the access works again. */
  fail(access, message) {
    return this.#inApp(({ disk }, access, message) => void (disk.faults[access] = message), access, message);
  }

  /** Starts `work`, stops it at an access to the disk, and lets it go on after `meanwhile`. */
  async interrupt(access, work, meanwhile) {
    const before = await this.#inApp(({ disk }, access) => (disk.hold(access), disk.log.length), access);
    await work();
    await this.page.waitForFunction(
      ([access, before]) => window.app.disk.log.includes(access, before),
      [access, before],
    );
    await meanwhile();
    await this.#inApp(({ disk }, access) => disk.release(access), access);
  }

  /** The app sends from outside the page, free of CORS. Any address but the test's own server fails the test. */
  async #send({ url, method, headers, body }, server) {
    if (new URL(url).origin !== server?.origin) {
      this.errors.push(`A request to ${url}`);
      throw new Error("Only the test's own server may be called.");
    }
    const response = await fetch(url, { method, headers, body, redirect: "manual" });
    return { status: response.status, headers: Object.fromEntries(response.headers), text: await response.text() };
  }

  #inApp(work, ...details) {
    return this.page.evaluate(`(${work})(window.app, ...${JSON.stringify(details)})`);
  }
}
