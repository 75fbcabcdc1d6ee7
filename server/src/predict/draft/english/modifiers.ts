import { hasRelation, lowerForm } from '../../../language/tree';
import type { Word } from '../../../language/word';

import { subjectOf } from '../../senses/slots';
import { comparativeOf } from './comparatives';
import type { Composer } from './composer';
import { addBranch, hangFrom, hasRole, type DraftNode } from './draft';
import { isTime, numberOf } from './entities';
import { obliqueOf } from './prepositions';
import { isQuestion } from './pronouns';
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
    else if (hasRelation(child, 'advcl:relcl')) addFreeRelative(composer, word, node, child);
    else if (hasRelation(child, 'nummod')) {
      const number = numberOf(composer, child);
      if (number && !hasRole(node, ':quant')) composer.add(node, ':quant', number);
    } else if (hasRelation(child, 'obl', 'nmod') && child.relation !== 'nmod:poss') {
      const oblique = obliqueOf(composer, child);
      if (oblique) composer.add(node, oblique.role, oblique.wrap(composer.phrase(child)));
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

  if (!hasRelation(word, 'advmod', 'det', 'amod')) return undefined;
  if (QUESTION_ROLES.has(lemma)) {
    const isKnown = composer.built.has(word) || (isQuestion(composer, word) && composer.tree.isPredicate(head));
    return isKnown ? QUESTION_ROLES.get(lemma) : undefined;
  }
  const [role] = Object.entries(WORDS.modifiers).find(([, words]) => words.includes(lemma)) ?? [];
  const isManner = head.upos === 'VERB' && lemma.endsWith('ly') && !WORDS.sentenceAdverbs.includes(lemma);
  return role ?? (isManner ? ':manner' : undefined);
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

/** In "that is why he left", the question word is the cause of the clause below it. */
function addFreeRelative(composer: Composer, word: Word, node: DraftNode, verb: Word): void {
  const role = lowerForm(word) === 'why' ? ':cause' : QUESTION_ROLES.get(lowerForm(word));
  if (!role) return;
  const clause = composer.phrase(verb);
  composer.add(clause, role, node);
  hangFrom(node, clause);
}
