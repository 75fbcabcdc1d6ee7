import { lowerForm } from '../../../language/tree';
import type { Word } from '../../../language/word';
import { subjectOf } from '../../senses/slots';
import type { Composer } from './composer';
import { draftNode, type DraftNode } from './draft';
import { obliqueOf } from './prepositions';

const PLACE_ADVERB = /^(?:here|there|where|home)$/;
const RESEMBLES = { amr: 'resemble-01', umr: 'resemble-91' };
const LOCATED = { amr: 'be-located-at-91', umr: 'have-place-91' };

/** "There is a lake" is just the lake in AMR, and `exist-91` in UMR. */
export function existential(composer: Composer, word: Word): DraftNode | undefined {
  const subject = subjectOf(composer.tree, word);
  if (word.lemma !== 'be' || !subject) return undefined;
  const theme = composer.phrase(subject);
  if (composer.dialect === 'amr' || !composer.tree.child(word, 'expl')) return theme;
  return { ...draftNode('exist-91', [word], { role: ':ARG2', target: theme }), predicate: word };
}

/** The clause in which a noun, a place, or an adjective with no roleset is said of a subject. */
export function predicateOfSubject(
  composer: Composer,
  word: Word,
  node: DraftNode,
  subject: Word | undefined,
): DraftNode {
  const { tree, dialect } = composer;
  if (!subject) return node;
  const theme = composer.phrase(subject);
  const oblique = obliqueOf(composer, word);
  const target = oblique?.wrap(node) ?? node;
  const relate = (...options: [string, ...string[]]): DraftNode => ({
    ...draftNode(options[0], tree.children(word, 'cop'), { role: ':ARG1', target: theme }, { role: ':ARG2', target }),
    ...(options.length > 1 && { options }),
    predicate: word,
  });

  if (oblique?.role === ':location' || PLACE_ADVERB.test(lowerForm(word))) {
    return relate(LOCATED[dialect]);
  }
  if (tree.preposition(word) === 'like') return relate(RESEMBLES[dialect]);
  if (dialect === 'umr') {
    if (!['NOUN', 'PROPN', 'PRON'].includes(word.upos)) return relate('have-mod-91');
    const isIndefinite = tree.children(word, 'det').some(({ features }) => features.Definite === 'Ind');
    return isIndefinite ? relate('have-role-91', 'identity-91') : relate('identity-91', 'have-role-91');
  }
  composer.add(target, ':domain', theme);
  return target;
}

/** In "the problem is that nobody cares", a whole clause is what the outer subject is. */
export function underOuterSubject(composer: Composer, word: Word, clause: DraftNode): DraftNode {
  const [subject] = composer.dependents(word, 'nsubj:outer');
  if (!subject) return clause;
  const theme = composer.phrase(subject);
  if (composer.dialect === 'umr') {
    return draftNode('identity-91', [], { role: ':ARG1', target: theme }, { role: ':ARG2', target: clause });
  }
  // A pronoun's node may be used inside the clause too.
  if (subject.upos !== 'NOUN') return clause;
  composer.add(theme, ':domain', clause);
  return theme;
}
