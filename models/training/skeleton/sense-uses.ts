import { lemmaOf } from '../../../server/src/graph/nodes';
import type { Node, Sentence } from '../../../server/src/graph/sentence';
import { linksAround } from '../../../server/src/graph/triples';
import { hasRelation, type Tree } from '../../../server/src/language/tree';
import type { Word } from '../../../server/src/language/word';
import { cuesOf, entryKeys, slotKeys, slotsOf, type Slot } from '../../../server/src/predict/senses/slots';
import type { Example, Roleset } from './propbank';

/** One word seen in one sense. */
export interface Use {
  readonly key: string;
  readonly concept: string;
  /** A frame file's examples show what a sense can do, but not how common it is. */
  readonly isRunningText: boolean;
  readonly cues: readonly string[];
  /** Each slot whose role is known, with its argument number or `M`. */
  readonly roles: readonly (readonly [slot: string, label: string])[];
}

export function useInExample(roleset: Roleset, example: Example, tree: Tree): Use[] {
  const word = tree.words[example.predicate];
  const key = word && entryKeys(tree, word).find((option) => roleset.keys.includes(option));
  if (!word || !key) return [];
  const slots = slotsOf(tree, word);
  const roles = labelled(slots, ({ index }) => example.labels[index]);
  return [{ key, concept: roleset.concept, isRunningText: false, cues: cuesOf(slots), roles }];
}

/** The graphs are not aligned, so a word is paired with the node that bears its lemma or one of its rolesets. */
export function usesInGraph(graph: Sentence, tree: Tree, rolesets: ReadonlyMap<string, readonly Roleset[]>): Use[] {
  const keyOf = (word: Word): string => {
    const keys = entryKeys(tree, word);
    return keys.find((key) => rolesets.has(key)) ?? keys.find((key) => !key.includes('_')) ?? '';
  };
  const stands = (node: Node, word: Word): boolean =>
    [word.lemma.toLowerCase(), keyOf(word).slice(2)].includes(lemmaOf(node.concept)) ||
    (rolesets.get(keyOf(word)) ?? []).some(({ concept }) => concept === node.concept);

  return tree.words.flatMap((word) => {
    const nodes = graph.nodes.filter((node) => stands(node, word));
    const [node] = nodes;
    if (!node || nodes.some(({ concept }) => concept !== node.concept) || hasRelation(word, 'aux', 'cop')) return [];
    const links = nodes.flatMap((twin) => linksAround(twin).filter((link) => link.head === twin));
    const slots = slotsOf(tree, word);
    const roles = labelled(slots, (filler) => {
      const role = links.find(({ tail }) => tail && stands(tail, filler))?.role;
      return role && (/^:ARG(\d)$/.exec(role)?.[1] ?? 'M');
    });
    return [{ key: keyOf(word), concept: node.concept, isRunningText: true, cues: cuesOf(slots), roles }];
  });
}

function labelled(slots: readonly Slot[], labelOf: (filler: Word) => string | undefined): Use['roles'] {
  return slots.flatMap((slot) => {
    const label = labelOf(slot.filler);
    return label ? slotKeys(slot).map((key) => [key, label] as const) : [];
  });
}
