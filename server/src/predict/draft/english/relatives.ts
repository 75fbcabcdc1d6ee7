import { addBranch, branchOf, choiceOf, hangFrom, type DraftNode } from '../../../graph/draft';
import { lowerForm } from '../../../language/tree';
import type { Word } from '../../../language/word';
import { own } from '../../../text/tables';
import { addPath, isMeaningful, subjectOf, type Composer } from './composer';
import { ROLE_OF_MODIFIER } from './rules';

/** "The way she sings" is no object of the singing. */
const ROLE_OF_NOUN = { time: ':time-of', way: ':manner-of', place: ':location-of' };

/** A clause on a noun: a relative clause, a participle, or the content of a noun such as "rumour". */
export function addRelativeClause(composer: Composer, noun: Word, node: DraftNode, verb: Word): void {
  const { tree } = composer;
  const isRelative = verb.relation === 'acl:relcl';
  const marker = tree.child(verb, 'mark');
  if (!isRelative && (marker ?? subjectOf(tree, verb))) {
    // In "the work to be done", the noun is an argument of the clause.
    if (hangFromEach(node, composer.phrase(verb))) return;
    const roles = marker?.xpos === 'TO' || marker?.lemma === 'for' ? [':purpose', ':topic'] : [':topic', ':mod'];
    const free = roles.filter((role) => role !== ':topic' || !branchOf(node, role));
    return composer.attach(node, free[0]!, verb, choiceOf(free));
  }
  const pronoun = tree.subtree(verb).find(({ features, xpos }) => features.PronType === 'Rel' || /^W/.test(xpos));
  if (pronoun && isRelative && pronoun !== verb && !composer.built.has(pronoun)) composer.built.set(pronoun, node);

  if (takeName(composer, node, verb)) return;
  const clause = composer.phrase(verb, noun);
  if (clause === node || hangFromEach(node, clause)) return;
  // In "the book I read", the noun is the missing object.
  const hasGap = composer.clauses.has(clause) && !branchOf(clause, ':ARG1');
  const adverbial = own(ROLE_OF_NOUN, noun.entity === 'time' ? 'time' : noun.lemma);
  const roles = adverbial ? [adverbial] : [...(hasGap ? [':ARG1-of'] : []), ':mod', ':location-of'];
  addBranch(node, roles[0]!, clause, choiceOf(roles));
}

/** "A town called Alice" is a town with that name. */
function takeName(composer: Composer, node: DraftNode, verb: Word): boolean {
  const [name, other] = composer.dependents(verb).filter(isMeaningful);
  const isNaming = verb.xpos === 'VBN' && /^(?:call|name|title|entitle)$/.test(verb.lemma) && !other;
  const { kind, value } = (name && composer.chunks.get(name)) ?? {};
  if (!isNaming || kind !== 'name' || typeof value !== 'object' || branchOf(node, ':name')) return false;
  if (composer.tree.preposition(name!) ?? composer.dependents(name!).some(isMeaningful)) return false;
  node.branches.unshift(...value.branches);
  node.words = [...node.words, ...value.words];
  composer.absorbed.add(verb);
  composer.attached.add(name!);
  return true;
}

/** "The man who came and left" has two inverse roles, and no list. */
function hangFromEach(node: DraftNode, clause: DraftNode): boolean {
  const members = clause.concept === 'and' ? clause.branches.map(({ target }) => target) : [];
  const mentions = (member: DraftNode | string): member is DraftNode =>
    typeof member !== 'string' && member.branches.some(({ target }) => target === node);
  if (!members.length || !members.every(mentions)) return hangFrom(node, clause);
  for (const member of members) hangFrom(node, member);
  return true;
}

/** In "that is why he left", the question word is the cause of the clause below it. */
export function addFreeRelative(composer: Composer, word: Word, node: DraftNode, verb: Word): void {
  const clause = composer.phrase(verb);
  const path = lowerForm(word) === 'when' ? ':time' : (ROLE_OF_MODIFIER.get(lowerForm(word)) ?? ':mod');
  addPath(clause, path, node);
  hangFrom(node, clause);
}
