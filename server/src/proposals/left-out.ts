import { alignedWords } from '../graph/nodes';
import type { Sentence } from '../graph/sentence';
import { commentAboveGraph, commentsOf, NOTE_LABEL } from '../rewrite/note-lines';
import type { Lexeme } from '../syntax/tree';
import type { TextEdit } from '../text/edits';

const NOTE = /^#\s*review:\s*no node for “(.+)”\s*$/;

/** A content word that a draft has no node for. */
export interface LeftOut {
  readonly comment: Lexeme;
  readonly word: string;
  /** Where the word stands in the header. Nothing once it has a node, or has gone from the sentence. */
  readonly token: Lexeme | undefined;
}

export function recordLeftOut(sentence: Sentence, words: readonly string[]): TextEdit[] {
  return commentAboveGraph(
    sentence,
    [...new Set(words)].map((word) => `${NOTE_LABEL} no node for “${word}”`),
  );
}

export function leftOutWords(sentence: Sentence): LeftOut[] {
  if (!sentence.source.includes('no node for')) return [];
  const covered = new Set(sentence.nodes.flatMap((node) => alignedWords(sentence, node)));
  const open = sentence.tokens.filter((_, position) => !covered.has(position));
  return commentsOf(sentence).flatMap((comment) => {
    const word = NOTE.exec(sentence.nameOf(comment))?.[1];
    if (!word) return [];
    // In running text, punctuation clings to a word.
    const isWord = (token: Lexeme): boolean => sentence.nameOf(token) === word;
    const within = (token: Lexeme): boolean => !sentence.line('Words') && sentence.nameOf(token).includes(word);
    return [{ comment, word, token: open.find(isWord) ?? open.find(within) }];
  });
}
