/** Text files in memory. It logs every access, and a test can make one fail or wait. */
export class Disk {
  log = [];
  /** The error message for an access such as "write Notes/A.md". */
  faults = {};
  #gates = new Map();

  constructor(files) {
    this.files = new Map(Object.entries(files));
  }

  /** Keeps an access waiting until it is released. */
  hold(access) {
    this.#gates.set(access, Promise.withResolvers());
  }

  release(access) {
    this.#gates.get(access).resolve();
    this.#gates.delete(access);
  }

  async read(path) {
    await this.#admit(`read ${path}`);
    return this.#present(path);
  }

  async write(path, text) {
    await this.#admit(`write ${path}`);
    this.files.set(path, text);
  }

  async change(path, change) {
    await this.#admit(`write ${path}`);
    this.files.set(path, change(this.#present(path)));
    return this.files.get(path);
  }

  #present(path) {
    if (!this.files.has(path)) throw new Error(`ENOENT: no such file or directory, open '${path}'`);
    return this.files.get(path);
  }

  async #admit(access) {
    this.log.push(access);
    await nextTask();
    await this.#gates.get(access)?.promise;
    if (this.faults[access]) throw new Error(this.faults[access]);
  }
}

/** Real file access lets other work run in between. */
export function nextTask() {
  return scheduler.postTask(() => undefined);
}
