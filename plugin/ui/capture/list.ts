import type { CaptureReport, ListedCapture } from "../../../pkg/revenant.js";
import { grouped } from "../grouped";
import { button } from "../notices";

export function drawList(
  parent: HTMLElement,
  { captures, pageSize }: CaptureReport,
  firstPage: number,
  onTurn: (page: number) => void,
): void {
  const lastPage = Math.ceil(captures.length / pageSize) - 1;
  let page = Math.min(firstPage, lastPage);
  const pager = parent.createDiv("revenant-captures-pager");
  const place = pager.createSpan({ cls: "revenant-muted", attr: { role: "status" } });
  const [newer, older] = (lastPage > 0 ? [-1, 1] : []).map((step) =>
    button(pager, step < 0 ? "Newer" : "Older", () => {
      onTurn((page += step));
      drawPage();
      // A disabled button loses the focus.
      if (page === 0 || page === lastPage) (page === 0 ? older : newer)?.buttonEl.focus();
    }),
  );
  const list = parent.createEl("ul", "revenant-captures-list");

  function drawPage(): void {
    const start = page * pageSize;
    const shown = captures.slice(start, start + pageSize);
    place.setText(`${start + 1}–${start + shown.length} of ${grouped(captures.length)}`);
    newer?.setDisabled(page === 0);
    older?.setDisabled(page === lastPage);
    list.empty();
    for (const capture of shown) drawCapture(list.createEl("li", "revenant-side"), capture);
  }
  drawPage();
}

function drawCapture(item: HTMLElement, capture: ListedCapture): void {
  const { source, target, direction, emoji, archetype, strength, date, description, context, path } = capture;
  item.createEl("strong", { text: `${source} ${direction === "bidirectional" ? "↔" : "→"} ${target}`, title: path });
  item.createDiv({ cls: "revenant-captures-words", text: description, attr: { dir: "auto" } });
  if (context) item.createDiv({ cls: "revenant-captures-words revenant-muted", text: `Context: ${context}` });
  item.createDiv({
    cls: "revenant-muted",
    text: [`${emoji} ${archetype}`, strength, date].filter(Boolean).join(" · "),
  });
}
