// Counts word senses and their arguments, and writes models/senses.json. Usage: senses.ts DATA CACHE-FILE
import { writeFileSync } from 'node:fs';
import { OnnxInference } from '../../../server/src/host/inference/onnx';
import { tokenize } from '../../../server/src/language/tokenizer';
import type { WordSense } from '../../../server/src/predict/senses/senses';
import { readTrainingGraphs } from './corpora';
import { cachedParser } from './parse-cache';
import { readRolesets, type Roleset } from './propbank';
import { useInExample, usesInGraph, type Use } from './sense-uses';

const EXAMPLE_WEIGHT = 0.15;
/** How many uses a sense is credited with before any is seen. */
const PRIOR = { first: 3, later: 0.3, notInAmr: 0.02 };
/** Pulls a cue's rate in one sense towards its rate in all of the word's senses. */
const SMOOTHING = 2;
/** The cues are far from independent, so each counts for less than it would alone. */
const CUE_WEIGHT = 0.6;
/** With a few dozen uses of a sense, not having seen a cue is weak evidence against it. */
const LEAST_CUE_SCORE = -0.6;
const EVENT_NOUN = /(?:[st]ion|ment|ing|[ae]nce|al|ure|sis)$/;

const [data = '', cache = ''] = process.argv.slice(2);
const parse = cachedParser(new OnnxInference({ folder: 'models' }), cache);

function groupBy<T>(items: readonly T[], keysOf: (item: T) => readonly string[]): Map<string, T[]> {
  const groups = new Map<string, T[]>();
  for (const item of items) {
    for (const key of keysOf(item)) groups.set(key, [...(groups.get(key) ?? []), item]);
  }
  return groups;
}

const rounded = (value: number): number => Math.round(value * 10) / 10;

function prior(key: string, roleset: Roleset, all: readonly Roleset[]): number {
  if (!roleset.isUsedInAmr) return PRIOR.notInAmr;
  const used = all.filter(({ isUsedInAmr }) => isUsedInAmr);
  const first = used.find(({ concept }) => concept.slice(0, -3) === key.slice(2).replace('_', '-')) ?? used[0];
  return roleset === first ? PRIOR.first : PRIOR.later;
}

/** How readily the word stays a plain concept, as "table" does and "explanation" does not. */
function plainPrior(key: string): number {
  if (key.startsWith('n:')) return EVENT_NOUN.test(key) ? 0.5 : 2;
  return key.startsWith('j:') ? 0.5 : 0;
}

function slotNumbers(uses: readonly Use[], numbers: string): Record<string, number> {
  const votes = groupBy(
    uses.flatMap((use) => use.roles),
    ([slot]) => [slot],
  );
  const winners = [...votes].flatMap(([slot, roles]) => {
    const [label = 'M'] =
      [...groupBy(roles, ([, label]) => [label])].sort((a, b) => b[1].length - a[1].length)[0] ?? [];
    return numbers.includes(label) ? [[slot, Number(label)] as const] : [];
  });
  return Object.fromEntries(winners);
}

/** For each cue, the log of how much commoner it is in this sense than in all of the word's uses. */
function cueScores(own: readonly Use[], all: readonly Use[]): Record<string, number> {
  const scores = [...groupBy(all, (use) => use.cues)].flatMap(([cue, having]) => {
    const count = having.filter((use) => own.includes(use)).length;
    const overall = having.length / all.length;
    const score = CUE_WEIGHT * Math.log((count + SMOOTHING * overall) / (own.length + SMOOTHING) / overall);
    const isTelling = Math.abs(score) >= 0.25 && (count > 0 || !cue.includes('='));
    return isTelling ? [[cue, rounded(Math.max(score, LEAST_CUE_SCORE))] as const] : [];
  });
  return Object.fromEntries(scores);
}

function sensesOf(
  key: string,
  rolesets: readonly Roleset[],
  uses: readonly Use[],
  others: Map<string, Use[]>,
): WordSense[] {
  const candidates = [
    ...rolesets.map((roleset) => ({ ...roleset, weight: prior(key, roleset, rolesets) })),
    ...(plainPrior(key)
      ? [{ concept: key.slice(2), numbers: '', weight: plainPrior(key), isUsedInAmr: true, hasPatient: false }]
      : []),
  ].map((candidate) => {
    const own = uses.filter(({ concept }) => concept === candidate.concept);
    const exampleWeight = key.startsWith('v:') && candidate.isUsedInAmr ? EXAMPLE_WEIGHT : 0;
    const weight = own.reduce((sum, use) => sum + (use.isRunningText ? 1 : exampleWeight), candidate.weight);
    return { ...candidate, own, weight };
  });
  const total = candidates.reduce((sum, { weight }) => sum + weight, 0);
  const kept = candidates.filter(({ weight }) => weight / total >= 0.004).sort((a, b) => b.weight - a.weight);
  return kept.map(({ concept, numbers, hasPatient, weight, own }) => {
    // A roleset's other words of the same class, such as British spellings, show its slots too.
    const kin = (others.get(concept) ?? []).filter((use) => use.key[0] === key[0]);
    return {
      concept,
      ...(numbers && { numbers, slots: { ...(hasPatient && { 'lone thing': 1 }), ...slotNumbers(kin, numbers) } }),
      ...(kept.length > 1 && { score: rounded(Math.log(weight / total)), cues: cueScores(own, uses) }),
    };
  });
}

const rolesets = readRolesets(data);
const byKey = groupBy(rolesets, ({ keys }) => keys.filter((key) => /^[vjn]:/.test(key)));
const uses: Use[] = [];
for (const graph of readTrainingGraphs(data)) {
  const tree = await parse(tokenize(graph.text ?? '').map((token) => token.text));
  uses.push(...usesInGraph(graph, tree, byKey));
}
for (const roleset of rolesets) {
  for (const example of roleset.examples) uses.push(...useInExample(roleset, example, await parse(example.words)));
}

const usesByKey = groupBy(uses, ({ key }) => [key]);
const usesByConcept = groupBy(uses, ({ concept }) => [concept]);
const lines = [...byKey.keys()].sort().map((key) => {
  const senses = sensesOf(key, byKey.get(key) ?? [], usesByKey.get(key) ?? [], usesByConcept);
  return `${JSON.stringify(key)}:${JSON.stringify(senses)}`;
});
writeFileSync('models/senses.json', `{\n${lines.join(',\n')}\n}\n`);
console.log(`${lines.length} entries from ${uses.length} uses`);
