// Preloaded into the program: lets things go wrong at chosen calls of node:fs.
// FAULTS is a list of { call, path?, nth?, ...action }. A fault strikes before each call whose first argument ends
// in `path`, or only before the `nth` such call.
const fs = require("node:fs");
const { execFileSync } = require("node:child_process");

const real = { ...fs };
let isStriking = false;

const ACTIONS = {
  append: ([file, text]) => real.appendFileSync(file, text),
  replace: ([file, text]) => real.writeFileSync(file, text),
  run: (args) => execFileSync(process.execPath, [process.argv[1], ...args]),
  writeHalf: (_, [target, data]) => real.writeFileSync(target, data.slice(0, data.length / 2)),
  kill: () => process.kill(process.pid, "SIGKILL"),
  fail: (code, [path]) => {
    throw Object.assign(new Error(`${code}: injected`), { code, path });
  },
};

for (const { call, path = "", nth, ...actions } of JSON.parse(process.env.FAULTS)) {
  const next = fs[call];
  let count = 0;
  fs[call] = (...args) => {
    if (!isStriking && String(args[0]).replaceAll("\\", "/").endsWith(path) && (++count === nth || !nth)) {
      isStriking = true;
      try {
        for (const [action, value] of Object.entries(actions)) ACTIONS[action](value, args);
      } finally {
        isStriking = false;
      }
    }
    return next(...args);
  };
}
