import { addBranch, choiceOf, draftNode, nameNode, type DraftNode } from '../../../graph/draft';
import { hasRelation, type Tree } from '../../../language/tree';
import type { Word } from '../../../language/word';
import { asConcept } from '../concept-names';
import { layerOf } from './agreement';
import { addNumber, participant } from './attributes';
import type { Lexicon } from './lexicon';
import { nameOf, spellingInName, typeOfName } from './names';
import { quiet } from './roles';
import { isQuotationMark, isRelativeWord, lemmaOf, numberOf, NUMERAL, wordsOf } from './syntax';
import { timeAt } from './times';

export interface Referents {
  /** A clause's subject, if it has none of its own. */
  readonly subject?: DraftNode | undefined;
  /** The noun that a relative pronoun stands for. */
  readonly antecedent?: DraftNode | undefined;
}

/** Makes the nodes of one sentence's pronouns, nouns, names and modifiers. */
export class Nominals {
  private readonly speakers = new Map<string, DraftNode>();

  constructor(
    private readonly tree: Tree,
    private readonly lexicon: Lexicon,
    private readonly marksSingular: boolean,
  ) {}

  /** Without its dependents. A relative or reflexive pronoun gets the node that it stands for. */
  nodeOf(word: Word, referents: Referents): DraftNode {
    const node = this.plainNodeOf(word, referents);
    const lack = this.lexicon.lackIn(word, 'case');
    if (!lack) return node;
    const doubt =
      lack === 'likely' ? choiceOf(['-', '+'], { reason: 'its adposition has meant “without” before' }) : undefined;
    // Whoever is missing here may well take part elsewhere in the sentence.
    const isShared = [referents.antecedent, referents.subject, ...this.speakers.values()].includes(node);
    const own = isShared
      ? draftNode(
          node.concept,
          wordsOf(this.tree, word),
          ...node.branches.filter(({ role }) => role.startsWith(':refer-')),
        )
      : node;
    addBranch(own, ':polarity', '-', doubt);
    return own;
  }

  private plainNodeOf(word: Word, { antecedent, subject }: Referents): DraftNode {
    const { locale } = this.lexicon;
    const { PronType = '', Poss, Reflex, Gender, Animacy, Person } = word.features;
    const words = wordsOf(this.tree, word);
    const isPronoun = word.upos === 'PRON' || (word.upos === 'DET' && (Poss === 'Yes' || !hasRelation(word, 'det')));
    if (antecedent && isRelativeWord(this.tree, word)) return antecedent;
    if (isPronoun && Reflex === 'Yes' && subject) return subject;
    if (isPronoun && (PronType === 'Prs' || Poss === 'Yes' || (!PronType && Person))) {
      // A possessive that agrees with its noun has that one's number.
      const own = word.features['Number[psor]'] ?? (hasRelation(word, 'nmod') ? word.features.Number : undefined);
      const features = Poss === 'Yes' ? { Person: '3', ...word.features, Number: own ?? '' } : word.features;
      return this.participant(
        features,
        words,
        (Gender === 'Neut' || Animacy === 'Inan') && Poss !== 'Yes' ? 'thing' : 'person',
      );
    }
    if (isPronoun && PronType === 'Dem') return participant(word.features, words, 'thing');
    if (isPronoun && PronType === 'Int') return draftNode('umr-unknown', words);
    const time = timeAt(this.tree, word, locale);
    if (time)
      return {
        ...time.node,
        words: [...time.node.words, ...words.filter((at) => !time.words.some(({ index }) => index === at))],
      };
    if (NUMERAL.test(word.form)) return draftNode('thing', words, { role: ':quant', target: numberOf(word) });
    return this.noun(word, words);
  }

  /** Within a sentence, each "I" is the same one, and so is each "you". */
  participant(features: Word['features'], words: number[], concept?: string): DraftNode {
    const key = `${features.Person} ${features.Number}`;
    const same = this.speakers.get(key);
    if (same) return Object.assign(same, { words: [...same.words, ...words] });
    const node = participant(features, words, concept);
    if (/^[12]/.test(key) && !this.tree.words.slice(1).some(isQuotationMark)) this.speakers.set(key, node);
    return node;
  }

  private noun(word: Word, words: readonly number[]): DraftNode {
    const name = nameOf(this.tree, word);
    const node = draftNode(asConcept([word, ...this.tree.children(word, 'fixed')].map(lemmaOf).join(' ')), words);
    if (/^\p{Sc}$/u.test(word.form)) node.concept = 'monetary-quantity';
    if (word.form === '%') node.concept = 'percentage-entity';
    if (name.includes(word)) {
      node.concept = typeOfName(this.tree, word, name, this.lexicon.locale);
      node.choice = quiet([node.concept, 'person', 'city', 'country', 'organization']);
    } else if (word.upos === 'NOUN' && /\p{L}/u.test(word.form) && word.features.VerbForm !== 'Vnoun') {
      addNumber(node, word, this.marksSingular);
    }
    if (name.length) addBranch(node, ':name', nameNode(name.map(spellingInName)));
    if (word.features.Polarity === 'Neg') addBranch(node, ':polarity', '-');
    const owner = this.tree.child(word, 'nmod:poss', 'det:poss') ? undefined : layerOf(word.features, 'psor');
    if (owner) addBranch(node, ':possessor', this.participant(owner, []));
    node.words = [...new Set([...words, ...name.map(({ index }) => index)])];
    return node;
  }
}
