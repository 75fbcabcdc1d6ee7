import type { Lexicon } from '../lemmatizer';
import { promote, type Movable } from '../movable';
import { formAt } from '../phrases';
import { hasRelation } from '../tree';

/** Mends the parser's slips in the verb groups that say whether an event is real. Links and stages read them too. */
export function mendVerbGroups(words: Movable[], lexicon: Lexicon): void {
  for (const word of words) {
    if (word.lemma === 'have') {
      perfect(words, word, lexicon);
      hadBetter(words, word);
    } else if (word.lemma === 'only') ifOnly(words, word);
  }
}

function nextAfterAdverbs(words: readonly Movable[], index: number): Movable | undefined {
  return words.slice(index + 1).find(({ upos, lemma }) => upos !== 'ADV' && lemma !== 'not');
}

/** A rare participle, as in "had overslept", may have been taken for a noun or for a verb of its own. */
function perfect(words: Movable[], have: Movable, { inflected }: Lexicon): void {
  const verb = nextAfterAdverbs(words, have.index);
  const lemma = verb && inflected[`${formAt(words, verb.index)} VBN`];
  if (!lemma || (lemma === verb.form && verb.xpos !== 'VBN') || verb.upos === 'AUX') return;
  if (verb.head === have.index && hasRelation(verb, 'xcomp', 'ccomp', 'obj')) promote(words, verb, have, 'aux');
  if (have.head !== verb.index || have.relation !== 'aux') return;
  have.upos = 'AUX';
  if (verb.xpos !== 'VBN')
    Object.assign(verb, { lemma, upos: 'VERB', xpos: 'VBN', features: { Tense: 'Past', VerbForm: 'Part' } });
}

function hadBetter(words: Movable[], have: Movable): void {
  if (formAt(words, have.index + 1) !== 'better') return;
  const next = nextAfterAdverbs(words, have.index + 1);
  const predicate = next?.relation === 'cop' ? words[next.head] : next;
  if (next?.xpos !== 'VB' || predicate?.head !== have.index) return;
  promote(words, predicate, have, 'aux');
  have.upos = 'AUX';
  Object.assign(words[have.index + 1]!, { head: predicate.index, relation: 'advmod', upos: 'ADV' });
}

/** In "if only she had called", "only" is no clause of its own. */
function ifOnly(words: Movable[], only: Movable): void {
  const [marker, next] = [words[only.index - 1], words[only.index + 1]];
  if (marker?.lemma !== 'if' || marker.head !== only.index || only.head < only.index || next?.upos === 'PUNCT') return;
  marker.head = only.head;
  only.relation = 'advmod';
}
