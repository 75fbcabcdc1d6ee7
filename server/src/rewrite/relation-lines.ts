import type { Sentence } from '../graph/sentence';
import type { Lexeme } from '../syntax/tree';
import { commentsOf } from './note-lines';

/** `# review: :coref [s1p :same-entity 55% | s1q :same-entity 30%] s2p (a reason)` */
export const RELATION_NOTE =
  /^#\s*review:\s*(?<group>:\w+)\s*\[(?<options>[^[\]]+)\]\s*(?<target>[^\s()]+)\s*(?:\((?<reason>.*)\)\s*)?$/;

/** `# confirmed: (s1p :same-entity s2p)` */
export const CONFIRMATION = /^#\s*confirmed:\s*\(\s*(?<source>\S+)\s+(?<role>:\S+)\s+(?<target>[^\s)]+)\s*\)\s*$/;

/** The words of the comments on document relations. Those that are variables follow when one is renamed. */
export function wordsOnRelations(sentence: Sentence): Lexeme[] {
  return commentsOf(sentence)
    .filter(({ text }) => RELATION_NOTE.test(text) || CONFIRMATION.test(text))
    .flatMap((comment) =>
      Array.from(comment.text.matchAll(/[^\s()[\]|]+/g), ({ 0: text, index }) => {
        const start = comment.start + index;
        return { text, start, end: start + text.length };
      }),
    );
}
