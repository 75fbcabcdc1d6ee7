import { draftNode, type DraftNode } from '../../../graph/draft';
import { isSpeechVerb } from '../../../language/english/modality';
import { PRONOUN_OF_FORM, PRONOUNS } from '../../../language/english/words';
import { hasRelation, lowerForm, type Tree } from '../../../language/tree';
import type { Word } from '../../../language/word';
import { isMeaningful, subjectOf, type Composer } from './composer';
import { PART } from './rewire';
import { isAskedFor, QUESTION_WORD } from './utterances';

/** The node of a personal pronoun or a question word. Forms of one pronoun in a sentence share a node. */
export function pronounNode(composer: Composer, word: Word): DraftNode | undefined {
  const { tree } = composer;
  const form = lowerForm(word);
  const noun = word.features.PronType === 'Rel' ? relativeHeadOf(tree, word) : undefined;
  if (noun && composer.built.has(noun)) return composer.built.get(noun);
  if (QUESTION_WORD.test(form)) {
    const concept = isAskedFor(tree, word)
      ? 'amr-unknown'
      : /^who/.test(form)
        ? 'person'
        : form === 'where'
          ? 'location'
          : 'thing';
    return draftNode(concept, [word.index]);
  }
  const concept = /^['’]s$/.test(form) && word.upos === 'PRON' ? 'we' : PRONOUN_OF_FORM.get(form);
  if (!concept || (word.upos !== 'PRON' && !PRONOUNS.get(concept)!.modifier)) return undefined;

  // A pronoun with dependents, as in "it was me" and "nor I", will have branches that are not its referent's.
  const hasOwnBranches = tree
    .children(word)
    .some(
      (child) =>
        hasRelation(child, 'cop') ||
        /^(?:neither|nor)$/.test(child.lemma) ||
        (isMeaningful(child) && !hasRelation(child, 'conj')),
    );
  if (hasOwnBranches || PRONOUNS.get(concept)!.modifier) return draftNode(concept, [word.index]);
  const guesses = /^(?:he|she|it|they)$/.test(concept) ? (word.antecedents ?? []) : [];
  const guess = guesses.find(({ value }) => mayStandFor(tree, word, headOf(tree, tree.word(value))));
  const antecedent = guess && guess.probability > 0.5 ? headOf(tree, tree.word(guess.value)) : undefined;
  const meant = antecedent?.upos === 'PRON' ? undefined : (antecedent ?? partyToSpeech(tree, word, concept));
  return meant ? composer.phrase(meant) : referent(composer, concept, [word.index]);
}

/** "His" in "his village" is not the village, and in "'Ada lied,' she said" the speaker is not Ada. */
function mayStandFor(tree: Tree, pronoun: Word, noun: Word): boolean {
  let above = tree.head(pronoun);
  while (above && above !== noun && !tree.isPredicate(above)) above = tree.head(above);
  if (above === noun) return false;
  const verb = pronoun.relation === 'nsubj' ? tree.head(pronoun)! : undefined;
  const isBetween = ({ xpos, index }: Word): boolean => xpos === "''" && index > noun.index && index < pronoun.index;
  const quotation = verb && isSpeechVerb(verb.lemma) && tree.words.some(isBetween) && tree.child(verb, 'ccomp');
  return !quotation || !tree.isWithin(noun, quotation);
}

/** Between quotation marks, "I" is the one who speaks, and "you" the one who is spoken to. */
function partyToSpeech(tree: Tree, pronoun: Word, concept: string): Word | undefined {
  const marks = tree.words.filter(({ xpos }) => xpos === '``' || xpos === "''");
  for (let said = tree.head(pronoun); said && /^(?:i|you)$/.test(concept); said = tree.head(said)) {
    const verb = said.relation === 'ccomp' && !tree.child(said, 'mark') ? tree.head(said)! : undefined;
    const isQuoted = verb && marks.some(({ index }) => index < verb.index !== index < pronoun.index);
    if (!isQuoted || !isSpeechVerb(verb.lemma) || verb.xpos === 'VBN') continue;
    const isHearer = (each: Word): boolean => !hasRelation(each, 'obl') || tree.preposition(each) === 'to';
    return concept === 'i' ? subjectOf(tree, verb) : tree.children(verb, 'iobj', 'obj', 'obl').find(isHearer);
  }
  return undefined;
}

/** The noun that a second relative clause shares with the first, as in "which I love but which I cannot keep". */
function relativeHeadOf(tree: Tree, pronoun: Word): Word | undefined {
  let clause = tree.head(pronoun);
  while (clause && clause.relation !== 'acl:relcl') clause = tree.head(clause);
  return clause && tree.head(clause);
}

function headOf(tree: Tree, word: Word): Word {
  return word.relation === PART ? tree.head(word)! : word;
}

/** The sentence's one node for an AMR pronoun such as `you`. It has all its words, so that a reviewer sees what was joined. */
export function referent(composer: Composer, pronoun: string, words: readonly number[]): DraftNode {
  const node = composer.referents.get(pronoun) ?? draftNode(pronoun);
  node.words = [...node.words, ...words].sort((a, b) => a - b);
  composer.referents.set(pronoun, node);
  return node;
}
