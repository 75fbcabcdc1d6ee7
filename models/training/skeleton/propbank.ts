import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { XMLParser } from 'fast-xml-parser';

export interface Roleset {
  readonly concept: string;
  readonly numbers: string;
  readonly isUsedInAmr: boolean;
  /** Whether VerbNet calls its ARG1 a patient, as it does for verbs such as "melt" that need no agent. */
  readonly hasPatient: boolean;
  /** Entry keys such as `v:give_up`. */
  readonly keys: readonly string[];
  readonly examples: readonly Example[];
}

export interface Example {
  readonly words: readonly string[];
  readonly predicate: number;
  /** For each word, the number of the argument that it is in, or `M` for a modifier. */
  readonly labels: readonly (string | undefined)[];
}

/** An XML element: every child is in a list, and attributes are under `$`. */
type Element = { [child: string]: Element[] | undefined } & { $?: Record<string, string>; _?: string };

const EMPTY_CATEGORY = /^(?:\*.*|0|\[.*\]|-NONE-)$/;
const BRACKETS: Record<string, string> = { '-LRB-': '(', '-RRB-': ')', '-LSB-': '[', '-RSB-': ']' };

const parser = new XMLParser({
  ignoreAttributes: false,
  attributeNamePrefix: '',
  attributesGroupName: '$',
  textNodeName: '_',
  alwaysCreateTextNode: true,
  parseTagValue: false,
  isArray: (_name, _path, _isLeaf, isAttribute) => !isAttribute,
});

export function readRolesets(data: string): Roleset[] {
  const folder = join(data, 'propbank-frames', 'frames');
  return readdirSync(folder)
    .sort()
    .filter((file) => file.endsWith('.xml'))
    .flatMap((file) => at(parser.parse(readFileSync(join(folder, file))) as Element, 'frameset/predicate/roleset'))
    .filter((roleset) => /\.[0-8]\d$/.test(roleset.$?.id ?? ''))
    .map((roleset) => ({
      concept: (roleset.$?.id ?? '').replace(/[._]/g, '-'),
      numbers: at(roleset, 'roles/role')
        .flatMap((role) => role.$?.n?.match(/^\d$/) ?? [])
        .sort()
        .join(''),
      isUsedInAmr: at(roleset, 'usagenotes/usage').some(({ $ }) => $?.resource === 'AMR' && $.inuse === '+'),
      hasPatient: at(roleset, 'roles/role').some(
        (role) => role.$?.n === '1' && at(role, 'rolelinks/rolelink').some((link) => link._ === 'patient'),
      ),
      keys: [...new Set(at(roleset, 'aliases/alias').map((alias) => `${alias.$?.pos}:${alias._?.toLowerCase()}`))],
      examples: at(roleset, 'example').flatMap(exampleOf),
    }));
}

function at(element: Element, path: string): Element[] {
  return path.split('/').reduce((found, name) => found.flatMap((parent) => parent[name] ?? []), [element]);
}

function exampleOf(example: Element): Example[] {
  const predicate = parseInt(at(example, 'propbank/rel')[0]?.$?.relloc ?? '');
  const spans = at(example, 'propbank/arg').map(({ $ }) => ({
    label: /^(?:[CR]-)?ARG(.)/.exec($?.type ?? '')?.[1],
    start: Number($?.start),
    end: Number($?.end),
  }));
  const tokens = (at(example, 'text')[0]?._ ?? '')
    .split(/\s+/)
    .map((word, index) => ({ word: BRACKETS[word] ?? word, index }))
    .filter(({ word }) => !EMPTY_CATEGORY.test(word));
  const position = tokens.findIndex(({ index }) => index === predicate);
  if (position < 0) return [];
  const labels = tokens.map(({ index }) => spans.find(({ start, end }) => start <= index && index <= end)?.label);
  return [{ words: tokens.map(({ word }) => word), predicate: position, labels }];
}
