import { branchOf, choiceOf, conceptName, type DraftNode } from '../../../graph/draft';
import { isRoleset } from '../../../graph/nodes';
import { lowerForm } from '../../../language/tree';
import type { Word } from '../../../language/word';
import { wordnetVerb } from '../../split-roles/animacy/lexicon';
import { addArguments } from './arguments';
import { indicesOf } from './chunks/chunk';
import type { Composer } from './composer';
import { buildFragment, fragmentCandidates, partsOf } from './concepts';
import { numbersOf } from './lexicon';
import { referent } from './pronouns';
import { rank } from './ranking';
import { isCommand } from './utterances';

/** The node of a word in its likeliest sense, with the numbered arguments of that sense. */
export function senseNode(composer: Composer, word: Word, understood: Word | undefined): DraftNode {
  const { tree, lexicon } = composer;
  const options = word.xpos === 'MD' ? [] : rank(fragmentCandidates(word, tree, lexicon), lexicon.fragments);
  // A verb that PropBank lacks gets the sense number that stands for none.
  const fragment = options[0]?.value ?? (word.xpos === 'MD' ? 'event' : `${conceptName(verbOf(word))}-00`);
  const { top, predicate } = buildFragment(fragment, indicesOf([word, ...takeParticles(composer, word, fragment)]));
  const concepts = options.filter(({ value }) => !value.includes(' '));
  if (!options.length) top.choice = choiceOf([top.concept]);
  else if (concepts[0] === options[0] && concepts.length > 1) top.choice = { options: concepts };
  composer.built.set(word, top);
  if (!isRoleset(predicate.concept)) return top;

  const isClause = top === predicate && (word.upos !== 'NOUN' || !tree.child(word, 'cop')) && word.upos !== 'PROPN';
  if (isClause) composer.clauses.add(top);
  addArguments(
    composer,
    word,
    predicate,
    top === predicate ? understood : undefined,
    top === predicate ? undefined : top,
  );
  if (isCommand(tree, word)) addHearer(composer, top);
  return top;
}

/** The lemmatiser has to guess whether a verb that it does not know ends in "e". */
function verbOf({ lemma }: Word): string {
  const spellings = [lemma, `${lemma}e`, lemma.replace(/e$/, '')];
  return spellings.find(wordnetVerb) ?? lemma;
}

/** The rest of a roleset's name, as "up" is of `give-up-07`, and a particle that gives no direction. */
function takeParticles(composer: Composer, word: Word, fragment: string): Word[] {
  const rest = partsOf(fragment);
  const isOfVerb = (child: Word): boolean =>
    rest.includes(lowerForm(child)) ||
    (child.relation === 'compound:prt' && !/^(?:away|back|down|forward)$/.test(child.lemma));
  const particles = composer.dependents(word).filter((child) => isOfVerb(child) && !composer.chunks.has(child));
  for (const particle of particles) composer.absorbed.add(particle);
  return particles;
}

function addHearer(composer: Composer, node: DraftNode): void {
  const role = `:ARG${numbersOf(composer.lexicon, node.concept).charAt(0)}`;
  if (!branchOf(node, role) && /\d$/.test(role)) node.branches.unshift({ role, target: referent(composer, 'you', []) });
}
