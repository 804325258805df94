// Invented projects and bridges for the command-line and browser tests.

export const FOLDER = "thinking/bridges";
export const PROJECTS = {
  "Projects/Harbour Press.md": "---\ncode: HP\n---\n",
  "Projects/Bread Route.md": "---\ncode: BR\n---\n",
};

const KINDS = ["Garden", "Choir", "Night-school", "Boat", "Almanac", "Community-repair-workshop"];
const ARCHETYPES = ["knowledge", "narrative", "people", "flywheel", "terrain", "option", "mirror"];
const STRENGTHS = ["theoretical", "potential", "active"];

/** `count` files among 30 projects, some far busier than others, five a day back from 2026-03-01. */
export function manyBridges(count) {
  let state = 7;
  const random = () => (state = (state * 48271) % 2147483647) / 2147483647;
  const alias = (project) => `${KINDS[project % 6]}-${Math.floor(project / 6) + 1}`.toUpperCase();
  const files = Array.from({ length: count }, (_, index) => {
    const source = Math.floor(30 * random() ** 2);
    const target = (source + 1 + Math.floor(29 * random() ** 3)) % 30;
    const day = new Date(Date.UTC(2026, 2, 1 - Math.floor(index / 5))).toISOString().slice(0, 10);
    const fields = [
      `source: ${alias(source)}`,
      `target: ${alias(target)}`,
      `archetype: ${ARCHETYPES[Math.floor(7 * random())]}`,
      `description: Idea ${index + 1}`,
      `strength: ${STRENGTHS[Math.floor((((source + target) % 3) + 1) * random())]}`,
    ];
    const name = `${day}-${5 - (index % 5)}-${alias(source)}-to-${alias(target)}`.toLowerCase();
    return [`${FOLDER}/${name}.yaml`, `${fields.join("\n")}\n`];
  });
  return Object.fromEntries(files);
}
