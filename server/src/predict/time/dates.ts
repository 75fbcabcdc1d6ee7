import { DOCUMENT_TIME } from '../../graph/relations';
import type { Candidate, Discourse } from '../discourse/discourse';
import type { Mention } from '../discourse/mentions';

/** A dateline is among the first sentences, after a headline or two. */
export const DATELINE_REACH = 3;
/** How many sentences back a date without a dateline is compared with another. */
const REACH = 10;

/** A full date near the top, in a sentence in which nothing happens: the date of the document itself. */
export function datelineOf({ sentences }: Discourse): Mention | undefined {
  return sentences
    .slice(0, DATELINE_REACH)
    .filter((mentions) => !mentions.some(({ aspect, parent }) => aspect && !parent && aspect !== 'state'))
    .flatMap((mentions) => (mentions.some(({ stated }) => stated.length) ? [] : mentions))
    .find(({ date }) => date.length === 3);
}

/** Section 4-2-1-2 of the guidelines, except that a date is set against another where both are known. */
export function anchorOfTime(time: Mention, discourse: Discourse): Candidate {
  const dateline = datelineOf(discourse);
  if (time === dateline) return { source: DOCUMENT_TIME, role: ':overlap' };
  if (!time.date.length) return { source: DOCUMENT_TIME, role: ':depends-on' };
  if (dateline) return { source: DOCUMENT_TIME, role: compare(time.date, dateline.date) };
  const before = discourse.sentences.slice(-REACH).flat();
  const other = before.slice(0, before.indexOf(time)).findLast(({ date }) => date.length);
  return other
    ? { source: other.variable, role: compare(time.date, other.date) }
    : { source: 'root', role: ':depends-on' };
}

function compare(date: readonly number[], anchor: readonly number[]): string {
  const at = date.findIndex((part, place) => place < anchor.length && part !== anchor[place]);
  if (at >= 0) return date[at]! < anchor[at]! ? ':before' : ':after';
  return date.length > anchor.length ? ':contained' : ':overlap';
}
