import { rank, type SemanticLabels } from './answers';
import { floats, integers, outputOf, outputRows, type Tensors } from './inference';
import { PATH_CUES, pathCues } from './paths';
import { CANDIDATE_CUES, candidateCues, candidatesOf, type Candidate, type RolesetTable } from './rolesets';
import type { Argument, Predicate, Word } from './word';

/** A word that has rolesets. */
export interface PossiblePredicate {
  readonly word: Word;
  readonly candidates: readonly Candidate[];
}

const NO_ROLE = 'none';

export function possiblePredicates(table: RolesetTable, words: readonly Word[]): PossiblePredicate[] {
  return words
    .map((word) => ({ word, candidates: candidatesOf(table, words, word) }))
    .filter(({ candidates }) => candidates.length > 0);
}

/** The network's inputs for senses and arguments. It needs at least one row, so a blank one ends each. */
export function predicateInputs(
  table: RolesetTable,
  words: readonly Word[],
  possible: readonly PossiblePredicate[],
  relations: readonly string[],
): Tensors {
  const rows = [...possible, { word: words[0]!, candidates: [] }];
  const width = Math.max(1, ...rows.map(({ candidates }) => candidates.length));
  const rolesets = new Array<number>(rows.length * width).fill(0);
  const cues = new Float32Array(rows.length * width * CANDIDATE_CUES);
  const [pathsFrom, paths] = [pathCues(words, relations), [] as number[]];
  rows.forEach(({ word, candidates }, row) => {
    for (const path of pathsFrom(word)) paths.push(...path);
    candidates.forEach((candidate, column) => {
      rolesets[row * width + column] = candidate.roleset;
      cues.set(candidateCues(table, words, word, candidate), (row * width + column) * CANDIDATE_CUES);
    });
  });
  return {
    predicates: integers(rows.map(({ word }) => word.index)),
    candidates: integers(rolesets, [rows.length, width]),
    cues: floats(cues, [rows.length, width, CANDIDATE_CUES]),
    paths: integers(paths, [rows.length, words.length, PATH_CUES]),
  };
}

/** The senses and arguments of each possible predicate, by the index of its word. */
export function readPredicates(
  table: RolesetTable,
  possible: readonly PossiblePredicate[],
  outputs: Tensors,
  { labels, temperatures }: SemanticLabels,
  wordCount: number,
): Map<number, Omit<Predicate, 'probability'>> {
  const senses = outputRows(outputs, 'sense');
  const { data: roles, dims } = outputOf(outputs, 'role');
  const [, paddedCount, roleCount] = dims as [number, number, number];
  // Empty for the roles that every roleset has.
  const numberOfRole = labels.role!.map((role) => (/^ARG\d/.test(role) ? role.slice(-1) : ''));
  return new Map(
    possible.map(({ word, candidates }, row) => {
      const entries = rank(
        candidates.map(({ roleset }) => table.rolesets[roleset]!),
        senses[row]!,
        temperatures.sense,
      );
      const [, numbers] = entries[0]!.value;
      const columns = [...labels.role!.keys()].filter((at) => numbers.includes(numberOfRole[at]!));
      const offered = columns.map((at) => labels.role![at]!);
      const found: Argument[] = [];
      for (let index = 0; index < wordCount; index++) {
        const start = (row * paddedCount + index) * roleCount;
        if (index === word.index || columns.every((at) => roles[start + at]! <= roles[start]!)) continue;
        const scores = columns.map((at) => roles[start + at]!);
        found.push({
          word: index,
          roles: rank(offered, scores, temperatures.role).filter(({ value }) => value !== NO_ROLE),
        });
      }
      const ranked = entries.map(({ value: [concept], probability }) => ({ value: concept, probability }));
      return [word.index, { senses: ranked, arguments: found }];
    }),
  );
}
