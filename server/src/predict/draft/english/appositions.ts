import { addBranch, branchOf, draftNode, hangFrom, type DraftNode } from '../../../graph/draft';
import { hasRelation } from '../../../language/tree';
import type { Word } from '../../../language/word';
import { ENTITY_TYPES } from '../../../schema/concepts';
import { addPath, type Composer } from './composer';

const ROLE_FRAME = /^have-(?:org|rel)-role-91$/;

export function isApposition(composer: Composer, noun: Word, other: Word): boolean {
  const isName = hasRelation(other, 'flat') && composer.chunks.get(other)?.kind === 'name' && noun.entity === 'person';
  return isName || hasRelation(other, 'appos', 'nmod:desc') || isAge(composer, noun, other);
}

/** "Ada Berg, 43, said". */
function isAge({ chunks, tree }: Composer, person: Word, number: Word): boolean {
  const isSetOff = hasRelation(number, 'appos') || tree.words[number.index - 1]?.form === ',';
  return (
    typeof chunks.get(number)?.value === 'string' &&
    chunks.get(number)!.kind === 'number' &&
    person.entity === 'person' &&
    isSetOff &&
    number.index > person.index
  );
}

/** Two descriptions of one thing, as in "Ada Berg, the mayor" and "the river Thames", are one node. */
export function addApposition(composer: Composer, word: Word, node: DraftNode, other: Word): void {
  if (isAbbreviation(composer, node, other)) return void composer.absorbed.add(other);
  const isNew = !composer.built.has(other);
  const second = composer.phrase(other);
  const [named, described] = branchOf(node, ':name') ? [node, second] : [second, node];
  const isPlace = word.entity === 'place' && branchOf(node, ':name') && branchOf(second, ':name');
  if (isPlace) return addPath(node, ':location', second);
  if (isAge(composer, word, other)) {
    const age = second.branches[0]!;
    return addBranch(
      node,
      ':age',
      draftNode('temporal-quantity', second.words, age, { role: ':unit', target: draftNode('year') }),
    );
  }
  // "The bowler Ada Berg" is a person first.
  const isPerson = (described === node ? word : other).entity === 'person' && !ENTITY_TYPES.has(described.concept);
  if (isNew && isPerson && named.concept === 'person' && described === node && branchOf(named, ':name'))
    return putNameOnTop(composer, node, second);
  const isType = ENTITY_TYPES.has(described.concept) || (described === node && named.concept !== 'person');
  const clashes = second.branches.some(({ role }) => !/-of$|^:mod$/.test(role) && branchOf(node, role));
  if (!isNew || other.upos === 'PRON' || !branchOf(named, ':name') || !isType || clashes) {
    if (!hangFrom(node, second)) addBranch(node, ':mod', second);
    return;
  }
  const words = named.words;
  // The name's words now stand for the person, so the title's go to the title.
  const role = described.branches.find(({ target }) => typeof target === 'object' && ROLE_FRAME.test(target.concept));
  const title = role && branchOf(role.target as DraftNode, ':ARG2')?.target;
  if (typeof title === 'object') title.words = described.words;
  Object.assign(node, {
    concept: described.concept,
    choice: undefined,
    words,
    branches: [...named.branches, ...described.branches],
  });
  composer.replace(second, node);
}

/** What the sentence says of the description, it says of the one who is named. */
function putNameOnTop(composer: Composer, described: DraftNode, named: DraftNode): void {
  const description = { ...described };
  Object.assign(described, { choice: undefined }, named, { branches: [...named.branches] });
  composer.replace(named, described);
  addBranch(described, ':mod', description);
}

/** The "(WHO)" after a name only repeats it. */
function isAbbreviation({ tree }: Composer, node: DraftNode, word: Word): boolean {
  const [before, after] = [tree.words[word.index - 1], tree.words[word.index + 1]];
  const name = branchOf(node, ':name')?.target;
  if (typeof name !== 'object' || before?.form !== '(' || after?.form !== ')') return false;
  return (
    /^[\p{Lu}.]{2,}$/u.test(word.form) &&
    name.branches.length > 1 &&
    (name.branches[0]!.target as string)[1] === word.form[0]
  );
}
