import { hasRelation, lowerForm } from '../../nlp/tree';
import { ROOT, type Word } from '../../nlp/word';
import { own } from '../senses/senses';
import { subjectOf } from '../senses/slots';
import { comparativeOf } from './comparatives';
import type { Composer } from './composer';
import { addBranch, draftNode, hangFrom, hasRole, type DraftNode } from './draft';
import { isTime, numberOf } from './entities';
import { isQuestion, referent, unknownNode } from './pronouns';
import { lowerLemma, WORDS } from './words';

const QUESTION_ROLES = new Map([
  ['where', ':location'],
  ['when', ':time'],
  ['how', ':manner'],
]);

/** Adds what is not a numbered argument. A modifier whose role would mostly be a wrong guess is left out. */
export function addModifiers(composer: Composer, word: Word, node: DraftNode, subject: Word | undefined): void {
  const compared = composer.links.flatMap(({ correlative, subordinator }) =>
    correlative.length ? [correlative, subordinator].map((words) => comparativeOf(composer.tree, words)) : [],
  );
  for (const child of composer.dependents(word)) {
    if (compared.includes(child) || composer.spent.has(child)) continue;
    if (hasRelation(child, 'acl')) addRelativeClause(composer, word, node, child);
    else if (hasRelation(child, 'nummod')) {
      const number = numberOf(composer, child);
      if (number && !hasRole(node, ':quant')) composer.add(node, ':quant', number);
    } else {
      const role = modifierRole(composer, word, child);
      if (role) composer.add(node, role, composer.phrase(child));
      else if (hasRelation(child, 'amod')) addAdjective(composer, word, node, child);
      else if (hasRelation(child, 'ccomp', 'xcomp')) {
        addBranch(node, {
          role: ':topic',
          options: [':topic'],
          target: composer.phrase(child, composer.tree.child(word, 'obj') ?? subject),
        });
      }
    }
  }
}

function modifierRole(composer: Composer, head: Word, word: Word): string | undefined {
  const lemma = lowerLemma(word);
  if (hasRelation(word, 'nmod:poss')) return WORDS.bodyParts.includes(lowerLemma(head)) ? ':part-of' : ':poss';
  if (word.relation === 'compound') return word.upos === 'NOUN' ? ':mod' : undefined;
  if (hasRelation(word, 'obl', 'nmod')) return prepositionRole(composer, word);
  if (!hasRelation(word, 'advmod', 'det', 'amod')) return undefined;
  if (QUESTION_ROLES.has(lemma)) {
    const isKnown = composer.built.has(word) || (isQuestion(composer, word) && composer.tree.isPredicate(head));
    return isKnown ? QUESTION_ROLES.get(lemma) : undefined;
  }
  const [role] = Object.entries(WORDS.modifiers).find(([, words]) => words.includes(lemma)) ?? [];
  const isManner = head.upos === 'VERB' && lemma.endsWith('ly') && !WORDS.sentenceAdverbs.includes(lemma);
  return role ?? (isManner ? ':manner' : undefined);
}

function prepositionRole(composer: Composer, word: Word): string | undefined {
  const entity = isTime(composer, word) ? 'time' : (word.entity ?? '');
  const preposition = composer.tree.preposition(word);
  if (preposition === undefined) return entity === 'time' ? ':time' : undefined;
  return Object.entries(WORDS.prepositions).find(
    ([, { words, entities }]) => words.includes(preposition) && (entities?.includes(entity) ?? true),
  )?.[0];
}

function addAdjective(composer: Composer, noun: Word, node: DraftNode, adjective: Word): void {
  const quality = composer.phrase(adjective, noun);
  if (!hangFrom(node, quality)) composer.add(node, ':mod', quality);
}

function addRelativeClause(composer: Composer, noun: Word, node: DraftNode, verb: Word): void {
  const { tree } = composer;
  const isRelative = verb.relation === 'acl:relcl';
  if (!isRelative && (tree.child(verb, 'mark') || subjectOf(tree, verb))) return;
  const pronoun = tree.subtree(verb).find(({ features, xpos }) => features.PronType === 'Rel' || xpos === 'WDT');
  if (pronoun && isRelative && pronoun !== verb) composer.built.set(pronoun, node);

  const clause = composer.phrase(verb, noun);
  if (clause === node || hangFrom(node, clause)) return;
  // In "the book I read", the noun is the missing object.
  const hasGap = !pronoun && clause.predicate !== undefined && !hasRole(clause, ':ARG1');
  const role = hasGap && !isTime(composer, noun) ? ':ARG1-of' : ':mod';
  addBranch(node, { role, options: [role], target: clause });
}

/** Negation and mood belong to the whole clause, which may be a node above the word's own. */
export function addClauseMarks(composer: Composer, word: Word, clause: DraftNode): void {
  const { tree } = composer;
  const negation = composer
    .dependents(word, 'advmod', 'det')
    .find((child) => /^(?:not|never|no)$/.test(lowerLemma(child)));
  const isNotOnly = negation && /^(?:only|just)$/.test(tree.words[negation.index + 1]?.lemma ?? '');
  if (negation && !isNotOnly) composer.add(clause, ':polarity', '-');
  if (negation && lowerForm(negation) === 'never') composer.add(clause, ':time', draftNode('ever', [negation]));
  const why = composer.dependents(word, 'advmod').find((child) => lowerForm(child) === 'why');
  if (why && isQuestion(composer, word)) {
    const unknown = unknownNode(composer, [why]);
    if (composer.dialect === 'umr') composer.add(clause, ':cause', unknown);
    else composer.add(clause, ':ARG1-of', draftNode('cause-01', [], { role: ':ARG0', target: unknown }));
  }
  if (word.head !== ROOT) return;

  if (word.features.Mood === 'Imp' && clause.predicate && !subjectOf(tree, word)) {
    composer.add(clause, ':mode', 'imperative');
    if (!hasRole(clause, ':ARG0') && hasAgent(composer, clause)) {
      clause.branches.unshift({ role: ':ARG0', target: referent(composer, 'you', []) });
    }
  } else if (isQuestion(composer, word) && tree.isPredicate(word)) {
    const asksWhich = tree.subtree(word).some(({ features }) => features.PronType === 'Int');
    if (composer.dialect === 'umr') composer.add(clause, ':mode', 'interrogative');
    if (!asksWhich && !hasRole(clause, ':polarity')) composer.add(clause, ':polarity', unknownNode(composer, []));
  }
}

function hasAgent(composer: Composer, { predicate, concept }: DraftNode): boolean {
  const senses = predicate && own(composer.senses, `v:${lowerLemma(predicate)}`);
  return senses?.find((sense) => sense.concept === concept)?.numbers?.startsWith('0') ?? true;
}
