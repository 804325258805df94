// Makes the program take its input and its standard error for a terminal.

process.stdin.isTTY = process.stderr.isTTY = true;

// A terminal that is not being read keeps no program alive, where a pipe would.
process.stdin.on("pause", () => process.stdin.unref()).on("resume", () => process.stdin.ref());
