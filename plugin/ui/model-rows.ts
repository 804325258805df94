import { SecretComponent, type Setting } from "obsidian";
import type { Change, Settings } from "../../pkg/revenant.js";
import type { Core } from "../core/core";
import { messageOf } from "../core/message-of";
import { withModelProgress } from "./model-progress";
import { attempt } from "./notices";
import { RequestsModal } from "./requests-modal";
import type { Row, RowContext } from "./setting-row";

/** Outlives the redrawing that follows a choice of service. */
const awaitsAddress = new WeakSet<Core>();

const set = (key: keyof Settings, value: string): Change => ({ operation: "set", key, value });

function presets(setting: Setting, { core, settings, services, save }: RowContext): void {
  const { known, other } = services;
  const serviceAt = (url: string): string => (known.find((service) => service.url === url) ?? other).name;
  // An empty address alone would read as "None" to someone who is about to type their own.
  const isOther = awaitsAddress.delete(core) && settings.modelUrl === "";
  setting.addDropdown((dropdown) => {
    for (const { name } of [...known, other]) dropdown.addOption(name, name);
    dropdown.selectEl.setAttribute("aria-label", "Service");
    dropdown.setValue(isOther ? other.name : serviceAt(settings.modelUrl)).onChange((name) => {
      const chosen = known.find((service) => service.name === name) ?? other;
      if (chosen === other) awaitsAddress.add(core);
      attempt(() => save(chosen.changes));
    });

    // A typed address must not stand under another service's name.
    let shownUrl = settings.modelUrl;
    const follow = ({ modelUrl }: Settings): void => {
      if (modelUrl !== shownUrl) dropdown.setValue(serviceAt((shownUrl = modelUrl)));
    };
    const stop = core.onSettingsChange(() => {
      if (dropdown.selectEl.isConnected) attempt(() => core.settings().then(follow));
      else stop();
    });
  });
}

function secret(setting: Setting, { app, core, settings }: RowContext): void {
  const choose = (name: string | null): void => attempt(() => core.changeSettings([set("modelKeyName", name ?? "")]));
  setting.addComponent((element) => new SecretComponent(app, element).setValue(settings.modelKeyName).onChange(choose));
}

/** A button whose answer, or failure, appears under the row's description. */
function asking(label: string, ask: (setting: Setting, context: RowContext) => Promise<string>): Row["control"] {
  return (setting, context) => {
    const result = setting.infoEl.createDiv({ cls: "revenant-answer", attr: { "aria-live": "polite" } });
    const show = (text: string, isError: boolean): void => {
      result.className = `revenant-answer ${isError ? "revenant-error" : "revenant-muted"}`;
      result.setText(text);
    };
    setting.addButton((button) =>
      button.setButtonText(label).onClick(async () => {
        show("", false);
        button.setDisabled(true);
        try {
          context.checkTyped();
          await context.save();
          show(await ask(setting, context), false);
        } catch (error) {
          show(messageOf(error), true);
        } finally {
          button.setDisabled(false);
        }
      }),
    );
  };
}

async function listModels(setting: Setting, { core, save }: RowContext): Promise<string> {
  const names = await withModelProgress((options) => core.run({ kind: "list-models" }, options));
  // A dropdown has a hidden twin that measures it.
  for (const select of setting.controlEl.querySelectorAll("select")) select.remove();
  if (names.length === 0) return "The server has no models yet.";
  setting.addDropdown((dropdown) => {
    dropdown.selectEl.addClass("revenant-models");
    dropdown.selectEl.setAttribute("aria-label", "The server's models");
    dropdown.addOption("", "Choose a model");
    for (const name of names) dropdown.addOption(name, name);
    dropdown.onChange((name) => attempt(() => save([set("modelName", name)])));
  });
  return "";
}

export const MODEL_ROWS: Row[] = [
  {
    name: "Service",
    description:
      "Optional. When you ask for something, passages from your notes go to this server, as do the notes that the assistant reads.",
    control: presets,
  },
  {
    key: "modelUrl",
    name: "Address",
    description:
      "While this is empty, no note leaves your device. On a phone, use your computer's address in place of localhost.",
  },
  {
    key: "modelApi",
    name: "API",
    description: "The format that the server speaks.",
    options: { openai: "OpenAI-compatible", anthropic: "Anthropic" },
  },
  {
    name: "Key",
    description: "Kept in the app's secret storage, on this device only. Local servers need none.",
    control: secret,
  },
  { key: "modelName", name: "Model", description: "Type its name, or choose from the server's list below." },
  {
    name: "The server's models",
    description: "Sends nothing from your notes.",
    control: asking("List models", listModels),
  },
  {
    key: "modelTimeoutSeconds",
    name: "Time limit",
    description: "Seconds to wait for a reply before the built-in voice steps in.",
  },
  {
    name: "Connection",
    description: "Asks the model for one word. Sends nothing from your notes.",
    control: asking("Test connection", (_, { core }) =>
      withModelProgress((options) => core.run({ kind: "test-model" }, options)),
    ),
  },
  {
    name: "What leaves your device",
    description: "The requests that a run would make now.",
    control: asking("Show what would be sent", (_, { app, core }) => RequestsModal.show(app, core).then(() => "")),
  },
];
