import type { TreebankSentence } from '../../../server/src/language/conllu';
import { spanHead } from './propbank';

/** A mention of an entity in GUM. */
export interface EntityMention {
  /** The same for all mentions of one entity in a document. */
  readonly entity: number;
  /** Such as `person` or `place`. */
  readonly kind: string;
  /** Whether it is `new`, given (`giv`) or accessible (`acc`). */
  readonly status: string;
  /** The title of its Wikipedia page. */
  readonly page: string | undefined;
  readonly start: number;
  readonly end: number;
  readonly head: number;
}

const PAGE_FIELD = 7;

/** `Entity=(4-place-...` opens a mention and `4)` closes it. Inner mentions come first. */
export function mentionsOf({ words }: TreebankSentence): EntityMention[] {
  const mentions: EntityMention[] = [];
  const open: { fields: string[]; start: number }[] = [];
  for (const { index: end, misc } of words) {
    for (const [, opening] of (misc.Entity ?? '').matchAll(/\(([^()]+)|\)/g)) {
      if (opening) open.push({ fields: opening.split('-'), start: end });
      const { fields, start = 0 } = (!opening && open.pop()) || {};
      if (!fields) continue;
      const [entity, kind = '', status = ''] = fields;
      const head = spanHead(words, { start, end }) ?? start;
      mentions.push({
        entity: Number(entity),
        kind,
        status: status.slice(0, 3),
        page: fields[PAGE_FIELD],
        start,
        end,
        head,
      });
    }
  }
  return mentions;
}
