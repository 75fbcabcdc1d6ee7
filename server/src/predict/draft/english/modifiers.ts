import { addBranch, branchOf, choiceOf, hangFrom, type Choice, type DraftNode } from '../../../graph/draft';
import { valueOfOrdinal } from '../../../language/english/numbers';
import { hasRelation, lowerForm } from '../../../language/tree';
import type { Word } from '../../../language/word';
import { builtInRole } from '../../../schema/roles';
import { comparativeOf } from './comparatives';
import { isMeaningful, lowerLemma, type Composer } from './composer';
import { addApposition } from './nouns';
import { obliqueOf } from './prepositions';
import { addFreeRelative, addRelativeClause } from './relatives';
import { SPEAKER } from './rewire';
import { ROLE_OF_MODIFIER } from './rules';

/** The layers around a word's node account for these. */
const OUTER_RELATIONS = ['conj', 'parataxis', 'list', 'vocative', 'tag', 'nsubj:outer', 'csubj:outer', SPEAKER];

/** Gives an edge to every dependent that has none yet, and that `isWanted`. */
export function addModifiers(
  composer: Composer,
  word: Word,
  node: DraftNode,
  subject: Word | undefined,
  isWanted: (child: Word) => boolean = () => true,
): void {
  const compared = composer.links.flatMap(({ correlative, subordinator }) =>
    correlative.length ? [correlative, subordinator].map((words) => comparativeOf(composer.tree, words)) : [],
  );
  const isOpen = (child: Word): boolean =>
    isMeaningful(child) && !hasRelation(child, ...OUTER_RELATIONS) && !compared.includes(child) && isWanted(child);
  for (let child; (child = composer.dependents(word).find(isOpen));) {
    composer.attached.add(child);
    if (child.lemma === 'please' && child.upos !== 'VERB') composer.absorbed.add(child);
    else if (hasRelation(child, 'acl')) addRelativeClause(composer, word, node, child);
    else if (hasRelation(child, 'advcl:relcl')) addFreeRelative(composer, word, node, child);
    else if (hasRelation(child, 'appos', 'nmod:desc')) addApposition(composer, word, node, child);
    else if (hasRelation(child, 'amod') && !roleOfWord(composer, child)) addAdjective(composer, word, node, child);
    else addModifier(composer, word, node, child, subject);
  }
}

function addModifier(composer: Composer, word: Word, node: DraftNode, child: Word, subject: Word | undefined): void {
  const options = modifierOf(composer, word, child).options.filter(({ value }) => hasRoomFor(node, value));
  const choice = options.length ? { options } : choiceOf([':mod']);
  const understood =
    hasRelation(child, 'xcomp') || composer.tree.child(child, 'mark')?.lemma === 'from'
      ? (composer.tree.child(word, 'obj') ?? subject)
      : hasRelation(child, 'advcl')
        ? subject
        : undefined;
  composer.attach(node, choice.options[0]!.value, child, choice.options.length > 1 ? choice : undefined, understood);

  const denied = composer.tree.preposition(child) === 'without' ? composer.built.get(child) : undefined;
  if (denied && !branchOf(denied, ':polarity')) addBranch(denied, ':polarity', '-');
}

/** Most roles may stand only once on a node. */
export function hasRoomFor(node: DraftNode, path: string): boolean {
  const [role = ''] = path.split(' ');
  return (
    (role.endsWith('-of') && role !== ':consist-of') || !branchOf(node, role) || builtInRole(role)?.repeats === true
  );
}

function modifierOf(composer: Composer, head: Word, word: Word): Choice {
  const role = roleOfWord(composer, word);
  if (role) return choiceOf([role]);
  if (hasRelation(word, 'nmod:poss'))
    return choiceOf([composer.lexicon.bodyParts.includes(lowerLemma(head)) ? ':part-of' : ':poss']);
  if (hasRelation(word, 'obl', 'nmod', 'advcl')) return obliqueOf(composer, word);
  if (hasRelation(word, 'ccomp', 'xcomp', 'obj', 'csubj')) return choiceOf([':topic', ':mod']);
  const isManner = hasRelation(word, 'advmod') && head.upos === 'VERB' && lowerLemma(word).endsWith('ly');
  return choiceOf([isManner ? ':manner' : ':mod']);
}

/** The role that a word has whatever it modifies. */
function roleOfWord({ chunks, tree }: Composer, word: Word): string | undefined {
  const chunk = chunks.get(word);
  if (chunk?.kind === 'age' || chunk?.kind === 'frequency') return `:${chunk.kind}`;
  if (hasRelation(word, 'nummod')) return chunk?.kind === 'date' ? ':time' : ':quant';
  if (tree.preposition(word)) return undefined;
  if (hasRelation(word, 'compound') && chunk)
    return { date: ':time', duration: ':duration', measure: ':quant' }[chunk.kind as string];
  if (word.upos === 'ADJ' && valueOfOrdinal(word.form)) return ':ord';
  if (/^(?:ago|twice)$/.test(lowerForm(word))) return word.lemma === 'ago' ? ':time' : ':frequency';
  if (lowerForm(word) === 'when') return ':time';
  if (lowerForm(word) === 'how' && /^AD[JV]$/.test(tree.head(word)!.upos)) return ':degree';
  const name = typeof chunk?.value === 'object' ? chunk.value.concept : lowerForm(word);
  const isSize = name === 'little' && tree.head(word)?.entity !== 'abstract';
  return hasRelation(word, 'advmod', 'det', 'amod', 'obl', 'nmod') && !isSize ? ROLE_OF_MODIFIER.get(name) : undefined;
}

function addAdjective(composer: Composer, noun: Word, node: DraftNode, adjective: Word): void {
  const quality = composer.phrase(adjective, noun);
  // "A big and heavy ball" has two modifiers, and no list.
  const isList = quality.concept === 'and' && quality.branches.every(({ role }) => role.startsWith(':op'));
  for (const { target } of isList ? quality.branches : [{ target: quality }]) {
    if (typeof target !== 'string' && !hangFrom(node, target)) addBranch(node, ':mod', target);
  }
}
