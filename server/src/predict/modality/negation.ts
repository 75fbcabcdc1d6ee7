import { isNegated } from '../../graph/attributes';
import { conjunctsOf, isCoordination, linksFrom, wholesOf } from '../../graph/neighbours';
import { isRoleset, isWithin, lemmaOf } from '../../graph/nodes';
import type { Node } from '../../graph/sentence';
import { isInverse, linksAround, type Link } from '../../graph/triples';
import { MODALITY, NEGATORS } from '../../language/english/modality';
import { formAt, phraseAround, phraseBefore } from '../../language/phrases';
import { lowerForm, type Tree } from '../../language/tree';
import type { Word } from '../../language/word';
import type { Grammar } from '../grammar';

/** What makes a clause negative. */
export interface Negation {
  /** The word, for the annotator. */
  readonly cue: string;
  /** "Nobody" and "no longer" can reach over a modal, as in "nobody can come". The event's own "not" cannot. */
  readonly isWide: boolean;
  /** "Hardly" comes near to a denial without being one, and two negations may cancel out. */
  readonly isDoubtful: boolean;
}

const PARTICIPANT =
  /^:(?:ARG\d|actor|undergoer|theme|experiencer|recipient|stimulus|time|temporal|location|place|goal|destination|direction)$/;
const ADVERBIAL = /^:(?:mod|degree|time|temporal|frequency|manner|extent|quant)$/;

export function negationOf(event: Node, grammar: Grammar): Negation | undefined {
  const clause = wholesOf(event).filter((node) => node === event || isCoordination(node));
  const adverbs = clause.flatMap((node) => adverbsOf(node, grammar));
  const isVerb = (grammar.predicateOf(event)?.upos ?? 'VERB') === 'VERB' && !/-9\d$/.test(event.concept);

  const isDenied = clause.some((node) => isNegated(node) || node.concept === 'neither') || isDeniedNoun(event, grammar);
  const particle = isDenied ? 'not' : undefined;
  const [word, { tree }] = [grammar.predicateOf(event), grammar];
  const quantifier =
    clause.map((node) => negativeParticipantOf(node, grammar)).find(Boolean) ??
    (word && tree && (frontedNegativeOf(tree, word) ?? absentHeadOf(tree, word)));
  const adverb = adverbs.find((each) => NEGATORS.adverbs.includes(each)) ?? (word && tree && denialBefore(tree, word));
  const nearMiss =
    isVerb && !isOfAnotherWord(word, grammar) ? adverbs.find((each) => NEGATORS.nearMisses.includes(each)) : undefined;
  const nearNegative = [...adverbs, ...adverbsOfParticipants(word, grammar)].find((each) =>
    NEGATORS.nearNegatives.includes(each),
  );

  // "Almost didn't come" did come.
  if (nearMiss && particle) return undefined;
  const cue = quantifier ?? adverb ?? particle ?? nearMiss ?? nearNegative;
  if (!cue) return undefined;
  const isDouble = Boolean(quantifier && particle && grammar.dependentsOf(grammar.predicateOf(event)).some(isNot));
  return { cue, isWide: cue !== particle, isDoubtful: isDouble || cue === nearNegative };
}

/** Whether a negative word denies no event, as in "no doubt" and "out of nowhere". */
export function isIdle(tree: Tree, word: Word): boolean {
  return phraseAround(tree.words, word.index, NEGATORS.idle) !== undefined;
}

/** A negative phrase of any role denies a clause that it inverts: "on no account must you", "little did he know". */
function frontedNegativeOf(tree: Tree, word: Word): string | undefined {
  const [auxiliary, subject] = [tree.child(word, 'aux', 'cop'), tree.child(word, 'nsubj')];
  if (!auxiliary || !subject || subject.index < auxiliary.index) return undefined;
  return tree
    .children(word, 'obl', 'advmod')
    .flatMap((phrase) => [phrase, ...tree.children(phrase, 'det')])
    .filter((each) => each.index < auxiliary.index && !isIdle(tree, each))
    .map(lowerForm)
    .find((form) => /^(?:no|nowhere|little)$/.test(form));
}

/** "There is no way that he will agree" and "there is nobody who can help" deny their relative clauses. */
function absentHeadOf(tree: Tree, word: Word): string | undefined {
  // "Nothing to say" has an infinitive for one.
  const last = tree.clauseKind(word) === 'infinitive' ? tree.words[tree.child(word, 'mark')!.index - 1] : undefined;
  if (last?.index === word.head && NEGATORS.pronouns.includes(last.lemma) && !isIdle(tree, last)) return last.lemma;
  const noun = word.relation === 'acl:relcl' ? tree.head(word) : undefined;
  const verb = noun?.relation === 'nsubj' ? tree.head(noun) : undefined;
  if (!noun || !verb || !tree.child(verb, 'expl')) return undefined;
  const negator = [noun, ...tree.children(noun, 'det')].find(isNegator);
  return negator && !isIdle(tree, negator) ? lowerForm(negator) : undefined;
}

/** "Far from helping" and "close to losing", however they were parsed. */
function denialBefore(tree: Tree, word: Word): string | undefined {
  const [first = word] = tree.verbGroup(word);
  return phraseBefore(tree.words, first.index, NEGATORS.phrases);
}

