import { alignedWords, edgeOf, markedWords } from '../../graph/nodes';
import type { Node, Sentence } from '../../graph/sentence';
import type { Alignment } from './aligner';

/** These constants have words of their own, as "not" is, which do not express the node. */
const GRAMMATICAL = new Set([':polarity', ':mode', ':polite', ':wiki']);

/** What the file already says: its alignment lines, or else its `~e.N` marks. A block with no word in it says nothing. */
export function givenAlignment(sentence: Sentence): Alignment {
  const listed = sentence.nodes.filter((node) => sentence.alignments.has(node.variable));
  const sources: [Node, number[]][][] = [
    listed.map((node) => [node, alignedWords(sentence, node)]),
    sentence.nodes.map((node) => [node, markedFor(node).filter((position) => position < sentence.words.length)]),
  ];
  const hasLines = sentence.syntax.alignments.some(({ ranges }) => ranges.some(({ first }) => first > 0));
  const given = hasLines ? sources[0] : sources.find((source) => source.some(([, positions]) => positions.length));
  return new Map(given?.map(([node, positions]) => [node.variable, positions]));
}

/** A name's words go to its entity, unless that has a word of its own. */
function markedFor(node: Node): number[] {
  const own = markedWords(node.tree.concept);
  if (own.length) return own;
  if (node.concept === 'name' && node.parent && !node.parent.source.tree.concept?.mark) return [];
  const name = edgeOf(node, ':name')?.target;
  return (name ?? node).edges.flatMap(({ role, value, branch: { target } }) =>
    value !== undefined && target?.kind === 'atom' && !GRAMMATICAL.has(role) ? markedWords(target) : [],
  );
}
