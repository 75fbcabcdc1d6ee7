import { XMLParser } from 'fast-xml-parser';
import { setImmediate } from 'node:timers/promises';
import type { FrameIndex } from '../schema/frames';
import { messageOf, UserError } from './errors';

interface FrameFile {
  readonly frameset?: { readonly predicate?: readonly { readonly roleset?: readonly RolesetElement[] }[] };
}

interface RolesetElement {
  readonly id?: string;
  readonly name?: string;
  readonly aliases?: { readonly alias?: readonly { readonly '#text'?: string }[] };
  readonly roles?: { readonly role?: readonly { readonly n?: string; readonly descr?: string }[] };
}

const LISTS = new Set(['predicate', 'roleset', 'alias', 'role']);
const parser = new XMLParser({
  ignoreAttributes: false,
  attributeNamePrefix: '',
  parseTagValue: false,
  alwaysCreateTextNode: true,
  isArray: (name) => LISTS.has(name),
});
/** Nine tenths of a frame file, and of no use here. */
const UNUSED = /<(example|usagenotes|lexlinks|rolelinks|note)(?:\s[^>]*)?(?<!\/)>[^]*?<\/\1>/g;

/** Reads PropBank-style frame files, pausing after each so that an editor stays responsive. */
export async function indexFrames(
  paths: readonly string[],
  read: (path: string) => Promise<string> | string,
): Promise<FrameIndex> {
  const rolesets = new Map<string, FrameIndex['rolesets'][string]>();
  const senses = new Map<string, Set<string>>();
  for (const path of paths) {
    for (const { id = '', name = '', aliases, roles } of rolesetsIn(path, await read(path))) {
      const [, lemma, sense] = /^(.+)[.-](\d+)$/.exec(inGraphSpelling(id)) ?? [];
      if (!lemma) continue;
      const numbered = (roles?.role ?? []).filter(({ n }) => /^\d+$/.test(n ?? ''));
      const entries = numbered.map(({ n, descr = '' }) => [`:ARG${n}`, descr] as const);
      rolesets.set(`${lemma}-${sense}`, { meaning: name, arguments: Object.fromEntries(entries) });
      for (const word of [lemma, ...(aliases?.alias ?? []).map((alias) => inGraphSpelling(alias['#text'] ?? ''))]) {
        senses.set(word, (senses.get(word) ?? new Set<string>()).add(`${lemma}-${sense}`));
      }
    }
    await setImmediate();
  }
  return {
    rolesets: Object.fromEntries(rolesets),
    senses: Object.fromEntries(Array.from(senses, ([word, names]) => [word, ownSensesFirst(word, [...names].sort())])),
  };
}

function rolesetsIn(path: string, xml: string): RolesetElement[] {
  try {
    const { frameset } = parser.parse(xml.replace(UNUSED, '')) as FrameFile;
    return (frameset?.predicate ?? []).flatMap((predicate) => predicate.roleset ?? []);
  } catch (error) {
    throw new UserError(`Cannot read the frame file ${path}: ${messageOf(error)}`, { cause: error });
  }
}

function inGraphSpelling(word: string): string {
  return word.trim().normalize().replace(/[_ ]/g, '-');
}

function ownSensesFirst(word: string, names: readonly string[]): string[] {
  const isOwn = (name: string): boolean => name.slice(0, name.lastIndexOf('-')) === word;
  return [...names.filter(isOwn), ...names.filter((name) => !isOwn(name))];
}
