// Builds models/drafter.json: fit.ts DATA [--keep-counts]
// The counts come from the training texts. The encoder was fitted to those, so its say is weighed on the dev texts.
import { readFileSync, writeFileSync } from 'node:fs';
import { softmax } from '../../../server/src/language/numbers';
import { findChunks } from '../../../server/src/predict/draft/english/chunks';
import { isMeaningful } from '../../../server/src/predict/draft/english/composer';
import { countKey, fragmentCandidates } from '../../../server/src/predict/draft/english/concepts';
import { loadLexicon, type DrafterModel } from '../../../server/src/predict/draft/english/lexicon';
import { rank, type Candidates, type Ranker } from '../../../server/src/predict/draft/english/ranking';
import { rewire } from '../../../server/src/predict/draft/english/rewire';
import { roleCandidates } from '../../../server/src/predict/draft/english/roles';
import { inference } from './drafts';
import { alignedSentences, fragmentOf, roleOf } from './examples';

interface Example {
  readonly candidates: Candidates;
  readonly right: readonly string[];
}

const PATH = 'models/drafter.json';
const [STEPS, RATE] = [300, 0.3];
const [data = '', keepsCounts] = process.argv.slice(2);

const counts = keepsCounts ? (JSON.parse(readFileSync(PATH, 'utf8')) as DrafterModel).counts : await countFragments();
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
  return Object.fromEntries([...found].sort().map(([key, own]) => [key, Object.fromEntries(own)]));
}

/** The few dev texts would teach a bias for a rare role that holds nowhere else. */
function penaltyOf(sign: string): number {
  return sign.includes(' :') ? 10 : 0.3;
}

/** A conditional logit, by AdaGrad. An example whose answer is not among its candidates teaches nothing. */
function fit(name: string, all: readonly Example[]): Ranker {
  const examples = all.filter(
    ({ candidates, right }) => candidates.size > 1 && right.some((each) => candidates.has(each)),
  );
  const [weights, squares] = [new Map<string, number>(), new Map<string, number>()];
  const rows = examples.map(({ candidates, right }) =>
    Array.from(candidates, ([value, signs]) => ({ signs: [...signs], isRight: right.includes(value) })),
  );
  for (let step = 0; step < STEPS; step++) {
    const gradient = new Map(Array.from(weights, ([sign, weight]) => [sign, -penaltyOf(sign) * weight]));
    for (const options of rows) {
      const shares = softmax(
        options.map(({ signs }) =>
          signs.reduce((sum, [sign, strength]) => sum + strength * (weights.get(sign) ?? 0), 0),
        ),
      );
      const rightShare = shares.reduce((sum, share, at) => sum + (options[at]!.isRight ? share : 0), 0);
      options.forEach(({ signs, isRight }, at) => {
        const error = (isRight ? shares[at]! / rightShare : 0) - shares[at]!;
        for (const [sign, strength] of signs) gradient.set(sign, (gradient.get(sign) ?? 0) + error * strength);
      });
    }
    for (const [sign, slope] of gradient) {
      squares.set(sign, (squares.get(sign) ?? 1e-6) + slope ** 2);
      weights.set(sign, (weights.get(sign) ?? 0) + (RATE * slope) / Math.sqrt(squares.get(sign)!));
    }
  }
  const rounded = Object.fromEntries([...weights].sort().map(([sign, weight]) => [sign, Number(weight.toFixed(3))]));
  const reachable = all.filter(({ candidates, right }) => right.some((each) => candidates.has(each))).length;
  const ranker = { weights: rounded, reach: Number((reachable / all.length).toFixed(3)) };
  const right = all.filter(({ candidates, right }) => right.includes(rank(candidates, ranker)[0]?.value ?? '')).length;
  console.log(`${name}: ${right} right and ${reachable} within reach, of ${all.length}`);
  return ranker;
}
