import type { Edge } from '../../graph/sentence';
import { renameConcept } from '../../rewrite/branches';
import { CONCEPTS } from '../../schema/concepts';
import { unquote } from '../../syntax/print';
import { review, type Check, type Report } from '../check';
import { targetSpan } from '../places';
import { isQuoted, NUMBER } from '../roles/values';
import { replacements } from '../suggestions';
import { isDangling } from '../variables/references';

const NUMERIC_ENTITIES = new Set(['percentage-entity', 'ordinal-entity']);
const QUANTITIES = [...CONCEPTS.values()].filter(({ roles, units }) => units && roles.includes(':unit'));
/** These measure several kinds of thing. */
const VAGUE_UNITS = new Set(['degree', 'point', 'pound', 'minute', 'second', 'ounce', 'ton', 'foot', 'bar', 'mole']);

export const invalidQuantity: Check = {
  code: 'invalid-quantity',
  summary: 'An amount is not a plain number, or a unit is of another kind than its quantity.',
  reason: 'Numbers are written in digits with a decimal point and no separators, so that they can be compared.',
  level: 'warning',
  needsSoundGraph: true,
  fix: 'Offers the plain number, or the quantity that has that unit.',
  example: { wrong: '(s1p / person :quant 1,500)', right: '(s1p / person :quant 1500)' },
  forRoles: ({ base }) => base === ':quant' || base === ':unit' || base === ':value',
  inSentence({ uses }, report) {
    for (const { edge, base, isInverse } of uses) {
      if (isInverse) continue;
      if (base === ':unit') checkUnit(edge, report);
      else if (base === ':quant' || (base === ':value' && NUMERIC_ENTITIES.has(edge.source.concept)))
        checkNumber(edge, report);
    }
  },
};

function checkNumber(edge: Edge, report: Report): void {
  const { value } = edge;
  if (value === undefined || NUMBER.test(unquote(value)) || isDangling(edge)) return;
  const written = unquote(value).replace(/(?:%|st|nd|rd|th)$/, '');
  // A comma can separate thousands or decimals, so both readings are offered.
  const thousands = /^\d{1,3}(?:[, \xa0]\d{3})+(?:\.\d+)?$/.test(written) ? [written.replace(/[, \xa0]/g, '')] : [];
  const readings = [...thousands, written.replace(',', '.')].filter((reading) => NUMBER.test(reading));
  if (isQuoted(value) && !readings.length) return;
  report(targetSpan(edge), `${edge.role} takes a plain number, such as 1500 or 2.5, not ${value}.`, {
    fixes: () => replacements(targetSpan(edge), readings),
  });
}

function checkUnit(edge: Edge, report: Report): void {
  const unit = edge.target?.concept ?? '';
  const own = CONCEPTS.get(edge.source.concept)?.units;
  if (!own || own.includes(unit) || VAGUE_UNITS.has(unit)) return;
  const fitting = QUANTITIES.find(({ units }) => units!.includes(unit));
  if (!fitting) return;
  report(targetSpan(edge), `"${unit}" is a unit of ${fitting.name}, not of ${edge.source.concept}.`, {
    fixes: () => [review(`Change to ${fitting.name}`, renameConcept(edge.source, fitting.name))],
  });
}
