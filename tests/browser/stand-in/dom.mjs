// The methods that Obsidian adds to the DOM.

function createEl(tag, options = {}) {
  const { cls, text, title, attr = {}, ...unknown } = typeof options === "string" ? { cls: options } : options;
  if (Object.keys(unknown).length > 0) throw new Error(`The stand-in's createEl lacks ${Object.keys(unknown)}`);
  const element = document.createElement(tag);
  if (cls) element.className = cls;
  if (text !== undefined) element.setText(text);
  if (title) element.title = title;
  for (const [name, value] of Object.entries(attr)) element.setAttribute(name, value);
  return this.appendChild(element);
}

Object.assign(Node.prototype, {
  createEl,
  createDiv(options) {
    return this.createEl("div", options);
  },
  createSpan(options) {
    return this.createEl("span", options);
  },
  createSvg(tag, { cls = [], attr = {} } = {}) {
    if ("aria-label" in attr) throw new Error("The app's tooltip throws on an SVG element with an aria-label");
    const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
    element.classList.add(...[cls].flat());
    for (const [name, value] of Object.entries(attr)) element.setAttribute(name, value);
    return this.appendChild(element);
  },
  empty() {
    this.replaceChildren();
  },
  setText(text) {
    this.replaceChildren(text);
  },
  appendText(text) {
    this.append(text);
  },
});

Object.assign(HTMLElement.prototype, {
  addClass(...names) {
    this.classList.add(...names);
  },
  toggleClass(name, isOn) {
    this.classList.toggle(name, isOn);
  },
  isShown() {
    return this.offsetParent !== null;
  },
  setCssProps(properties) {
    for (const [name, value] of Object.entries(properties)) this.style.setProperty(name, value);
  },
});

window.activeWindow = window;
window.createFragment = () => document.createDocumentFragment();
window.createDiv = (options) => document.createDocumentFragment().createDiv(options);
