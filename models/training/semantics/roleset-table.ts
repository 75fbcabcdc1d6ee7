import { candidatesOf, wordClassOf, type RolesetTable } from '../../../server/src/language/rolesets';
import type { Roleset } from '../data/frames';
import type { Annotation } from './annotation';

type CountedAlias = [roleset: number, classes: string, uses: number[], rest?: string];

/** The frames' aliases, with how often the annotations use each. */
export function rolesetTable(rolesets: readonly Roleset[], annotations: readonly Annotation[] = []): RolesetTable {
  const entries = rolesets.map(({ concept, roles, isUsedInAmr, examples }): [string, string, 0 | 1, number, number] => [
    concept,
    roles
      .map(({ number }) => number)
      .sort()
      .join(''),
    isUsedInAmr ? 1 : 0,
    examples.length,
    0,
  ]);
  const table = { rolesets: [['', '', 0, 0, 0] as (typeof entries)[number], ...entries], aliases: aliasesOf(rolesets) };
  for (const { words, predicates = [] } of annotations) {
    for (const { word, roleset } of predicates) {
      const used = candidatesOf(table, words, word).find((each) => table.rolesets[each.roleset]![0] === roleset);
      if (!used) continue;
      const [, classes, uses] = used.alias as CountedAlias;
      const place = classes.indexOf(wordClassOf(word)!);
      if (place >= 0) uses[place]!++;
      table.rolesets[used.roleset]![4]++;
    }
  }
  return table;
}

function aliasesOf(rolesets: readonly Roleset[]): Record<string, CountedAlias[]> {
  const aliases = new Map<string, CountedAlias[]>();
  rolesets.forEach((roleset, at) => {
    // Aliases such as "make a decision" (l) are left to the noun.
    for (const [, wordClass = '', phrase = ''] of roleset.aliases.map((alias) => /^([vnjr]):(.+)/.exec(alias) ?? [])) {
      const [first = '', ...later] = phrase.split(/[_ ]/);
      if (!first) continue;
      const rest = later.join(' ') || undefined;
      const known = aliases.get(first) ?? [];
      const alias = known.find((other) => other[0] === at + 1 && other[3] === rest);
      if (alias) {
        alias[1] += wordClass;
        alias[2].push(0);
      } else known.push(rest ? [at + 1, wordClass, [0], rest] : [at + 1, wordClass, [0]]);
      aliases.set(first, known);
    }
  });
  return Object.fromEntries(aliases);
}
