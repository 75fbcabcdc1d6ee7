// Usage: tsx scripts/measure-rewrites.ts PATH...
// Holds the formatter and the safe fixes to their promises on real files, and lists each file that breaks one.
import { Checker } from '../server/src/checks/checker';
import { dialectOf } from '../server/src/document/dialect';
import { Document } from '../server/src/document/document';
import { formatDocument } from '../server/src/format/document';
import { triplesOf } from '../server/src/graph/triples';
import { annotationFiles, readTextFile } from '../server/src/host/files';

const STRICT = { project: { profile: 'strict' } } as const;
const WHITE_SPACE_CODES = ['trailing-whitespace', 'extra-empty-line', 'missing-empty-line', 'empty-token'];

const after = (document: Document, text: string): Document => new Document(text, document.dialect);
const format = (document: Document): Document => after(document, document.textWith(formatDocument(document)));
const fix = (document: Document): Document => after(document, document.textWith(new Checker(document).fixAll()));
const squeezed = ({ text }: Document): string => text.replace(/\s/g, '');
const meaning = ({ blocks }: Document): string =>
  JSON.stringify(blocks.flatMap(({ sentence }) => [...sentence.words, ...triplesOf(sentence)]));
const errorCount = (document: Document): number =>
  new Checker(document).all().filter(({ severity }) => severity === 'error').length;

const paths = process.argv.slice(2).flatMap(annotationFiles);
let broken = 0;
for (const path of paths) {
  const { text } = await readTextFile(path);
  const original = new Document(text, dialectOf(path, text));
  const [formatted, fixed] = [format(original), fix(original)];
  const promises = {
    'formatting changes only white space': squeezed(formatted) === squeezed(original),
    'formatting keeps words and triples': meaning(formatted) === meaning(original),
    'formatting settles': format(formatted).text === formatted.text,
    'formatting clears the layout errors': !new Checker(formatted, STRICT)
      .all()
      .some(({ code }) => WHITE_SPACE_CODES.includes(code)),
    'fixing settles': fix(fixed).text === fixed.text,
    'fixing adds no error': errorCount(fixed) <= errorCount(original),
  };
  const failed = Object.entries(promises).filter(([, isKept]) => !isKept);
  for (const [promise] of failed) console.log(`${path}: not so: ${promise}`);
  if (failed.length) broken++;
}
console.log(`${paths.length - broken} of ${paths.length} files keep every promise.`);
process.exitCode = broken ? 1 : 0;
