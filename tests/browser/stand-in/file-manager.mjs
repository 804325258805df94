export class FileManager {
  #app;

  constructor(app) {
    this.#app = app;
  }

  /** As with the preference "Move to Obsidian trash". */
  async trashFile(file) {
    const { disk, vault } = this.#app;
    if (!file.children) await disk.write(`.trash/${file.name}`, await disk.read(file.path));
    await vault.delete(file);
  }
}
