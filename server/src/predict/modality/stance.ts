import { attributeOf, isNegated } from '../../graph/attributes';
import { choiceOf, type Choice } from '../../graph/draft';
import { argumentOf, isUnknown, wholesOf } from '../../graph/neighbours';
import type { Node } from '../../graph/sentence';
import { linksAround } from '../../graph/triples';
import type { Modal, Strength } from '../../language/english/lexicon-schema';
import { HEDGES, MODAL_WORDS } from '../../language/english/modality';
import { phraseBefore } from '../../language/phrases';
import { lowerForm } from '../../language/tree';
import { respelt } from '../../schema/spellings';
import type { Grammar } from '../grammar';
import { isPastChance, isPastIntention, isReproach, isSemblance, unrealityOf } from './conditionals';
import { possibleDenialOf, strayDenialOf } from './doubts';
import { hostOf } from './event-nouns';
import { governorOf, type Governor } from './governor';
import { adverbsOf, negationOf, type Negation } from './negation';
import { ALL_STRENGTHS, isNegative, levelOf, opposite, strength, weaker, type Level } from './strengths';

/** What a sentence commits itself to about an event, after section 4-3-1 of the guidelines. */
export interface Modality {
  /** Nothing where the modal predicate says it all. */
  readonly strength?: Choice;
  readonly predicate?: Node;
}

interface Stance {
  /** The first is written, and any others are offered in review. */
  readonly values: readonly Strength[];
  readonly reason?: string | undefined;
  readonly predicate?: Node | undefined;
  /** Whether the predicate leaves the event open, so that the strength is not written. */
  readonly isOpen?: boolean;
}

const SHORTFALL = /\b(?:(?<!(?:only|all|not|never) )too \w+|not (?:\w+ )?enough) (?:\w+ ){0,2}to$/;

export function modalityOf(event: Node, grammar: Grammar): Modality {
  const { values, reason, predicate, isOpen } = withDoubt(event, stanceOf(event, grammar, new Set()), grammar);
  const choice = choiceOf([...values, ...(values.length > 1 ? [] : ALL_STRENGTHS)], {
    reason,
    needsReview: values.length > 1,
  });
  return { ...(!isOpen && { strength: choice }), ...(predicate && { predicate }) };
}

/** The safety net: where a word may mean the opposite of what the rules found, the opposite is offered. */
function withDoubt(event: Node, stance: Stance, grammar: Grammar): Stance {
  const [word, { tree }] = [grammar.predicateOf(event), grammar];
  const [value] = stance.values as [Strength];
  const isOffered = stance.values.some((each) => isNegative(each) !== isNegative(value));
  // The clause of "is not too late" is the comparison, and not its quality.
  const isQuality = event.parent?.role === ':ARG2' && event.parent.source.concept === 'have-degree-91';
  if (!word || !tree || isOffered || isQuality || stance.isOpen) return stance;
  const cue = isNegative(value) ? strayDenialOf(tree, word) : possibleDenialOf(tree, word);
  if (!cue) return stance;
  const others: Strength[] = isNegative(value)
    ? [opposite(value)]
    : ['full-negative', 'partial-negative', 'neutral-affirmative'];
  const reason = `“${cue}” may or may not deny it`;
  return { ...stance, values: [...new Set([value, others[0]!, ...stance.values, ...others])], reason };
}

function stanceOf(event: Node, grammar: Grammar, seen: Set<Node>): Stance {
  const negation = negationOf(event, grammar);
  const own = ownStance(event, negation, grammar);
  const governor = seen.has(event) ? undefined : governorOf(event, grammar);
  if (!governor || governor.kind === 'speech') return inHost(event, byTense(event, own, grammar), grammar, seen);

  const outer = givenStance(governor.node) ?? stanceOf(governor.node, grammar, seen.add(event));
  if (governor.kind !== 'modal') return underPredicate(byTense(event, own, grammar), governor, outer);
  return byTense(event, underModal(own, negation, governor.node, governor.modal, outer, grammar), grammar);
}

function inHost(event: Node, own: Stance, grammar: Grammar, seen: Set<Node>): Stance {
  const host = seen.has(event) || own.values[0] !== 'full-affirmative' ? undefined : hostOf(event, grammar);
  const outer = host && (givenStance(host.node) ?? stanceOf(host.node, grammar, seen.add(event)));
  if (!outer || isFact(outer)) return own;
  if (!host.mayBeSpecific || !isNegative(outer.values[0]!)) return outer;
  return { ...outer, values: [...new Set([...outer.values, ...own.values])], reason: 'a particular one may be meant' };
}

function isFact({ isOpen, values }: Stance): boolean {
  return !isOpen && values[0] === 'full-affirmative';
}

