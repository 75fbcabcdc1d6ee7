// Builds models/drafter.json: fit.ts DATA
// The counts come from the training texts. The encoder was fitted to those, so its say is weighed on the dev texts.
import { writeFileSync } from 'node:fs';
import { findChunks } from '../../../server/src/predict/draft/english/chunks';
import { isMeaningful } from '../../../server/src/predict/draft/english/composer';
import { countKey, fragmentCandidates } from '../../../server/src/predict/draft/english/concepts';
import { loadLexicon, type DrafterModel } from '../../../server/src/predict/draft/english/lexicon';
import { rank, type Candidates, type Ranker } from '../../../server/src/predict/draft/english/ranking';
import { rewire } from '../../../server/src/predict/draft/english/rewire';
import { roleCandidates } from '../../../server/src/predict/draft/english/roles';
import { readWordFragments } from '../labels/read';
import { inference } from './drafts';
import { alignedSentences, fragmentOf, roleOf } from './examples';
import { fitLogit } from './logit';

interface Example {
  readonly candidates: Candidates;
  readonly right: readonly string[];
}

const PATH = 'models/drafter.json';
/** How many uses in the graphs a model-labelled word counts as. */
const LABEL_COUNT = 8;
const [data = ''] = process.argv.slice(2);

const counts = await countFragments();
const lexicon = { ...(await loadLexicon(inference)), counts };
const [fragments, roles]: [Example[], Example[]] = [[], []];
for await (const aligned of alignedSentences(data, 'dev')) {
  const { analysis } = aligned;
  const rewired = rewire(analysis.tree, findChunks(analysis.words, lexicon, new Set()), []);
  const { tree } = rewired;
  for (const word of tree.words.filter(isMeaningful)) {
    const fragment = rewired.chunks.has(word) ? undefined : fragmentOf(word, aligned);
    if (fragment) fragments.push({ candidates: fragmentCandidates(word, tree, lexicon), right: [fragment] });
    const head = tree.head(word);
    const edge =
      head && !/^(?:conj|appos|parataxis|acl:relcl)$/.test(word.relation) ? roleOf(head, word, aligned) : undefined;
    if (edge)
      roles.push({ candidates: roleCandidates({ ...rewired, lexicon }, head!, edge.concept, word), right: edge.paths });
  }
}
const model: DrafterModel = { fragments: fit('fragments', fragments), roles: fit('roles', roles), counts };
writeFileSync(PATH, `${JSON.stringify(model)}\n`);

async function countFragments(): Promise<DrafterModel['counts']> {
  const found = new Map<string, Map<string, number>>();
  for await (const aligned of alignedSentences(data, 'train')) {
    for (const word of aligned.analysis.words) {
      const fragment = fragmentOf(word, aligned);
      if (!fragment || !/^[a-z][\w :-]*$/.test(fragment)) continue;
      const own = found.get(countKey(word)) ?? new Map<string, number>();
      found.set(countKey(word), own.set(fragment, (own.get(fragment) ?? 0) + 1));
    }
  }
  for (const [key, own] of found) {
    dropSlips(key, own);
    if (!own.size) found.delete(key);
  }
  for (const [key, fragment] of readWordFragments()) found.set(key, new Map([[fragment, LABEL_COUNT]]));
  return Object.fromEntries([...found].sort().map(([key, own]) => [key, Object.fromEntries(own)]));
}

/** A concept that is not spelt like its word, and that the word had only now and then, is a slip of the aligner. */
function dropSlips(key: string, counts: Map<string, number>): void {
  const total = [...counts.values()].reduce((sum, count) => sum + count);
  for (const [fragment, count] of counts) {
    const isAkin = fragment.split(/[ -]/).some((part) => part.slice(0, 2) === key.slice(0, 2));
    if (!isAkin && count < Math.max(2, total / 5)) counts.delete(fragment);
  }
}

/** The few dev texts would teach a bias for a rare role that holds nowhere else. */
function penaltyOf(sign: string): number {
  return sign.includes(' :') ? 10 : sign.startsWith('numbered as') ? 3 : 0.3;
}

/** An example whose answer is not among its candidates teaches nothing. `calibrate.ts` fits the chances afterwards. */
function fit(name: 'fragments' | 'roles', all: readonly Example[]): Ranker {
  const rows = all
    .filter(({ candidates, right }) => candidates.size > 1 && right.some((each) => candidates.has(each)))
    .map(({ candidates, right }) =>
      Array.from(candidates, ([value, signs]) => ({ signs: [...signs], isRight: right.includes(value) })),
    );
  const ranker = { ...lexicon[name], weights: fitLogit(rows, penaltyOf) };
  const right = all.filter(({ candidates, right }) => right.includes(rank(candidates, ranker)[0]?.value ?? '')).length;
  console.log(`${name}: ${right} right of ${all.length}`);
  return ranker;
}
