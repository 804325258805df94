const START_DELAY_MS = 300;

/**
 * Templater with its creation trigger on. It reads a new note late and writes it back whole,
 * so whatever is added in between is lost. A prompt stretches that gap until it is answered.
 */
export function enableTemplater(app) {
  app.saveLocalStorage("templater-local-settings", { trigger_on_file_creation: true });
  app.vault.on("create", (file) => file.extension === "md" && setTimeout(() => fillIn(app, file), START_DELAY_MS));
}

async function fillIn({ vault, workspace }, file) {
  const template = await vault.read(file);
  const answer = template.includes("tp.system.prompt") ? await prompt() : "";
  const content = template
    .replaceAll("<% tp.file.title %>", file.basename)
    .replace(/<% tp\.system\.prompt.*?%>/, answer);
  await vault.modify(file, content);
  workspace.trigger("templater:overwrite-file", { file, content });
}

function prompt() {
  const input = document.body.createEl("input", { cls: "templater-prompt", attr: { "aria-label": "Templater" } });
  return new Promise((resolve) => input.addEventListener("change", () => resolve(input.value))).finally(() =>
    input.remove(),
  );
}
