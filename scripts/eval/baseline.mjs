import MiniSearch from "minisearch";

/** Words, and pairs of characters where a script has no spaces. */
function tokenize(text) {
  const runs = text.match(/[\p{sc=Han}\p{sc=Hira}\p{sc=Kana}]+|[\p{sc=Latn}\p{sc=Cyrl}\p{N}]+/gu) ?? [];
  return runs.flatMap((run) =>
    /^[\p{sc=Latn}\p{sc=Cyrl}\p{N}]/u.test(run) ? [run] : [...run].map((_, at) => run.slice(at, at + 2)),
  );
}

/** BM25 over the same quotable sentences that Revenant chooses from, so that only the ranking differs. */
export class Baseline {
  index = new MiniSearch({ fields: ["text"], storeFields: ["text", "path", "date"], tokenize });

  sentences({ path, date, quotable }) {
    return quotable.map((text, index) => ({ id: `${path}#${index}`, text, path, date }));
  }

  add(note) {
    this.index.addAll(this.sentences(note));
  }

  remove(note) {
    this.index.removeAll(this.sentences(note));
  }

  /** The old sentence most relevant to a current note, and the current sentence nearest to it. */
  best(current, isEligible) {
    const query = [...new Set(tokenize(current.quotable.join(" ").toLowerCase()))].join(" ");
    const [top] = this.index.search(query, { filter: (hit) => hit.path !== current.path && isEligible(hit) });
    if (!top) return undefined;
    const shared = (sentence) =>
      new Set(tokenize(sentence.toLowerCase()).filter((word) => top.terms.includes(word))).size;
    return {
      ...top,
      current: current.path,
      met: current.quotable.toSorted((one, other) => shared(other) - shared(one))[0],
    };
  }
}