/** What the annotator has decided already. */
function givenStance(node: Node): Stance | undefined {
  const value = respelt('values', attributeOf(node, ':modal-strength')?.value ?? '');
  const known = ALL_STRENGTHS.find((each) => each === value);
  return known && { values: [known] };
}

function ownStance(event: Node, negation: Negation | undefined, grammar: Grammar): Stance {
  const level = [levelOfMood(event, grammar), ...hedgesOf(event, grammar)].reduce(weaker);
  const value = strength(level, Boolean(negation) !== isDeniedByConstruction(event, grammar));
  if (negation?.isDoubtful) {
    const values = [strength(weaker(level, 'partial'), true), strength(level, false), strength(level, true)];
    return { values, reason: `“${negation.cue}” may or may not deny it` };
  }
  if (level !== 'neutral' || !isTakenForGranted(event, grammar)) return { values: [value] };
  if (negation && isSuggestion(event, grammar))
    return { values: [value, 'partial-affirmative', 'full-negative'], reason: 'the question may be a suggestion' };
  return { values: [strength('full', isNegative(value)), value], reason: 'the question may take it for granted' };
}

/** "Why did she leave?" asks only for the reason. "Why would she leave?" doubts that she would. */
function isTakenForGranted(event: Node, grammar: Grammar): boolean {
  const word = grammar.predicateOf(event);
  const isFinite = word && grammar.tree?.verbGroup(word).some(({ xpos }) => /^VB[DZP]$/.test(xpos));
  const isAsked = (part: Node | undefined): boolean =>
    isUnknown(part) || part?.edges.some(({ target }) => isUnknown(target)) === true;
  const asksForPart = event.edges.some(({ role, target }) => role !== ':polarity' && isAsked(target));
  return isFinite === true && asksForPart && !hedgesOf(event, grammar).length;
}

/** "Why don't we rest?" */
function isSuggestion(event: Node, grammar: Grammar): boolean {
  const forms = grammar
    .dependentsOf(grammar.predicateOf(event), 'advmod', 'aux', 'nsubj')
    .map(({ lemma, xpos }) => (xpos === 'VBD' ? xpos : lemma));
  return /^why do not (?:we|you|I)\b/.test(forms.join(' '));
}

function hedgesOf(event: Node, grammar: Grammar): Level[] {
  return wholesOf(event).flatMap((node) => adverbsOf(node, grammar).flatMap((adverb) => HEDGES.get(adverb) ?? []));
}

function levelOfMood(event: Node, grammar: Grammar): Level {
  const wholes = wholesOf(event);
  const links = wholes.flatMap(linksAround);
  const modes = wholes.map((node) => attributeOf(node, ':mode')?.value?.toLowerCase());
  if (modes.includes('imperative') || links.some(({ head }) => head.concept === 'request-confirmation-91'))
    return 'partial';

  const isAsked = links.some(
    ({ role, tail }) => role === ':polarity' && (isUnknown(tail) || tail?.concept === 'truth-value'),
  );
  const isChoice = wholes.some(({ concept }) => /^[au]mr-choice$/.test(concept));
  const word = grammar.predicateOf(event);
  const isUnreal = word && grammar.tree && isSemblance(grammar.tree, word);
  return modes.includes('interrogative') || isAsked || isChoice || isUnreal ? 'neutral' : 'full';
}

/** The constructions that name an event in order to say that it does not happen. */
function isDeniedByConstruction(event: Node, grammar: Grammar): boolean {
  if (isLessPreferred(event, grammar)) return true;
  return wholesOf(event).some((whole) =>
    linksAround(whole).some(({ head, role, tail }) => {
      if (tail !== whole) return false;
      if (/^(?:instead-of|have-substitute)-91$/.test(head.concept)) return role === ':ARG2';
      if (head.concept === 'have-subtraction-91') return role === ':ARG2' && isLeftUndone(event, head, grammar);
      if (role === ':purpose') return lacksMeans(event, grammar);
      if (role !== ':ARG6' || !/^have-(?:degree|quant)-91$/.test(head.concept)) return role === ':substitute';
      const degree = argumentOf(head, ':ARG3');
      // Whoever is "only too glad to help" does help.
      const word = degree && grammar.wordOf(degree);
      const isEmphatic = word && phraseBefore(grammar.tree!.words, word.index, ['only', 'all']);
      return degree?.concept === (isNegated(head) ? 'enough' : 'too') && !isEmphatic;
    }),
  );
}

