import { Checker } from '../../server/src/checks/checker';
import { Document } from '../../server/src/document/document';
import { Frames } from '../../server/src/schema/frames';

export const STRICT = { profile: 'strict' };

export const FRAMES = new Frames({
  rolesets: {
    'bark-01': { meaning: 'make the sound of a dog', arguments: { ':ARG0': 'the animal', ':ARG1': 'the sound' } },
    'bark-02': { meaning: 'strip a tree', arguments: { ':ARG0': 'the worker', ':ARG1': 'the tree' } },
  },
  senses: { bark: ['bark-01', 'bark-02'] },
});

/** Checks a text. `findings` leaves out the remarks on layout that a fragment of a file always draws. */
export function check(text: string, { dialect = 'umr', project = {}, frames = undefined } = {}) {
  const document = new Document(text, dialect);
  const checker = new Checker(document, { project, frames });
  const all = checker.all();
  const findings = all.filter((finding) => !finding.isFileWide);
  const applied = (finding, change) => document.textWith(new Map([[finding.block, change.edits]]));
  return {
    document,
    checker,
    all,
    findings,
    /** Each finding as "severity code: the text that it marks". */
    marks: findings.map(
      ({ severity, code, block, span }) => `${severity} ${code}: ${block.text.slice(span.start, span.end)}`,
    ),
    errors: all.filter(({ severity }) => severity === 'error'),
    /** The whole text after each of a finding's fixes. */
    fixed: (finding = findings[0]) => checker.fixes(finding).map((change) => applied(finding, change)),
    silenced: (finding = findings[0]) => applied(finding, checker.silence(finding)),
    fixedAll: () => document.textWith(checker.fixAll()),
  };
}

/** A sentence in the layout of the specification. */
export function sentence(number: number, graph: string, relations = '', alignment = '', words = 'Dogs bark') {
  const index = words.split(' ').map((word, at) => String(at + 1).padEnd(word.length));
  return [
    `${'#'.repeat(80)}\n# :: snt${number}\nIndex: ${index.join(' ').trimEnd()}\nWords: ${words}\n`,
    `# sentence level graph:\n${graph}\n`,
    `# alignment:\n${alignment && `${alignment}\n`}`,
    `# document level annotation:\n(s${number}s0 / sentence${relations && `\n    ${relations}`})\n\n\n`,
  ].join('\n');
}
