import type { TreebankSentence } from '../../../server/src/language/conllu';

/** A mention in GUM's entity layer. The words are counted from 0, and `last` is included. */
export interface GoldMention {
  readonly entity: string;
  readonly first: number;
  readonly last: number;
}

/** Shortest first. */
export function mentionsOf({ words }: TreebankSentence): GoldMention[] {
  const open: { entity: string; first: number }[] = [];
  const mentions: GoldMention[] = [];
  const close = (entity: string, last: number): void => {
    const at = open.findLastIndex((each) => each.entity === entity);
    if (at >= 0) mentions.push({ ...open.splice(at, 1)[0]!, last });
  };
  for (const { index, misc } of words) {
    for (const [, opened, closes, closed] of (misc.Entity ?? '').matchAll(/\((\d+)[^()]*(\)?)|(\d+)\)/g)) {
      if (opened) open.push({ entity: opened, first: index });
      if (closes || closed) close((opened ?? closed)!, index);
    }
  }
  return mentions.sort((a, b) => a.last - a.first - (b.last - b.first));
}

/** The entities of the mentions that one of the words heads. */
export function entitiesAt(sentence: TreebankSentence, words: readonly number[]): string[] {
  return mentionsOf(sentence)
    .filter(({ first, last }) => {
      const isHead = (word: number): boolean => sentence.words[word]!.head < first || sentence.words[word]!.head > last;
      const isConjunction = (word: number): boolean =>
        sentence.words[word]!.relation === 'cc' && isHead(sentence.words[sentence.words[word]!.head]!.head);
      return words.some((word) => word >= first && word <= last && (isHead(word) || isConjunction(word)));
    })
    .map(({ entity }) => entity);
}
