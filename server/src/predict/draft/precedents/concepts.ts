import { lemmaOf } from '../../../graph/nodes';
import { byFrequency, LIKENESSES } from '../../../project/precedents';
import { bare } from '../../../project/spelling';
import { asConcept } from '../concept-names';
import type { Kind } from './anchors';
import type { WordEvidence } from './evidence';
import type { Candidate } from './learners';

/** What a project may make a concept of. */
const BASES = {
  stem: ({ stem }: WordEvidence): string => stem,
  form: ({ form }: WordEvidence): string => form,
  gloss: ({ meaning }: WordEvidence): string => meaning,
};

/** A way to make a concept of a word, such as its stem and then `-00`. */
interface Recipe {
  readonly base: keyof typeof BASES;
  readonly prefix: string;
  readonly suffix: string;
}

/** Where there are no frames, the guidelines number every predicate `-00`. */
const FIRST_RECIPES: Readonly<Record<string, Recipe>> = {
  event: { base: 'stem', prefix: '', suffix: '-00' },
  entity: { base: 'stem', prefix: '', suffix: '' },
};
const MOST_RECIPES = 6;

export interface ConceptCandidate extends Candidate {
  readonly concept: string;
  readonly features: string[];
  /** How many other sentences gave it to a word like this one. */
  readonly precedents: number;
}

/** The concepts that a word may have: those of like words, and those that the project's habits of spelling give. */
export class ConceptCandidates {
  private readonly recipes = new Map<Kind, Recipe[]>();

  constructor(examples: readonly { word: WordEvidence; kind: Kind; concept: string }[]) {
    for (const kind of ['event', 'entity'] as const) {
      const found = examples
        .filter((each) => each.kind === kind)
        .flatMap(({ word, concept }) => recipesFor(word, concept));
      const commonest = byFrequency(found.map((recipe) => JSON.stringify(recipe)))
        .filter(([, count]) => count > 1 || count === found.length)
        .slice(0, MOST_RECIPES)
        .map(([recipe]) => JSON.parse(recipe) as Recipe);
      this.recipes.set(kind, commonest.length ? commonest : [FIRST_RECIPES[kind]!]);
    }
  }

  of(word: WordEvidence, kind: Kind): ConceptCandidate[] {
    const candidates = new Map<string, { concept: string; features: string[]; merit: number; precedents: number }>();
    const add = (concept: string, merit: number, precedents: number, ...features: string[]): void => {
      const candidate = candidates.get(concept) ?? { concept, features: [], merit: 0, precedents: 0 };
      candidate.features.push(...features.map((feature) => `${kind} ${feature}`));
      candidates.set(concept, {
        ...candidate,
        merit: Math.max(merit, candidate.merit),
        precedents: candidate.precedents || precedents,
      });
    };
    LIKENESSES.forEach((likeness, rank) => {
      const uses = word.uses[likeness].filter(({ node }) => node && !node.name);
      for (const [concept, count] of byFrequency(uses.map(({ node }) => node!.concept)).slice(0, 4)) {
        const { precedent, position } = uses.find(({ node }) => node!.concept === concept)!;
        const isItsForm = lemmaOf(concept) === bare(precedent.words[position]!.form);
        const [merit, hasSense] = [3 - 1.25 * rank + count / uses.length, lemmaOf(concept) !== concept];
        add(
          concept,
          merit,
          count,
          `${likeness} ${isItsForm}`,
          `sense ${hasSense}`,
          `${likeness} count ${Math.min(count, 3)} ${2 * count > uses.length}`,
        );
      }
    });
    (this.recipes.get(kind) ?? []).forEach(({ base, prefix, suffix }, rank) => {
      const made = BASES[base](word);
      const recipe = `${prefix}+${base}+${suffix}`;
      const last = word.word.morphemes.at(-1)?.form ?? '';
      if (made)
        add(
          prefix + asConcept(made) + suffix,
          1.5 / (1 + rank),
          0,
          recipe,
          `${recipe} ${word.category}`,
          `${recipe} ${last}`,
        );
    });
    if (!candidates.size) add(asConcept(word.stem), 0, 0);
    return [...candidates.values()];
  }
}

function recipesFor(word: WordEvidence, concept: string): Recipe[] {
  return (Object.keys(BASES) as Recipe['base'][]).flatMap((base) => {
    const made = BASES[base](word) && asConcept(BASES[base](word));
    const at = made ? concept.indexOf(made) : -1;
    const isRepeat = base === 'form' && !word.word.morphemes.length;
    return at < 0 || isRepeat ? [] : [{ base, prefix: concept.slice(0, at), suffix: concept.slice(at + made.length) }];
  });
}
