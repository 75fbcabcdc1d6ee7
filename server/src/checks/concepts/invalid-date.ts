import { edgeOf } from '../../graph/nodes';
import type { Node } from '../../graph/sentence';
import { unquote } from '../../syntax/print';
import type { Check } from '../check';
import { targetSpan } from '../places';
import { replacements } from '../suggestions';

const MONTHS = ['jan', 'feb', 'mar', 'apr', 'may', 'jun', 'jul', 'aug', 'sep', 'oct', 'nov', 'dec'];
const CLOCK = /^(?:(?:[01]?\d|2[0-3])(?::[0-5]\d){1,2}|24:00)$/;

export const invalidDate: Check = {
  code: 'invalid-date',
  summary: 'A date-entity has a month, day, quarter or time that does not exist.',
  reason: 'Day and month have been swapped, or a number is mistyped. Dates of other calendars are not checked.',
  level: 'warning',
  needsSoundGraph: true,
  fix: 'Writes the name of a month as its number.',
  example: { wrong: '(s1d / date-entity :month "June")', right: '(s1d / date-entity :month 6)' },
  forConcepts: (concept) => concept === 'date-entity',
  inSentence({ sentence }, report) {
    for (const node of sentence.nodes) {
      if (node.concept !== 'date-entity' || edgeOf(node, ':calendar')) continue;
      for (const edge of node.edges) {
        const value = edge.value && unquote(edge.value);
        const fault = value && faultOf(node, edge.role, value);
        if (!fault) continue;
        const month = edge.role === ':month' ? MONTHS.indexOf(value.slice(0, 3).toLowerCase()) + 1 : 0;
        report(targetSpan(edge), fault, { fixes: () => replacements(targetSpan(edge), month ? [String(month)] : []) });
      }
    }
  },
};

function faultOf(date: Node, role: string, value: string): string | undefined {
  const upTo = (last: number, what: string): string | undefined =>
    /^\d+$/.test(value) && Number(value) >= 1 && Number(value) <= last
      ? undefined
      : `${what} is a number from 1 to ${last}.`;
  switch (role) {
    case ':month':
      return upTo(12, 'A month');
    case ':quarter':
      return upTo(4, 'A quarter');
    case ':day':
      return upTo(daysIn(date), edgeOf(date, ':month') ? 'A day of this month' : 'A day');
    case ':year':
    case ':year2':
    case ':century':
    case ':decade':
      return /^-?\d+$/.test(value) ? undefined : `${role} takes a whole number.`;
    case ':time':
      return /^\d+:\d/.test(value) && !CLOCK.test(value) ? 'A time is on the 24-hour clock, as in "16:30".' : undefined;
    default:
      return undefined;
  }
}

function daysIn(date: Node): number {
  const month = Number(edgeOf(date, ':month')?.value);
  const year = Number(edgeOf(date, ':year')?.value);
  // 2000 was a leap year, so an unknown year allows 29 February.
  return month >= 1 && month <= 12
    ? new Date(Date.UTC(year >= 1583 && year < 1e4 ? year : 2000, month, 0)).getUTCDate()
    : 31;
}
