import { unquote } from '../syntax/print';
import type { Atom } from '../syntax/tree';
import { encloses } from '../text/span';
import type { Edge, Node, Sentence } from './sentence';

export function edgeOf(node: Node, role: string): Edge | undefined {
  return node.edges.find((edge) => edge.role === role);
}

/** Whether the edge's target is written out in place, rather than referred to. */
export function defines(edge: Edge): boolean {
  return edge.branch.target?.kind === 'node';
}

/** Whether `inner` is `outer` or is written inside it. */
export function isWithin(inner: Node, outer: Node): boolean {
  return encloses(outer.tree, inner.tree);
}

/** `want` for `want-01`. */
export function lemmaOf(concept: string): string {
  return concept.replace(/-\d{2,3}$/, '');
}

export function isRoleset(concept: string): boolean {
  return lemmaOf(concept) !== concept;
}

/** The words of an entity's `:name`, or of a `name` node itself. */
export function nameWords(node: Node): string[] {
  const name = node.concept === 'name' ? node : edgeOf(node, ':name')?.target;
  return (name?.edges ?? []).flatMap(({ role, value }) => (role.startsWith(':op') && value ? [unquote(value)] : []));
}

/** The positions in `sentence.words`, counted from 0, of a node's alignment line or else of its `~e.N` mark. */
export function alignedWords(sentence: Sentence, node: Node): number[] {
  const line = sentence.alignments.get(node.variable);
  if (!line) return markedWords(node.tree.concept).filter((word) => word < sentence.words.length);
  const words: number[] = [];
  for (const { first, last } of line.ranges) {
    for (let word = Math.max(first, 1); word <= Math.min(last, sentence.words.length); word++) words.push(word - 1);
  }
  return words;
}

/** A word without the punctuation that clings to it in a sentence that has not been split into words. */
export function bareWord(sentence: Sentence, position: number): string {
  const word = sentence.words[position]!;
  return sentence.tokenLine ? word : word.replace(/^[“"«([¿¡]+|[,.;:!?”"»)\]]+$/gu, '') || word;
}

export function markedWords(atom: Atom | undefined): number[] {
  return atom?.mark?.text.match(/\d+/g)?.map(Number) ?? [];
}
