import type { Sentence } from '../../graph/sentence';
import { listAsUnaligned } from '../../rewrite/alignment';
import { variableMaker } from '../../rewrite/variables';
import type { Role } from '../../schema/entries';
import { roleReifiedBy } from '../../schema/roles';
import { respelt } from '../../schema/spellings';
import { insideQuotes } from '../../syntax/quotes';
import { replace } from '../../text/edits';
import { review, safe, type Check, type Report } from '../check';
import { targetSpan } from '../places';
import type { RoleUse } from '../role-uses';
import { closest, didYouMean, replacements } from '../suggestions';
import { isDangling } from '../variables/references';
import { listed } from '../../text/wording';
import { isMinusSign, quoting, stringsFor } from './quoting';
import { isBareWord, isNameWord, isQuoted, keywordFor } from './values';

export const unexpectedValue: Check = {
  code: 'unexpected-value',
  summary: 'A role has a value that it cannot have.',
  reason:
    'An attribute takes one of its keywords, a name takes strings, and a relation takes a node. The strict profile also rejects a number under a relation, and a :wiki that is not a Wikidata id.',
  level: 'error',
  needsSoundGraph: true,
  covers: { 'invalid-attribute': 'A :modal-strength that is not a keyword is one such value.' },
  fix: 'Offers close keywords, or makes the word a node. Quoting a name and unquoting a keyword are safe.',
  example: { wrong: '(s1n / name :op1 Oslo)', right: '(s1n / name :op1 "Oslo")' },
  inSentence({ sentence, uses, strict }, report) {
    const isStrict = strict && sentence.dialect === 'umr';
    for (const use of uses) {
      const { edge, entry } = use;
      if (!entry || (edge.value === undefined && entry.takes === 'node')) continue;
      if (isNameWord(use)) checkNameWord(sentence, use, isStrict, report);
      else if (entry.name === ':wiki') checkWiki(sentence, use, isStrict, report);
      else if (entry.values && !use.isInverse) checkKeyword(use, entry, isStrict, report);
      else checkConstant(sentence, use, entry, isStrict, report);
    }
  },
};

function checkNameWord(sentence: Sentence, { edge }: RoleUse, strict: boolean, report: Report): void {
  const { value } = edge;
  const span = targetSpan(edge);
  if (value === undefined) {
    report(span, 'A name is made of strings in quotes, not of nodes.', { atMost: strict ? undefined : 'warning' });
  } else if (strict ? !isQuoted(value) : isBareWord(value)) {
    const [quoted] = stringsFor(sentence, value);
    report(span, `A word of a name needs straight quotes: ${quoted}.`, {
      fixes: () => quoting(sentence, edge),
    });
  }
}

function checkWiki(sentence: Sentence, { edge }: RoleUse, strict: boolean, report: Report): void {
  const { value } = edge;
  const span = targetSpan(edge);
  if (value === undefined || (!isQuoted(value) && value !== '-')) {
    report(span, ':wiki takes a title or a Wikidata id in quotes, or - for none.', {
      fixes: () => {
        if (value === undefined) return [];
        return isMinusSign(value) ? [safe('Change to -', replace(span, '-'))] : quoting(sentence, edge);
      },
    });
  } else if (strict && !/^"Q[1-9]\d*"$/.test(value)) {
    report(span, 'The strict profile wants a Wikidata id here, such as "Q585".');
  }
}

function checkKeyword(use: RoleUse, entry: Role, strict: boolean, report: Report): void {
  const { edge } = use;
  const keyword = keywordFor(use);
  if (keyword !== undefined) {
    if (strict && entry.strict?.unknownValues?.includes(keyword)) {
      report(targetSpan(edge), `The official validator does not accept ${keyword} as a value of ${entry.name}.`);
    }
    return;
  }
  if (entry.takes !== 'constant' && (edge.value === undefined || isDangling(edge))) return;
  const keywords = use.keywords!;
  const written = edge.value === undefined ? edge.target!.concept : (insideQuotes(edge.value) ?? edge.value);
  const meant = isMinusSign(written) ? '-' : respelt('values', written);
  const isSpeltRight = keywords.includes(meant);
  const guesses = isSpeltRight ? [meant] : closest(meant, keywords);
  const unquoting = keywords.includes(written) && edge.value !== undefined && ' Write it without the quotes.';
  const advice = unquoting || didYouMean(guesses) || ` It takes ${listed(keywords, 'or')}.`;
  const span = targetSpan(edge);
  report(span, `${edge.value ?? 'A node'} is not a value of ${entry.name}.${advice}`, {
    fixes: () => {
      if (edge.value === undefined) return [];
      if (isSpeltRight) return [safe(`Change to ${meant}`, replace(span, meant))];
      return replacements(span, guesses.length ? guesses : keywords.slice(0, 6));
    },
  });
}

function checkConstant(sentence: Sentence, use: RoleUse, entry: Role, strict: boolean, report: Report): void {
  const { edge } = use;
  const { value, role, source } = edge;
  if (value === undefined || isDangling(edge)) return;
  const takesNode = (strict ? (entry.strict?.takes ?? entry.takes) : entry.takes) === 'node';
  const isRejected = strict ? takesNode && !isAllowedByValidator(use) : isLostNode(sentence, use, takesNode);
  if (!isRejected) return;
  const span = targetSpan(edge);
  report(span, `${role} of "${source.concept}" takes a node, not the value ${value}.`, {
    fixes: () => {
      if (!isBareWord(value)) return [];
      const variable = variableMaker(sentence)(value);
      return [
        review(
          `Make ${value} a node`,
          replace(span, `(${variable} / ${value})`),
          ...listAsUnaligned(sentence, [variable]),
        ),
      ];
    },
  });
}

/** A word that should have been a node. The reification of an attribute rightly has a keyword as an argument. */
function isLostNode({ dialect }: Sentence, { edge }: RoleUse, takesNode: boolean): boolean {
  return (
    takesNode &&
    isBareWord(edge.value!) &&
    !/^-?\d/.test(edge.value!) &&
    !roleReifiedBy(edge.source.concept, dialect)?.values
  );
}

function isAllowedByValidator({ edge: { source, role, value } }: RoleUse): boolean {
  if (source.concept === 'have-polarity-91') return role === ':ARG2' && (value === '-' || value === '+');
  return source.concept === 'rate-entity-91' && role === ':ARG1';
}
