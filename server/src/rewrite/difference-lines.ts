import type { Lexeme } from '../syntax/tree';

/** The roles of the statements that are no branch: `s1d / dog`, `s1d words 1-2` and `graph top s1d`. */
export const [CONCEPT, WORDS, TOP] = ['/', 'words', 'top'];

/** One thing that an annotation says. A branch is as it is written, and only a document relation has a group. */
export interface Statement<Part = string> {
  readonly group?: Part | undefined;
  readonly source: Part;
  readonly role: Part;
  readonly target: Part;
}

export type Sides<Part = string> = readonly [a: readonly Statement<Part>[], b: readonly Statement<Part>[]];

const PART = String.raw`(?:"(?:\\.|[^"\\])*"|[^\s"]\S*)`;
const STATEMENT = String.raw`(?:(:\S+) )?([^\s:]\S*) (\S+) (${PART})`;
const SIDE = `(?:nothing|${STATEMENT}(?: ; ${STATEMENT})*)`;
/** `# review: A: s1b :aspect activity | B: s1b :aspect habitual` */
const DIFFERENCE = new RegExp(String.raw`^#\s*review:\s*A: (?<a>${SIDE}) \| B: (?<b>${SIDE})\s*$`, 'd');
const EACH_STATEMENT = new RegExp(`${STATEMENT}(?: ; |$)`, 'dg');

export function printDifference(sides: Sides): string {
  const print = ({ group, source, role, target }: Statement): string =>
    [group, source, role, target].filter(Boolean).join(' ');
  const [a, b] = sides.map((side) => side.map(print).join(' ; ') || 'nothing');
  return `A: ${a} | B: ${b}`;
}

export function readDifference(comment: Lexeme): Sides<Lexeme> | undefined {
  const spans = DIFFERENCE.exec(comment.text)?.indices?.groups;
  const side = ([from, to]: [number, number]): Statement<Lexeme>[] =>
    Array.from(comment.text.slice(from, to).matchAll(EACH_STATEMENT), (match) => {
      const part = (at: number): Lexeme => {
        const start = comment.start + from + match.indices![at]![0];
        return { text: match[at]!, start, end: start + match[at]!.length };
      };
      return { group: match[1] ? part(1) : undefined, source: part(2), role: part(3), target: part(4) };
    });
  return spans && [side(spans.a!), side(spans.b!)];
}

/** The parts of a note that can be variables. */
export function variablesOfDifference(comment: Lexeme): Lexeme[] {
  return (readDifference(comment)?.flat() ?? []).flatMap(({ source, role, target }) =>
    [CONCEPT, WORDS].includes(role.text) ? [source] : role.text === TOP ? [target] : [source, target],
  );
}
