import { defines, edgeOf } from '../../graph/nodes';
import type { Edge, Node, Sentence } from '../../graph/sentence';

/** A node, or the edge of a constant. */
type Item = Node | Edge;

/** These constants have words of their own, as "not" is, which do not express the node. */
const GRAMMATICAL = new Set([':polarity', ':mode', ':polite', ':wiki']);

/** `2-4|0.1+0.1.0`: a half-open range of words, and addresses that count from 0 and pass over references. */
const JAMR = /^\*?(\d+)-(\d+)\|([\d.+]+)$/;
/** `3-1.2`: a word, and an address that counts from 1. With `.r` after it, the word is a role's. */
const ISI = /^(\d+)-(1(?:\.\d+)*)$/;
/** `# ::node 0.1 boy 2-3`, with an address as JAMR writes it or a variable as IBM's parser does. */
const NODE_FIELD = /^(\S+)\s.*\s(\d+)-(\d+)$/;

/** The alignment that a parser or an aligner wrote in `::alignments` or `::node` comments. Empty if there is none. */
export function commentedAlignment(sentence: Sentence): [Node, number[]][] {
  const found = new Map<Item, Set<number>>();
  for (const [item, from, to] of spansOf(sentence)) {
    for (let word = from; item && word < Math.min(to, sentence.words.length); word++) {
      found.set(item, (found.get(item) ?? new Set<number>()).add(word));
    }
  }
  if (!found.size) return [];
  const wordsOf = (item: Item): number[] => [...(found.get(item) ?? [])];
  const isOwn = (node: Node): boolean =>
    !node.parent || node.concept !== 'name' || String(wordsOf(node)) !== String(wordsOf(node.parent.source));
  return sentence.nodes.map((node) => [node, isOwn(node) ? wordsOfNode(node, wordsOf) : []]);
}

/** A node's own words, or else those of its constants. A name's go to its entity, unless that has a word of its own. */
export function wordsOfNode(node: Node, wordsOf: (item: Item) => number[]): number[] {
  const own = wordsOf(node);
  if (own.length) return own;
  if (node.concept === 'name' && node.parent && !wordsOf(node.parent.source).length) return [];
  const name = edgeOf(node, ':name')?.target;
  const constants = (name ?? node).edges.filter(({ role, value }) => value !== undefined && !GRAMMATICAL.has(role));
  return [...new Set([...(name ? wordsOf(name) : []), ...constants.flatMap(wordsOf)])];
}

function* spansOf(sentence: Sentence): Generator<[Item | undefined, from: number, to: number]> {
  const { top, syntax, variables } = sentence;
  if (!top) return;
  const byJamr = (address: string): Item | undefined =>
    itemAt(top, address, 0, (edge) => defines(edge) || !edge.target);
  const nodeFields = syntax.header.fields.filter(({ key }) => key === 'node');
  for (const { value } of nodeFields) {
    const [, name = '', from, to] = NODE_FIELD.exec(value.text) ?? [];
    yield [
      variables.get(name) ?? (name.includes('.') || name === '0' ? byJamr(name) : undefined),
      Number(from),
      Number(to),
    ];
  }
  for (const entry of nodeFields.length ? [] : (sentence.field('alignments')?.text.split(/\s+/) ?? [])) {
    const [, from, to, addresses] = JAMR.exec(entry) ?? [];
    for (const address of addresses?.split('+') ?? []) yield [byJamr(address), Number(from), Number(to)];
    const [, word, address] = ISI.exec(entry) ?? [];
    if (address) yield [itemAt(top, address, 1, () => true), Number(word), Number(word) + 1];
  }
}

function itemAt(top: Node, address: string, first: number, counts: (edge: Edge) => boolean): Item | undefined {
  let item: Item | undefined = top;
  for (const step of address.split('.').slice(1)) {
    const edge: Edge | undefined =
      item && 'edges' in item ? item.edges.filter(counts)[Number(step) - first] : undefined;
    item = edge && defines(edge) ? edge.target : edge;
  }
  return item;
}
