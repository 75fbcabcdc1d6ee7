import { Checker } from '../checks/checker';
import { byteOrderMark } from '../checks/layout/byte-order-mark';
import { levelOf, type Settings } from '../checks/settings';
import { documentOf, type Document } from '../document/document';
import type { TextFile } from '../host/files';

/** A byte-order mark counts as part of the text only where it is a fault, so that it can be reported and removed. */
export function checkerFor(
  file: TextFile,
  settings: Settings,
): { file: TextFile; document: Document; checker: Checker } {
  const showsMark = file.hasByteOrderMark && levelOf(byteOrderMark, settings.project) !== 'off';
  const seen = showsMark ? { path: file.path, text: `\ufeff${file.text}` } : file;
  const document = documentOf(seen);
  return { file: seen, document, checker: new Checker(document, settings) };
}
