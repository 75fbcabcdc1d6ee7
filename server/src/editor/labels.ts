import { alignedWords, nameWords } from '../graph/nodes';
import type { Node, Sentence } from '../graph/sentence';

/** `s1p / person "Nora"` */
export function nodeLabel(node: Node): string {
  const name = nameWords(node).join(' ');
  return `${node.variable} / ${node.concept}${name && ` "${name}"`}`;
}

export function wordsOf(sentence: Sentence, node: Node): string {
  return alignedWords(sentence, node)
    .map((position) => sentence.words[position])
    .join(' ');
}

export function shortened(text: string, length = 80): string {
  return text.length <= length ? text : `${[...text].slice(0, length - 1).join('')}…`;
}
