import type { Article } from '../data/wikinews';

/** Words of an article. Sentences and words are counted from 0, and `last` is included. */
export interface Stretch {
  readonly sentence: number;
  readonly first: number;
  readonly last: number;
}

export interface GoldNode extends Stretch {
  readonly id: string;
  readonly isTime: boolean;
  /** As UMR writes them: the anchor's id, or `DATE` for the article's own, and the relation. */
  readonly links: { readonly anchor: string; readonly role: string }[];
}

export const DATE = 'date';

const ROLES: Readonly<Record<string, string>> = { included: ':contained', 'Depend-on': ':depends-on' };

/** Every event and time but the article's date, which is its first sentence. */
export function nodesOf({ edges }: Article): GoldNode[] {
  const nodes = new Map<string, GoldNode>();
  for (const [id = '', kind, parent = '', relation = ''] of edges) {
    const [sentence = 0, first = 0, last = 0] = id.split('_').map(Number);
    if (!sentence) continue;
    if (!nodes.has(id)) nodes.set(id, { id, sentence, first, last, isTime: kind === 'Timex', links: [] });
    const anchor = parent.startsWith('0_') ? DATE : parent;
    if (!parent.startsWith('-')) nodes.get(id)!.links.push({ anchor, role: ROLES[relation] ?? `:${relation}` });
  }
  return [...nodes.values()];
}
