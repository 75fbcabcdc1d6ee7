// Fits the chances in models/drafter.json to how often the drafts of the dev texts are right: calibrate.ts DATA
// It also prints what each genre gets from a fit to the others.
import { readFileSync, writeFileSync } from 'node:fs';
import { analyse } from '../../../server/src/language/analysis';
import type { Word } from '../../../server/src/language/word';
import { findChunks } from '../../../server/src/predict/draft/english/chunks';
import { fragmentCandidates } from '../../../server/src/predict/draft/english/concepts';
import { loadLexicon, type DrafterModel } from '../../../server/src/predict/draft/english/lexicon';
import { rank, compare, type Candidates, type Weights } from '../../../server/src/predict/draft/english/ranking';
import { rewire } from '../../../server/src/predict/draft/english/rewire';
import { roleCandidates } from '../../../server/src/predict/draft/english/roles';
import { wordsOf } from '../../../server/src/predict/words';
import { smatch } from '../../../server/src/score/smatch';
import { readAmr, readUmr } from '../data/graphs';
import { decisionsOf } from './decisions';
import { draftOf, inference } from './drafts';
import { fitLogit } from './logit';
import { Tallies } from './tallies';

interface Example {
  readonly genre: string;
  readonly row: string;
  readonly candidates: Candidates;
  readonly isRight: boolean;
}

const PATH = 'models/drafter.json';
/** With less, the chances that one genre teaches are too high in another. */
const PENALTY = 12;
const [data = ''] = process.argv.slice(2);
const lexicon = await loadLexicon(inference);
const examples = { fragments: [] as Example[], roles: [] as Example[] };

for (const { genre, sentences } of [...readAmr(data, 'dev'), ...readUmr(data, 'dev')]) {
  for (const gold of sentences.filter(({ top }) => top)) {
    const words = wordsOf(gold);
    const { sentence: draft, skeleton } = await draftOf(words, gold.dialect);
    if (!skeleton) continue;
    const analysis = await analyse(words, inference);
    const setting = { ...rewire(analysis.tree, findChunks(analysis.words, lexicon, new Set()), []), lexicon };
    const { tree } = setting;
    const wordsFor = (variable: string): Word[] =>
      tree.words.filter(({ index }) => skeleton.alignment.get(variable)?.includes(analysis.positions[index]!));
    for (const { variable, target, isRight } of decisionsOf(draft, skeleton.proposals, smatch(draft, gold))) {
      const own = wordsFor(variable);
      const example = { genre, row: `${gold.dialect} ${genre}`, isRight };
      const dependent = target ? wordsFor(target).find((word) => own.includes(tree.head(word)!)) : undefined;
      const { concept } = draft.variables.get(variable)!;
      if (dependent)
        examples.roles.push({
          ...example,
          candidates: roleCandidates(setting, tree.head(dependent)!, concept, dependent),
        });
      const candidates = !target && own[0] && fragmentCandidates(own[0], tree, lexicon);
      if (candidates && candidates.has(concept)) examples.fragments.push({ ...example, candidates });
    }
  }
}

const model = JSON.parse(readFileSync(PATH, 'utf8')) as DrafterModel;
const tallies = new Tallies();
for (const name of ['fragments', 'roles'] as const) {
  const all = examples[name];
  for (const genre of new Set(all.map((each) => each.genre))) {
    const chances = fit(
      name,
      all.filter((each) => each.genre !== genre),
    );
    for (const { row, candidates, isRight } of all.filter((each) => each.genre === genre)) {
      const isSure = (rank(candidates, { ...model[name], chances })[0]?.probability ?? 0) >= 0.9;
      tallies.count(row, `${name} sure`, Number(isSure));
      if (isSure) tallies.count(row, `${name} right at 0.9`, Number(isRight));
    }
  }
  Object.assign(model[name], { chances: fit(name, all) });
}
tallies.print();
writeFileSync(PATH, `${JSON.stringify(model)}\n`);

function fit(name: keyof typeof examples, some: readonly Example[]): Weights {
  const rows = some.map(({ candidates, isRight }) => [
    { signs: [...compare(candidates, model[name]).evidence], isRight },
    { signs: [], isRight: !isRight },
  ]);
  return fitLogit(rows, (sign) => (sign === 'bias' || sign === 'doubt' ? 0.1 : PENALTY));
}
