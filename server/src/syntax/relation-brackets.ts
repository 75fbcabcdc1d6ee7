import type { IToken } from 'chevrotain';
import { applyEdits, insert, remove, type TextEdit } from '../text/edits';
import type { Span } from '../text/span';
import { Close, Open, spanOf, tokenize } from './lexer';
import { parserOf } from './parser';
import { repair, type Slip } from './slips';
import type { Repair } from './tree';

/** How many tokens on each side of the slip are tried. */
const REACH = 6;

/** Looks near a slip in the document graph for one bracket, or one pair, to add or remove that makes all of it sound. */
export function withBracketRepair(text: string, body: Span, tokens: readonly IToken[], slip: Slip): Slip {
  const isSound = ({ edits }: Repair): boolean => {
    const mended = applyEdits(text, edits);
    const parser = parserOf(tokenize(mended, { start: body.start, end: body.end + mended.length - text.length }, []));
    const { tree, rest } = parser.document();
    return tree?.closed === true && !rest.length && !parser.oddities.length;
  };
  if (slip.repair && (slip.code === 'missing-opening-bracket' || isSound(slip.repair))) return slip;
  const at = tokens.findIndex((token) => token.startOffset >= slip.start);
  const candidates = tokens.slice(Math.max(0, at - REACH), at + REACH).flatMap((token, index, near): Repair[] => {
    const span = spanOf(token);
    const pair: TextEdit[] =
      token.tokenType === Open && near[index + 2]?.tokenType === Close
        ? [remove(span), remove(spanOf(near[index + 2]!))]
        : [];
    return [
      ...(token.tokenType === Open || token.tokenType === Close ? [repair('Remove the bracket', remove(span))] : []),
      ...(pair.length ? [repair('Remove the brackets', ...pair)] : []),
      repair('Add the opening bracket', insert(span.start, '(')),
      repair('Add the closing bracket', insert(span.end, ')')),
    ];
  });
  return { ...slip, repair: candidates.find(isSound) ?? slip.repair };
}
