import { conceptName, draftNode } from '../../../../graph/draft';
import { isContentWord, WORDS } from '../../../../language/english/words';
import { formAt, phraseAt } from '../../../../language/phrases';
import { hasRelation, lowerForm } from '../../../../language/tree';
import type { Word } from '../../../../language/word';
import { quote } from '../../../../syntax/print';
import { indicesOf, type Chunk } from './chunk';

const TAG = /^(?:, (?:right|eh|okay|no)|,? ?AUX(?: n['’]t)? PRON(?: not)?) \?/;

/** "So far", "no longer". */
export function readSetPhrase(words: readonly Word[], start: number): Chunk | undefined {
  const phrase = phraseAt(words, start, WORDS.setPhrases);
  const own = words.slice(start, start + (phrase?.split(' ').length ?? 0));
  const tops = own.filter(({ head }) => !own.some(({ index }) => index === head));
  // "A little boy" and "at first light" only look like one.
  const isLiteral =
    (own.at(-1)?.relation === 'amod' && phrase !== 'a few') || (tops.length > 1 && hasRelation(own[0]!, 'case'));
  const isNoun = /^(?:kind|sort) of$/.test(phrase ?? '') && !hasRelation(own[0]!, 'advmod');
  const isComparison =
    formAt(words, start + own.length) === 'than' || (phrase === 'as well' && formAt(words, start + 2) === 'as');
  if (!phrase || isLiteral || isNoun || isComparison) return undefined;
  const concept = phrase === 'a lot' ? 'lot' : phrase === 'a few' ? 'few' : conceptName(phrase);
  return { kind: 'phrase', words: own, head: tops.at(-1)!, value: draftNode(concept, indicesOf(own)) };
}

/** "Grown-up" and "well-known" are one concept each, though the treebanks make three words of them. */
export function readCompound(words: readonly Word[], start: number): Chunk | undefined {
  let end = start + 1;
  while (words[end]?.xpos === 'HYPH' && /^\p{L}/u.test(formAt(words, end + 1))) end += 2;
  const own = words.slice(start, end);
  const parts = own.filter((_, at) => at % 2 === 0);
  // Where each part has a meaning of its own, as in "mud-spattered", each gets its node.
  const isOpaque = parts.some(({ upos, form }) => !/^(?:NOUN|PROPN|VERB|ADJ|NUM)$/.test(upos) || !isContentWord(form));
  if (parts.length < 2 || !isOpaque || !/^\p{L}/u.test(parts[0]!.form) || /^(?:non|not)$/.test(formAt(words, start)))
    return undefined;
  const head = parts.find((word) => !own.some(({ index }) => index === word.head)) ?? parts.at(-1)!;
  if (head.upos === 'VERB' && !hasRelation(head, 'amod', 'compound')) return undefined;
  const text = parts.map((part) => (part === head && part.upos === 'NOUN' ? part.lemma : part.form)).join('-');
  return { kind: 'phrase', words: own, head, value: draftNode(conceptName(text), indicesOf(own)) };
}

/** "3–1" cannot be a range. */
export function readScore(words: readonly Word[], start: number): Chunk | undefined {
  const own = words.slice(start, start + 3);
  const [, first, second] = /^(\d{1,3}) [-–] (0|[1-9]\d?)$/.exec(own.map(lowerForm).join(' ')) ?? [];
  const isAmongNumbers =
    /^[-–]$/.test(formAt(words, start - 1)) || /^[-–]\d/.test(formAt(words, start + 3) + formAt(words, start + 4));
  if (!first || Number(first) < Number(second) || isAmongNumbers) return undefined;
  const value = draftNode(
    'score-entity',
    indicesOf(own),
    { role: ':op1', target: first },
    { role: ':op2', target: second! },
  );
  return { kind: 'phrase', words: own, head: own[0]!, value };
}

export function readAddress(words: readonly Word[], start: number): Chunk | undefined {
  const head = words[start]!;
  const concept = /^(?:https?:\/\/|www\.)/.test(head.form)
    ? 'url-entity'
    : /^\S+@\S+\.\w+$/.test(head.form)
      ? 'email-address-entity'
      : /^\d{3}(?:-\d{3})?-\d{4}$/.test(head.form)
        ? 'phone-number-entity'
        : undefined;
  return (
    concept && {
      kind: 'phrase',
      words: [head],
      head,
      value: draftNode(concept, [start], { role: ':value', target: quote(head.form) }),
    }
  );
}

/** The "didn't you" of "You called, didn't you?", whose negation denies nothing. */
export function readTag(words: readonly Word[], start: number): Chunk | undefined {
  if (formAt(words, start) !== ',' || start < 2) return undefined;
  const shape = (word: Word): string =>
    /^(?:be|do|have)$/.test(word.lemma) || word.xpos === 'MD'
      ? 'AUX'
      : word.upos === 'PRON'
        ? 'PRON'
        : word.form.toLowerCase();
  const [tag] =
    TAG.exec(
      words
        .slice(start, start + 6)
        .map(shape)
        .join(' '),
    ) ?? [];
  const own = words.slice(start + 1, start + (tag?.split(' ').length ?? 0) - 1);
  return tag ? { kind: 'tag', words: own, head: own[0]!, value: draftNode('request-confirmation-91') } : undefined;
}
