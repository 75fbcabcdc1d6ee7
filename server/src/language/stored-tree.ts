// A UMR file keeps a sentence's dependency tree in comments, as the format has no lines for one.
import { printAttributes, readAttributes } from './conllu';
import { ROOT, type Word } from './word';

export const TREE_FIELDS = ['lemmas', 'features', 'tree'] as const;

interface Header {
  readonly words: readonly string[];
  field(key: string): { readonly text: string } | undefined;
  line(label: string): { readonly text: string } | undefined;
}

/** The comments that hold whichever of the lemmas, features and tree the words have. */
export function printStoredTree(words: readonly Word[]): string[] {
  const columns: Record<(typeof TREE_FIELDS)[number], string[]> = {
    // Two colons would begin another field.
    lemmas: words.map(({ lemma }) => (lemma.startsWith('::') ? '_' : lemma.replace(/\s+/g, '_') || '_')),
    features: words.map(({ features }) => printAttributes(features).replace(/\s+/g, '_')),
    tree: words.map(({ head, relation }) => (head >= ROOT && relation !== '_' ? `${head + 1}:${relation}` : '_')),
  };
  return TREE_FIELDS.filter((key) => columns[key].some((item) => item !== '_')).map(
    (key) => `# ::${key} ${columns[key].join(' ')}`,
  );
}

/** A column that no longer has one item for each word is left blank; the head is then `NaN`. */
export function storedWords(header: Header): Word[] {
  const [lemmas, features, tree, tags] = [
    ...TREE_FIELDS.map((key) => header.field(key)),
    header.line('Part of Speech'),
  ].map((line) => {
    const items = line?.text.normalize().split(/[ \t]+/) ?? [];
    return items.length === header.words.length ? items : [];
  });
  return header.words.map((form, index) => {
    const [, head, relation = '_'] = /^(\d+):(.*)/.exec(tree![index] ?? '') ?? [];
    return {
      index,
      form,
      lemma: lemmas![index] ?? '_',
      upos: tags![index] ?? '_',
      xpos: '_',
      features: readAttributes(features![index] ?? '_'),
      head: Number(head) - 1,
      relation,
    };
  });
}

/** Whether every word leads up to a root. */
export function isForest(words: readonly Word[]): boolean {
  const rooted = new Set([ROOT]);
  return words.every(({ index }) => {
    const path = new Set<number>();
    for (let at = index; !rooted.has(at); at = words[at]!.head) {
      if (path.has(at) || !words[at]) return false;
      path.add(at);
    }
    for (const at of path) rooted.add(at);
    return true;
  });
}