/** In "almost always wins", the parser may give the verb an "almost" that is not its own. */
function isOfAnotherWord(word: Word | undefined, grammar: Grammar): boolean {
  const nearMiss = grammar.dependentsOf(word, 'advmod').find(({ lemma }) => NEGATORS.nearMisses.includes(lemma));
  const next = nearMiss && grammar.tree?.words[nearMiss.index + 1];
  return next !== undefined && /^(?:ADV|ADJ|DET|NUM|PRON|NOUN|ADP)$/.test(next.upos);
}

/** The "hardly" of "hardly anyone came". */
function adverbsOfParticipants(word: Word | undefined, grammar: Grammar): string[] {
  return grammar
    .dependentsOf(word, 'nsubj', 'obj')
    .flatMap((noun) => [noun, ...grammar.dependentsOf(noun, 'det')])
    .flatMap((each) => grammar.dependentsOf(each, 'advmod').map(lowerForm));
}

export function isNegator({ lemma }: Word): boolean {
  return NEGATORS.particles.includes(lemma) || NEGATORS.pronouns.includes(lemma);
}

/** "Caused no damage" and "did not cause any damage" have their polarity on the verb, and deny the noun too. */
function isDeniedNoun(event: Node, grammar: Grammar): boolean {
  const determiners = grammar.dependentsOf(grammar.wordOf(event), 'det').map(lowerForm);
  const above = event.parent?.source;
  if (!above || !isNegated(above)) return determiners.includes('no');
  if (determiners.includes('no') || determiners.includes('any')) return true;
  // "The trial never took place".
  const word = grammar.wordOf(event);
  const verb = word?.relation === 'nsubj' ? grammar.tree!.head(word) : undefined;
  const names = verb ? [verb.lemma, `${verb.lemma} ${formAt(grammar.tree!.words, verb.index + 1)}`] : [];
  return names.some((name) => MODALITY.occurrences.includes(name));
}

/** The node's adverbs, as concepts. The tree adds those that an earlier stage has made into attributes. */
export function adverbsOf(node: Node, grammar: Grammar): string[] {
  const written = linksAround(node).flatMap(({ head, role, tail }) => {
    if (head !== node) return role === ':domain' ? [head] : [];
    return tail && ADVERBIAL.test(role) ? [tail] : [];
  });
  const plain = written.filter((each) => !isNegated(each)).map(({ concept }) => lemmaOf(concept));
  const spoken = grammar.dependentsOf(grammar.predicateOf(node), 'advmod').flatMap((word) => {
    const own = grammar.dependentsOf(word).filter(({ index }) => index === word.index - 1);
    return [[...own, word].map(lowerForm).join('-'), ...(own.some(isNot) ? [] : [lowerForm(word)])];
  });
  // A draft gives "never" to a modal or to the verb above, and the tree would bring it back a second time.
  return [...plain, ...spoken.filter((adverb) => adverb !== 'never')];
}

function isNot({ lemma }: { lemma: string }): boolean {
  return lemma === 'not';
}

function negativeParticipantOf(event: Node, grammar: Grammar): string | undefined {
  return linksFrom(event)
    .filter((link) => PARTICIPANT.test(link.role) && isClausemate(event, link))
    .map(({ tail }) => tail && negativeQuantifierOf(tail, grammar))
    .find(Boolean);
}

/** In "no one who cheated wanted to leave", only the wanting is denied. */
function isClausemate(event: Node, { edge, tail }: Link): boolean {
  if (!tail) return false;
  if (isInverse(edge.role)) return !tail.parent && tail.edges.findLast(({ role }) => isInverse(role)) === edge;
  if (tail.parent === edge) return true;
  const home = tail.parent?.source;
  return home !== undefined && !isWithin(event, home) && wholesOf(home).at(-1) === wholesOf(event).at(-1);
}

function negativeQuantifierOf(node: Node, grammar: Grammar): string | undefined {
  const word = grammar.wordOf(node);
  if (
    word &&
    [word, ...grammar.dependentsOf(word, 'det')].some((each) => isNegator(each) && isIdle(grammar.tree!, each))
  )
    return undefined;
  if (NEGATORS.pronouns.includes(node.concept)) return node.concept;
  if (isCoordination(node)) {
    const members = conjunctsOf(node).filter((each) => each !== node);
    if (members.some(({ concept }) => isRoleset(concept)) && !isNegated(node)) return undefined;
    return isNegated(node) || members.every((each) => negativeQuantifierOf(each, grammar)) ? 'neither' : undefined;
  }
  const counted = node.edges.find(({ role, target, value }) => {
    const isCount = role === ':quant' || role === ':mod';
    return isCount && (NEGATORS.quantifiers.includes(target?.concept ?? '') || (value === '0' && !isMeasure(node)));
  });
  if (counted) return counted.target?.concept ?? 'no';
  if (!isNegated(node)) return undefined;

  // "A non-member came" has a polarity too, and so has the clause in "he said that he did not".
  if (!word) return isRoleset(node.concept) ? undefined : 'no';
  const markers = [word, ...grammar.dependentsOf(word, 'det', 'cc', ...(word.upos === 'NOUN' ? ['advmod'] : []))];
  const isNoun = !grammar.tree?.isPredicate(word);
  return isNoun ? markers.find(isNegator)?.lemma : undefined;
}

function isMeasure({ concept }: Node): boolean {
  return concept.endsWith('-quantity');
}
