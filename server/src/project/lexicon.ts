import { pause } from './pause';
import type { Precedent, PrecedentNode } from './precedent';
import { byFrequency, perVersion } from './precedents';
import { bare } from './spelling';
import { meaningOf } from './stems';

type Counts = readonly (readonly [value: string, count: number])[];

/** A concept as the project has used it. Each list has the commonest first. */
export interface LexiconEntry {
  readonly concept: string;
  readonly count: number;
  readonly forms: Counts;
  readonly glosses: Counts;
  readonly roles: Counts;
}

const MOST_LISTED = 8;

/** In alphabetical order. */
export const lexiconOf = perVersion(async ({ all }): Promise<LexiconEntry[]> => {
  const uses = new Map<string, { precedent: Precedent; node: PrecedentNode }[]>();
  for (const precedent of [...all]) {
    for (const node of precedent.nodes) {
      if (!uses.has(node.concept)) uses.set(node.concept, []);
      uses.get(node.concept)!.push({ precedent, node });
    }
    await pause();
  }
  const entries: LexiconEntry[] = [];
  for (const concept of [...uses.keys()].sort(new Intl.Collator().compare)) {
    const own = uses.get(concept)!;
    const words = own.map(({ precedent, node }) => node.words.map((position) => precedent.words[position]!));
    entries.push({
      concept,
      count: own.length,
      forms: commonest(words.map((each) => each.map(({ form }) => bare(form)).join(' '))),
      glosses: commonest(words.map((each) => each.map(meaningOf).join(' ').trim())),
      roles: commonest(
        own.flatMap(({ node }) =>
          node.branches.flatMap(({ role, target }) => (typeof target === 'string' ? [] : [role])),
        ),
      ),
    });
    await pause();
  }
  return entries;
});

function commonest(values: readonly string[]): Counts {
  return byFrequency(values.filter(Boolean)).slice(0, MOST_LISTED);
}
