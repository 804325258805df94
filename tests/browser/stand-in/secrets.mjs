import { ButtonComponent } from "./controls.mjs";
import { Modal } from "./modal.mjs";

export class SecretStorage {
  #secrets = new Map();

  getSecret(id) {
    return this.#secrets.get(checked(id)) ?? null;
  }

  setSecret(id, secret) {
    this.#secrets.set(checked(id), secret);
  }
}

function checked(id) {
  if (!/^[a-z0-9-]+$/.test(id)) throw new Error("A secret's ID holds only lowercase letters, digits and dashes.");
  return id;
}

/** Yields the name of a secret, never its value. */
export class SecretComponent {
  #button;
  #onChange;

  constructor(app, parent) {
    this.#button = new ButtonComponent(parent).onClick(() => this.#ask(app));
    this.setValue("");
  }

  setValue(id) {
    this.#button.setButtonText(id || "Link…");
    return this;
  }

  onChange(callback) {
    this.#onChange = callback;
    return this;
  }

  #ask(app) {
    const modal = new Modal(app);
    const [id, secret] = ["Secret ID", "Secret value"].map((label) =>
      modal.contentEl.createEl("input", { attr: { "aria-label": label } }),
    );
    new ButtonComponent(modal.contentEl).setButtonText("Save").onClick(() => {
      app.secretStorage.setSecret(id.value, secret.value);
      modal.close();
      this.setValue(id.value).#onChange?.(id.value);
    });
    modal.open();
  }
}
