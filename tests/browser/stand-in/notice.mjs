export class Notice {
  constructor(message, duration = 5_000) {
    this.containerEl = document.querySelector(".notice-container").createDiv("notice");
    this.messageEl = this.containerEl.createDiv("notice-message");
    this.setMessage(message);
    // As in the app, a click on a button inside it dismisses it too.
    this.containerEl.addEventListener("click", () => this.hide());
    if (duration > 0) setTimeout(() => this.hide(), duration);
  }

  setMessage(message) {
    this.messageEl.setText(message);
    return this;
  }

  hide() {
    this.containerEl.remove();
  }
}