/** The second verb of "would rather walk than wait", whatever role the graph gives it. */
function isLessPreferred(event: Node, grammar: Grammar): boolean {
  const word = grammar.predicateOf(event);
  // Not the participle of "rather larger than expected". The tagger may take a bare verb for a noun.
  if (word?.xpos !== 'VB' && word?.xpos !== 'NN') return false;
  const isCompared = grammar
    .dependentsOf(word, 'mark')
    .some(({ lemma, index }) => lemma === 'than' && index === word.index - 1);
  return (
    isCompared && grammar.tree!.words.slice(0, word.index).some((each) => /^(?:rather|sooner)$/.test(lowerForm(each)))
  );
}

/** "Too little money to pay" and "not enough time to warn them", which a graph has as purposes. */
function lacksMeans(event: Node, grammar: Grammar): boolean {
  const word = grammar.wordOf(event);
  const forms = grammar.tree?.words.slice(0, word?.index ?? 0).map(({ lemma }) => lemma) ?? [];
  return SHORTFALL.test(forms.join(' '));
}

/** "Did everything except cook" did not cook, and "did nothing except cook" did. */
function isLeftUndone(event: Node, subtraction: Node, grammar: Grammar): boolean {
  const [word, set] = [grammar.predicateOf(event), argumentOf(subtraction, ':ARG1')];
  const whole = set && grammar.wordOf(set);
  return word?.upos === 'VERB' && !grammar.tree?.child(word, 'nsubj') && whole?.lemma === 'everything';
}

function underModal(
  own: Stance,
  negation: Negation | undefined,
  node: Node,
  modal: Modal,
  outer: Stance,
  grammar: Grammar,
): Stance {
  const word = grammar.wordOf(node);
  const form = word && MODAL_WORDS.get(word.lemma.toLowerCase());
  const reachesOver = negation?.isWide && (form ? form.takesNegation : modal.negatedModal[0] === 'full-negative');
  const [isModalDenied, isEventDenied] = [isNegative(outer.values[0]!), isNegative(own.values[0]!)];

  let values: readonly Strength[] = isEventDenied && !reachesOver ? modal.negatedEvent : modal.plain;
  if (isModalDenied || reachesOver) values = modal.negatedModal;
  // "Cannot not go"; but in "can no longer go" one negation may be written on both.
  if (isModalDenied && isEventDenied && !negation?.isWide) values = values.map(opposite);
  const isAchieved = word?.lemma === 'able' && grammar.dependentsOf(word, 'cop').some(({ xpos }) => xpos === 'VBD');
  if (isAchieved && values === modal.plain) values = ['full-affirmative', ...values];

  const level = weaker(levelOf(own.values[0]!), levelOf(outer.values[0]!));
  const weakened = values.map((value) => strength(weaker(level, levelOf(value)), isNegative(value)));
  const reason = word && `after “${lowerForm(word)}”`;
  return { values: [...new Set(weakened)], reason, predicate: outer.predicate };
}

function underPredicate(own: Stance, governor: Governor, outer: Stance): Stance {
  if (governor.kind !== 'predicate' && isFact(outer)) return own;

  const predicate = governor.node;
  const entry = governor.kind === 'predicate' ? governor.class : undefined;
  const isDenied = !outer.isOpen && outer.values[0] === 'full-negative';
  const given = isFact(outer) ? entry?.plain : isDenied ? entry?.negated : undefined;
  const [value] = own.values as [Strength];
  if (given === 'full-affirmative' && entry?.isEntailed) return { ...own, predicate };
  // A denial is written out as well, so that nobody can read the event as a fact.
  if (given && isNegative(given) && !isNegative(value)) return { values: [given], predicate };
  return { ...own, predicate, isOpen: levelOf(value) === 'full' && !own.reason };
}

function byTense(event: Node, stance: Stance, grammar: Grammar): Stance {
  const [word, { tree }] = [grammar.predicateOf(event), grammar];
  if (!word || !tree) return stance;
  const [value] = stance.values as [Strength];
  const unreality = unrealityOf(tree, word);
  if (unreality === 'hypothetical') {
    const values = [strength('neutral', isNegative(value)), value, strength('full', !isNegative(value))];
    return { ...stance, values: [...new Set(values)], reason: 'it is only supposed' };
  }
  if (!unreality && isPastIntention(tree, word)) {
    const values = [strength(weaker('partial', levelOf(value)), isNegative(value)), opposite(value), value];
    return { ...stance, values: [...new Set(values)], reason: 'it was only intended' };
  }
  if (!unreality && isPastChance(tree, word) && !isNegative(value))
    return { ...stance, values: [...stance.values, 'full-negative'], reason: 'the chance may have been missed' };
  if (!unreality && !isReproach(tree, word)) return stance;
  const values = [strength('full', !isNegative(value)), ...stance.values, opposite(value)];
  return { ...stance, values: [...new Set(values)], reason: 'the tense says that it went the other way' };
}
