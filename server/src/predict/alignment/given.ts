import { alignedWords, markedWords } from '../../graph/nodes';
import type { Edge, Node, Sentence } from '../../graph/sentence';
import type { Atom, TreeNode } from '../../syntax/tree';
import type { Alignment } from './aligner';
import { commentedAlignment, wordsOfNode } from './comments';

/** What the file already says: its alignment lines, its `~e.N` marks, or else a parser's comment. A block with no word in it says nothing. */
export function givenAlignment(sentence: Sentence): Alignment {
  const listed = sentence.nodes.filter((node) => sentence.alignments.has(node.variable));
  const sources: [Node, number[]][][] = [
    listed.map((node) => [node, alignedWords(sentence, node)]),
    sentence.nodes.map((node) => [node, markedFor(node).filter((position) => position < sentence.words.length)]),
    commentedAlignment(sentence),
  ];
  const hasLines = sentence.syntax.alignments.some(({ ranges }) => ranges.some(({ first }) => first > 0));
  const given = hasLines ? sources[0] : sources.find((source) => source.some(([, positions]) => positions.length));
  return new Map(given?.map(([node, positions]) => [node.variable, positions]));
}

function markedFor(node: Node): number[] {
  const atomOf = (item: Node | Edge): Atom | TreeNode | undefined =>
    'tree' in item ? item.tree.concept : item.branch.target;
  return wordsOfNode(node, (item) => {
    const atom = atomOf(item);
    return atom?.kind === 'atom' ? markedWords(atom) : [];
  });
}
