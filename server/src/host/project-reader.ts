import { closest } from 'fastest-levenshtein';
import {
  findNodeAtLocation,
  parse,
  parseTree,
  printParseErrorCode,
  type JSONPath,
  type ParseError,
} from 'jsonc-parser';
import { projectSchema, type Project } from '../schema/project-schema';
import { LineIndex } from '../text/lines';
import { FileFault } from './errors';
import type { TextFile } from './files';

/** A project file is JSON, in which comments and trailing commas are allowed. */
export function parseProject({ path, text }: TextFile, checkCodes: readonly string[]): Project {
  const faultAt = (offset: number, message: string): FileFault =>
    new FileFault(path, new LineIndex(text).positionAt(offset), message);
  const faultIn = (keys: JSONPath, message: string): FileFault =>
    faultAt(findNodeAtLocation(parseTree(text)!, keys)?.offset ?? 0, message);

  const errors: ParseError[] = [];
  const json: unknown = parse(text, errors, { allowTrailingComma: true, allowEmptyContent: true });
  if (errors[0]) {
    const cause = printParseErrorCode(errors[0].error).replace(/\B[A-Z]/g, ' $&');
    throw faultAt(errors[0].offset, `this is not valid JSON: ${cause.toLowerCase()}`);
  }

  const result = projectSchema.safeParse(json ?? {});
  if (!result.success) {
    const issue = result.error.issues[0]!;
    const keys = issue.path as JSONPath;
    const message = issue.code === 'invalid_key' ? issue.issues[0]!.message : issue.message;
    const place = issue.code === 'unrecognized_keys' ? [...keys, issue.keys[0]!] : keys;
    throw faultIn(place, keys.length ? `${keys.join(' > ')}: ${message}` : message);
  }
  const unknown = Object.keys(result.data.checks ?? {}).find((code) => !checkCodes.includes(code));
  if (unknown !== undefined) {
    throw faultIn(
      ['checks', unknown],
      `there is no check "${unknown}". The nearest is "${closest(unknown, checkCodes)}"`,
    );
  }
  return result.data;
}
