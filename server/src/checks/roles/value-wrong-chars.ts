import { type Check } from '../check';
import { targetSpan } from '../places';
import { replacements } from '../suggestions';
import { isDangling } from '../variables/references';
import { stringsFor } from './quoting';
import { isBareWord, isNameWord, isQuoted } from './values';

const PLAIN = /^[-+a-z0-9]+$|^\d+[.:]\d+$/;

export const valueWrongChars: Check = {
  code: 'value-wrong-chars',
  summary: 'A value without quotes has capitals or other special characters.',
  reason: 'Only numbers and lower-case keywords go without quotes.',
  level: 'warning',
  strictLevel: 'error',
  needsSoundGraph: true,
  fix: 'Adds the quotes.',
  example: { wrong: '(s1s / string-entity :value Otter)', right: '(s1s / string-entity :value "Otter")' },
  forRoles: ({ entry }) => entry?.takes === 'either' && !entry.values,
  inSentence({ sentence, uses, strict }, report) {
    for (const use of uses) {
      const { edge, entry } = use;
      const { value } = edge;
      // The other roles have their values checked in full elsewhere.
      if (value === undefined || entry?.takes !== 'either' || entry.values || isNameWord(use)) continue;
      if (isQuoted(value) || PLAIN.test(value) || isDangling(edge)) continue;
      if (!(strict && sentence.dialect === 'umr') && (!isBareWord(value) || entry.name === ':quant')) continue;
      report(targetSpan(edge), `${value} is not a plain number or a lower-case keyword, so it needs quotes.`, {
        fixes: () => replacements(targetSpan(edge), stringsFor(sentence, value)),
      });
    }
  },
};
