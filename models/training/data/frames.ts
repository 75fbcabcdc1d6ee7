import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { unescapeToken } from './penn';
import { conceptOf, type Proposition } from './propbank';
import { readXml, select, type Element } from './xml';

export interface Roleset {
  readonly concept: string;
  readonly definition: string;
  readonly roles: readonly Role[];
  /** Its words with their parts of speech, such as `v:give_up`, `n:decision` and `j:afraid`. */
  readonly aliases: readonly string[];
  /** Such as `VerbNet:substitute-13.6.2-1` and `FrameNet:Replacing`. */
  readonly classes: readonly string[];
  readonly isUsedInAmr: boolean;
  readonly examples: readonly FrameExample[];
}

export interface Role {
  readonly number: number;
  readonly description: string;
  /** PropBank's function tag, such as `PAG` or `GOL`. */
  readonly function: string;
  /** VerbNet's names for it, such as `patient`. */
  readonly themes: readonly string[];
}

export interface FrameExample extends Proposition {
  readonly forms: readonly string[];
}

const EMPTY_CATEGORY = /^(?:\*.*|0|\[.*\]|-NONE-)$/;

/** The frame files are a dictionary, and have no splits. Some of their examples quote the other corpora. */
export function readRolesets(data: string): Roleset[] {
  const folder = join(data, 'propbank-frames', 'frames');
  return readdirSync(folder)
    .sort()
    .filter((file) => file.endsWith('.xml'))
    .flatMap((file) => select(readXml(join(folder, file)), 'frameset/predicate/roleset'))
    .filter(({ $ }) => /\.(?:[0-8]\d|LV)$/.test($?.id ?? ''))
    .map(rolesetOf);
}

function rolesetOf(roleset: Element): Roleset {
  const concept = conceptOf(roleset.$?.id ?? '');
  const distinct = (path: string, name: (element: Element) => string): string[] => [
    ...new Set(select(roleset, path).map(name)),
  ];
  return {
    concept,
    definition: roleset.$?.name ?? '',
    roles: select(roleset, 'roles/role').flatMap(roleOf),
    aliases: distinct('aliases/alias', ({ $, _ }) => `${$?.pos}:${_?.toLowerCase()}`),
    classes: distinct('lexlinks/lexlink', ({ $ }) => `${$?.resource}:${$?.class}`),
    isUsedInAmr: select(roleset, 'usagenotes/usage').some(({ $ }) => $?.resource === 'AMR' && $.inuse === '+'),
    examples: select(roleset, 'example').flatMap((example) => exampleOf(example, concept)),
  };
}

function roleOf(role: Element): Role[] {
  const { n = '', descr = '', f = '' } = role.$ ?? {};
  const links = select(role, 'rolelinks/rolelink').filter(({ $ }) => $?.resource === 'VerbNet');
  const themes = [...new Set(links.map(({ _ = '' }) => _.toLowerCase()))];
  return /^\d$/.test(n) ? [{ number: Number(n), description: descr, function: f.toUpperCase(), themes }] : [];
}

function exampleOf(example: Element, roleset: string): FrameExample[] {
  const tokens = (select(example, 'text')[0]?._ ?? '')
    .split(/\s+/)
    .map((token, index) => ({ form: unescapeToken(token), index }))
    .filter(({ form }) => form && !EMPTY_CATEGORY.test(form));
  const predicate = parseInt(select(example, 'propbank/rel')[0]?.$?.relloc ?? '');
  const word = tokens.findIndex(({ index }) => index === predicate);
  const spans = select(example, 'propbank/arg')
    .map(({ $ }) => ({
      role: $?.type ?? '',
      start: tokens.findIndex(({ index }) => index >= Number($?.start)),
      end: tokens.findLastIndex(({ index }) => index <= Number($?.end)),
    }))
    .filter(({ start, end }) => start >= 0 && start <= end);
  return word < 0 ? [] : [{ forms: tokens.map(({ form }) => form), word, roleset, arguments: spans }];
}
