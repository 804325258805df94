import { type App, DropdownComponent, type WorkspaceLeaf } from "obsidian";
import type { CaptureReport } from "../../../pkg/revenant.js";
import type { Core } from "../../core/core";
import { localToday } from "../../core/dates";
import type { Progress } from "../../core/feed";
import { LiveView, showView } from "../live-view";
import { button } from "../notices";
import { insertMap } from "./insert-map";
import { drawList } from "./list";
import { drawMap } from "./map";
import { drawStats } from "./stats";

const TABS = ["List", "Map", "Stats"] as const;

/** Obsidian cannot open YAML files, so this shows them. */
export class CapturesView extends LiveView<CaptureReport> {
  static readonly type = "revenant-captures";

  static show(app: App): Promise<void> {
    return showView(app, CapturesView.type, () => app.workspace.getLeaf("tab"));
  }

  private tab: (typeof TABS)[number] = "List";
  private project?: string;
  private page = 0;
  private shown?: { report: CaptureReport; body: HTMLElement; width: number };
  /** Choosing a project draws everything anew, which would drop the keyboard's focus. */
  private isChoosing = false;

  constructor(
    leaf: WorkspaceLeaf,
    core: Core,
    private readonly capture: () => void,
  ) {
    super(leaf, core);
  }

  getViewType(): string {
    return CapturesView.type;
  }

  getDisplayText(): string {
    return "Captured bridges";
  }

  override getIcon(): string {
    return "waypoints";
  }

  override onResize(): void {
    super.onResize();
    const width = this.shown?.body.clientWidth;
    if (this.tab === "Map" && width && width !== this.shown?.width) this.drawBody();
  }

  protected async query(onProgress: Progress): Promise<CaptureReport> {
    const { project } = this;
    try {
      return await this.core.run({ kind: "report-captures", today: localToday(), project }, { onProgress });
    } catch (error) {
      // The chosen project may be gone, and an error would leave no way to choose another.
      if (project === undefined) throw error;
      this.project = undefined;
      return this.query(onProgress);
    }
  }

  protected draw(report: CaptureReport): void {
    const pane = this.contentEl.createDiv("revenant-captures");
    const bar = pane.createDiv("revenant-captures-bar");
    if (report.aliases.length > 0) this.drawControls(bar, report);
    button(bar, "Capture a bridge", this.capture).setCta();
    if (report.unreadable.length > 0) {
      const details = pane.createEl("details", { cls: "revenant-captures-unreadable" });
      const count = report.unreadable.length;
      details.open = count <= 3;
      details.createEl("summary", { text: `${count} ${count === 1 ? "file" : "files"} could not be read` });
      for (const { path, cause } of report.unreadable)
        details.createDiv({ cls: "revenant-muted", text: `${path}: ${cause}` });
    }
    this.shown = { report, body: pane.createDiv(), width: 0 };
    this.drawBody();
  }

  private drawControls(bar: HTMLElement, { aliases, project }: CaptureReport): void {
    const group = bar.createDiv({ cls: "revenant-captures-tabs", attr: { role: "group" } });
    const mark = (): void =>
      buttons.forEach((each, index) => each.setAttribute("aria-pressed", String(TABS[index] === this.tab)));
    const buttons = TABS.map(
      (tab) =>
        button(group, tab, () => {
          this.tab = tab;
          mark();
          this.drawBody();
        }).buttonEl,
    );
    mark();

    const filter = new DropdownComponent(bar).addOption("", "All projects");
    for (const alias of new Set(project ? [...aliases, project] : aliases)) filter.addOption(alias, alias);
    filter.setValue(project ?? "").onChange((alias) => this.choose(alias || undefined));
    filter.selectEl.setAttribute("aria-label", "Project");
    if (this.isChoosing) filter.selectEl.focus();
    this.isChoosing = false;
  }

  private choose(project: string | undefined): void {
    this.project = project;
    this.page = 0;
    this.isChoosing = true;
    this.refresh();
  }

  private drawBody(): void {
    if (!this.shown) return;
    const { report, body } = this.shown;
    body.empty();
    if (report.captures.length === 0) {
      const text = report.project
        ? `No bridges for ${report.project} yet.`
        : "No bridges yet. When you notice that one project feeds another, capture it in a line, such as “Garden -> Cookbook: the harvest decides the recipes”.";
      body.createEl("p", { cls: "revenant-muted", text });
    } else if (this.tab === "List") {
      drawList(body, report, this.page, (page) => (this.page = page));
    } else if (this.tab === "Stats") {
      drawStats(body, report);
    } else {
      drawMap(body, report, (project) => this.choose(project));
      button(body.createDiv("revenant-buttons"), "Insert as Mermaid", () =>
        insertMap(this.app, this.core, this.project),
      );
    }
    this.shown.width = body.clientWidth;
  }
}
