import type { TreebankSentence } from '../../../server/src/language/conllu';
import { wordClassOf } from '../../../server/src/language/rolesets';
import type { Word } from '../../../server/src/language/word';
import { mentionsOf, type EntityMention } from '../data/mentions';
import { spanHead, type Proposition, type PropBankSentence } from '../data/propbank';
import { markedLinks, participleLinks } from '../relations/gum-links';
import { labelEach, type Annotation, type LabelledPredicate, type Labels } from './annotation';
import type { StoredParse } from './parses';

export function fromPropBank({ propositions }: PropBankSentence, parse: StoredParse): Omit<Annotation, 'source'> {
  const isPredicate = ({ index }: Word): boolean => propositions.some(({ word }) => word === index);
  return {
    ...parse,
    predicates: propositions.map((proposition) => labelledPredicate(proposition, parse.words, true)),
    labels: { predicate: labelEach(parse.words, (word) => wordClassOf(word) && (isPredicate(word) ? 'yes' : 'no')) },
  };
}

/** A relative pronoun is no argument: its antecedent is. */
export function labelledPredicate(
  proposition: Proposition,
  words: readonly Word[],
  isComplete: boolean,
): LabelledPredicate {
  const roles = proposition.arguments
    .filter(({ role }) => /^(?:ARG\d|ARGM-\w+|C-ARG[012])$/.test(role))
    .map((span): [number, string] => [spanHead(words, span) ?? proposition.word, span.role])
    .filter(([word]) => word !== proposition.word);
  return { word: words[proposition.word]!, roleset: proposition.roleset, roles: new Map(roles), isComplete };
}

export function fromGum(
  sentence: TreebankSentence,
  parse: StoredParse,
  pageTypes: ReadonlyMap<string, string>,
): Omit<Annotation, 'source'> {
  // A word takes the smallest mention that it heads.
  const mentions = new Map(
    mentionsOf(sentence)
      .toReversed()
      .map((mention) => [mention.head, mention]),
  );
  const label = (read: (mention: EntityMention, word: Word) => string | undefined | false): Labels =>
    labelEach(sentence.words, (word) => mentions.has(word.index) && read(mentions.get(word.index)!, word));
  const links = [...markedLinks(sentence), ...participleLinks(sentence)];
  return {
    ...parse,
    chains: new Map([...mentions].map(([head, { entity }]) => [head, entity])),
    labels: {
      entity: label(({ kind }) => kind),
      status: label(({ status }) => status),
      nameType: label(
        ({ kind, page = '' }, { upos }) =>
          upos === 'PROPN' && (pageTypes.get(page) ?? (kind === 'person' && page !== '' && kind)),
      ),
      connective: labelEach(
        sentence.words,
        ({ index }) => /Explicit:(\w+\.[\w-]+)/.exec(sentence.words[index]?.misc.PDTB ?? '')?.[1],
      ),
      clauseRelation: new Map(links.map(({ subordinate, relation }) => [subordinate, relation])),
    },
  };
}
