import type { App } from "obsidian";
import type { Group, VaultInspection } from "../../pkg/revenant.js";
import { localToday } from "../core/dates";
import type { Progress } from "../core/feed";
import { grouped } from "./grouped";
import { LiveView, showView } from "./live-view";
import { NoteInspectionModal } from "./note-inspection-modal";
import { applyWithUndo, button } from "./notices";
import { drawTimeline } from "./timeline-chart";

const PAGE = 50;

/** What Revenant uses, what it leaves out, and why. */
export class InspectionView extends LiveView<VaultInspection> {
  static readonly type = "revenant-inspection";

  static show(app: App): Promise<void> {
    return showView(app, InspectionView.type, () => app.workspace.getLeaf("tab"));
  }

  getViewType(): string {
    return InspectionView.type;
  }

  getDisplayText(): string {
    return "How Revenant reads your vault";
  }

  override getIcon(): string {
    return "scan-search";
  }

  protected query(onProgress: Progress): Promise<VaultInspection> {
    return this.core.run({ kind: "inspect-vault", today: localToday(), inSlices: true }, { onProgress });
  }

  protected draw(vault: VaultInspection): void {
    const page = this.contentEl.createDiv("revenant-inspection");
    page.createEl("h2", { text: this.getDisplayText() });
    page.createEl("p", {
      text: `Of ${grouped(vault.notes)} ${vault.notes === 1 ? "note" : "notes"}, ${grouped(vault.usable)} ${vault.usable === 1 ? "is" : "are"} your own dated writing: ${grouped(vault.current)} current, and ${grouped(vault.past)} old enough to be quoted.`,
    });
    const counts = page.createDiv("revenant-counts");
    const { daily, decision, project, own } = vault.kinds;
    for (const [text, count] of Object.entries({
      Daily: daily,
      Decisions: decision,
      Projects: project,
      "Other writing": own,
    })) {
      const tile = counts.createDiv("revenant-side");
      tile.createEl("strong", { text: grouped(count) });
      tile.createDiv({ cls: "revenant-muted", text });
    }
    drawTimeline(page, vault);
    page.createEl("p", {
      cls: "revenant-muted",
      text: `Today's note: ${[vault.dailyFolder, vault.dailyFormat].filter(Boolean).join("/")}.md`,
    });
    for (const text of vault.warnings) page.createEl("p", { cls: "revenant-error", text });

    if (vault.suggestions.length > 0) page.createEl("h3", { text: "Changes to consider" });
    const suggestions = page.createDiv("revenant-choices");
    for (const suggestion of vault.suggestions)
      button(suggestions, suggestion.label, () => applyWithUndo(this.core, suggestion));

    this.drawGroups(page, "Excluded", vault.excluded);
    this.drawGroups(page, "Skipped", vault.skipped);
    this.drawGroups(page, "Not quoted", vault.withoutKind);
    this.drawGroups(
      page,
      "Read line by line",
      vault.recovered.length > 0 ? [{ reason: "frontmatter that is not valid YAML", paths: vault.recovered }] : [],
    );
  }

  private drawGroups(page: HTMLElement, title: string, groups: Group[]): void {
    if (groups.length > 0) page.createEl("h3", { text: title });
    paged(page.createDiv(), groups, (list, { reason, paths }) => {
      const details = list.createEl("details", "revenant-group");
      details.createEl("summary", {
        text: `${reason.charAt(0).toUpperCase()}${reason.slice(1)} (${grouped(paths.length)})`,
      });
      const drawPaths = (): void =>
        paged(details.createDiv("revenant-paths"), paths, (parent, path) => {
          button(parent, path, () => NoteInspectionModal.show(this.app, this.core, path));
        });
      details.addEventListener("toggle", drawPaths, { once: true });
    });
  }
}

/** A vault can have thousands of notes in one group. */
function paged<T>(parent: HTMLElement, items: T[], draw: (parent: HTMLElement, item: T) => void): void {
  for (const item of items.slice(0, PAGE)) draw(parent, item);
  if (items.length <= PAGE) return;
  const more = button(parent, `Show more (${grouped(items.length - PAGE)} left)`, () => {
    more.buttonEl.remove();
    paged(parent, items.slice(PAGE), draw);
  });
}
