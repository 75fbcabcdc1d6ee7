import type { Position } from '../text/lines';

/** A failure whose message is all that the user needs: it is shown without a stack trace. */
export class UserError extends Error {}

/** A fault at a known place in a file. */
export class FileFault extends UserError {
  constructor(
    readonly path: string,
    readonly position: Position,
    readonly fault: string,
  ) {
    super(`${path}, line ${position.line + 1}: ${fault}.`);
  }
}

const CAUSES: Record<string, string> = {
  ENOENT: 'there is no such file or folder',
  EACCES: 'permission is denied',
  EPERM: 'permission is denied',
  EISDIR: 'it is a folder',
  ENOTDIR: 'part of the path is not a folder',
  ENOSPC: 'the disk is full',
  EFBIG: 'it would be too large for this disk',
  EDQUOT: 'the disk quota is used up',
  EROFS: 'the disk is read-only',
  EBUSY: 'another program has it open',
  EEXIST: 'it already exists',
  ERR_ENCODING_INVALID_ENCODED_DATA: 'it is not UTF-8 text. Save it with the encoding UTF-8',
};

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

export function fileError(action: 'read' | 'write', path: string, error: unknown): UserError {
  const cause = CAUSES[(error as NodeJS.ErrnoException).code ?? ''] ?? messageOf(error);
  return new UserError(`Cannot ${action} ${path}: ${cause}.`, { cause: error });
}
