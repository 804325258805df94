// Preloaded into the program: starts its clock at FAKE_NOW.
const SystemDate = Date;
const shift = SystemDate.parse(process.env.FAKE_NOW) - SystemDate.now();
const now = () => SystemDate.now() + shift;

globalThis.Date = new Proxy(SystemDate, {
  construct: (_, parts) => new SystemDate(...(parts.length > 0 ? parts : [now()])),
  get: (_, name) => (name === "now" ? now : SystemDate[name]),
});
